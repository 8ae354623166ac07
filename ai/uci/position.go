package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"merels/ai/internal/steps"
	"merels/game/record"
	"merels/game/rules"
)

// position is a game, and the turn in the making if its last step still owes a take.
type position struct {
	game *rules.Game
	turn *rules.Turn
}

func parsePosition(set *rules.Set, words []string) (position, error) {
	var played []string
	if at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "moves") }); at >= 0 {
		words, played = words[:at], words[at+1:]
	}
	start := set.Start()
	switch {
	case len(words) > 1 && strings.EqualFold(words[0], "fen"):
		var err error
		start, err = record.ParseFEN(set, strings.Join(words[1:], " "))
		if err != nil {
			return position{}, err
		}
	case len(words) != 1 || !strings.EqualFold(words[0], "startpos"):
		return position{}, errors.New("write: position startpos|fen FEN [moves …]")
	}
	p := position{game: rules.NewGame(start)}
	moves := joinTakes(played)
	for i, text := range moves {
		if err := p.play(text, i == len(moves)-1); err != nil {
			return position{}, fmt.Errorf("turn %d, %.40q: %w", i+1, text, err)
		}
	}
	return p, nil
}

// joinTakes makes one word of each step and the takes that follow it.
func joinTakes(words []string) []string {
	const longerThanAnyMove = 64
	var moves []string
	for _, step := range words {
		if last := len(moves) - 1; last >= 0 && (step[0] == 'x' || step[0] == 'X') && len(moves[last]) < longerThanAnyMove {
			moves[last] += step
		} else {
			moves = append(moves, step)
		}
	}
	return moves
}

func (p *position) play(text string, mayOwe bool) error {
	now := p.game.Position()
	m, err := record.ParseMove(now.Rules().Board(), text)
	if err != nil {
		return err
	}
	turn, err := now.Begin(m)
	if err != nil {
		return err
	}
	if mayOwe && !turn.Done() && !p.game.Outcome().Won() {
		p.turn = &turn
		return nil
	}
	return p.game.PlayOn(turn.Move())
}

// formatLine writes a line of play a step at a time, from where the turn in the making has got to.
func (p position) formatLine(line []rules.Move) (words []string) {
	now := p.game.Position()
	for i, m := range line {
		if i == 0 && p.turn != nil {
			words = steps.Owed(now.Rules().Board(), *p.turn, m)
		} else {
			words = append(words, steps.Of(now, m)...)
		}
		now = now.After(m)
	}
	return words
}
