package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"merels/game/rules"
)

// The fields of a FEN.
const (
	fenBoard = iota
	fenSide
	fenPhase
	fenAction
	fenFirstOn
	fenFirstHand
	fenSecondOn
	fenSecondHand
	fenFirstTakes
	fenSecondTakes
	fenQuiet  = 15
	fenNumber = 16
)

const fenMen = "O@" // by side

// FormatFEN writes a position. What the reform option remembers is not part of a FEN.
func FormatFEN(p rules.Position) string {
	var board strings.Builder
	points := p.Rules().Board().Points()
	for point := range points.All() {
		if point > 0 && (points.Count()-int(point))%8 == 0 {
			board.WriteByte('/')
		}
		switch {
		case p.Men(rules.First).Has(point):
			board.WriteByte(fenMen[rules.First])
		case p.Men(rules.Second).Has(point):
			board.WriteByte(fenMen[rules.Second])
		default:
			board.WriteByte('*')
		}
	}
	phase := "m s"
	if p.InHand(p.Turn()) > 0 {
		phase = "p p"
	}
	return fmt.Sprintf("%s %c %s %d %d %d %d 0 0 0 0 0 0 0 %d %d", &board, "wb"[p.Turn()], phase,
		p.Men(rules.First).Count(), p.InHand(rules.First), p.Men(rules.Second).Count(), p.InHand(rules.Second),
		p.Quiet(), p.MoveNumber())
}

// ParseFEN reads a position under a rule set. It refuses one in mid-turn.
func ParseFEN(set *rules.Set, text string) (rules.Position, error) {
	setup, err := parseSetup(set.Board(), strings.Fields(text))
	if err != nil {
		return rules.Position{}, fmt.Errorf("bad FEN: %w", err)
	}
	p, err := set.Position(setup)
	if err != nil {
		return rules.Position{}, fmt.Errorf("impossible position: %w", err)
	}
	return p, nil
}

func parseSetup(board *rules.Board, fields []string) (rules.Setup, error) {
	var setup rules.Setup
	if len(fields) <= fenNumber {
		return setup, fmt.Errorf("it has %d fields, and needs %d", len(fields), fenNumber+1)
	}
	var numbers [fenNumber + 1]int
	for i := fenFirstOn; i <= fenNumber; i++ {
		if i > fenSecondTakes && i < fenQuiet {
			continue // Sanmill's memory of mills
		}
		n, err := strconv.Atoi(fields[i])
		if err != nil {
			return setup, fmt.Errorf("field %d is %q, and should be a number", i+1, fields[i])
		}
		numbers[i] = n
	}
	for _, extra := range fields[fenNumber+1:] {
		if !strings.Contains(extra, ":") {
			return setup, fmt.Errorf("%q follows the move number", extra)
		}
	}
	if numbers[fenFirstTakes] != 0 || numbers[fenSecondTakes] != 0 || strings.EqualFold(fields[fenAction], "r") {
		return setup, errors.New("the position is in mid-turn, with a take still owed: give the one before or after the turn")
	}
	switch strings.ToLower(fields[fenSide]) {
	case "w":
	case "b":
		setup.Turn = rules.Second
	default:
		return setup, fmt.Errorf("the side to move is w or b, not %q", fields[fenSide])
	}
	var err error
	setup.Men, err = parseMen(board, fields[fenBoard])
	if err != nil {
		return setup, err
	}
	for side, stated := range []int{numbers[fenFirstOn], numbers[fenSecondOn]} {
		if shown := setup.Men[side].Count(); shown != stated {
			return setup, fmt.Errorf("the board shows %d men as %c, but their count is given as %d", shown, fenMen[side], stated)
		}
	}
	setup.Hand = [2]int{numbers[fenFirstHand], numbers[fenSecondHand]}
	setup.Quiet, setup.MoveNumber = numbers[fenQuiet], numbers[fenNumber]
	return setup, nil
}

func parseMen(board *rules.Board, text string) (men [2]rules.Points, err error) {
	count := board.Points().Count()
	wrongShape := fmt.Errorf("%q does not fit board %s, which has %d points in groups of 8", text, board, count)
	next := 0
	for group := range strings.SplitSeq(strings.ToUpper(text), "/") {
		for _, r := range group {
			if side := strings.IndexRune(fenMen, r); side >= 0 {
				men[side] |= rules.Point(next).Set()
			} else if r != '*' {
				return men, fmt.Errorf("a point is O, @ or *, not %q", r)
			}
			next++
		}
		if next > count || (count-next)%8 != 0 {
			return men, wrongShape
		}
	}
	if next != count {
		return men, wrongShape
	}
	return men, nil
}
