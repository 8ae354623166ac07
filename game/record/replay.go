package record

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"merels/game/rules"
)

var presets = sync.OnceValue(rules.Presets)

func (d *draft) replay(set *rules.Set) (*Record, error) {
	start := set.Start()
	if t, ok := d.tag("FEN"); ok {
		var err error
		start, err = ParseFEN(set, t.value)
		if err != nil {
			return nil, fault(BadPosition, t.line, t.value, "%w", err)
		}
	}
	r := New(rules.NewGame(start))
	for _, t := range d.tags {
		if earlier := r.Tag(t.text); earlier != "" && earlier != t.value {
			return nil, fault(BadTag, t.line, t.text, "the tag %s is given twice, as %q and as %q", t.text, earlier, t.value)
		}
		r.SetTag(t.text, t.value)
	}
	for _, title := range d.titles {
		r.addRemarks(0, comment(title.text))
		r.warn(fault(TakenForTitle, title.line, "", "this is taken for a title, and kept as a comment"))
	}
	named := slices.ContainsFunc(d.body, func(t token) bool { return t.kind == moveToken && (t.text[0] < '0' || t.text[0] > '9') })
	r.point = pointsOf(set.Board(), named)
	playsOn := false
	for _, t := range d.body {
		if t.kind == remarkToken {
			r.addRemarks(r.Game.Len(), t)
			continue
		}
		p := r.Game.Position()
		if named && t.text == strconv.Itoa(p.MoveNumber()) {
			continue // a move's number, with no stop after it
		}
		m, failure := legalMove(p, t, r.point)
		if failure != nil {
			return nil, failure
		}
		if !playsOn && r.Game.Outcome().Over() {
			playsOn = true
			r.warn(&Error{PlaysOn, t.line, p.MoveNumber(), t.text, fmt.Errorf("the game goes on, though our rules draw it here (%s)", r.Game.Outcome().Reason)})
		}
		if err := r.Game.PlayOn(m); err != nil {
			return nil, err
		}
	}
	stated := plainResult(r.Tag("Result"))
	if d.result != "" && d.result != "*" {
		stated = d.result
	}
	r.conclude(stated)
	r.remarked = r.Game.Clone()
	if slices.ContainsFunc(d.body, func(t token) bool { return t.text[0] == '(' }) {
		_, failures := r.tree()
		for _, failure := range failures {
			failure.Cause = fmt.Errorf("%w, so its variation is kept only as text", failure.Cause)
			r.warn(failure)
		}
	}
	return r, nil
}

// pointsOf reads points by name, or by PlayOK's numbers in a game that names none.
func pointsOf(board *rules.Board, named bool) pointReader {
	if named || board.Points().Count() != 24 {
		return namedPoints(board)
	}
	readingOrder := slices.SortedFunc(board.Points().All(), func(a, b rules.Point) int {
		fileA, rankA := board.Coordinates(a)
		fileB, rankB := board.Coordinates(b)
		return cmp.Or(rankB-rankA, fileA-fileB)
	})
	return func(name string) (rules.Point, error) {
		n, err := strconv.Atoi(name)
		if err != nil || n < 1 || n > len(readingOrder) {
			return 0, errNotAMove
		}
		return readingOrder[n-1], nil
	}
}

// conclude ends a game that the rules have not ended, by resignation, time or agreement, as its record states.
func (r *Record) conclude(stated string) {
	reason := rules.Resignation
	if strings.EqualFold(r.Tag("Termination"), timeForfeit) {
		reason = rules.OutOfTime
	}
	switch stated {
	case "1-0":
		r.Game.Declare(rules.Outcome{Reason: reason, Winner: rules.First})
	case "0-1":
		r.Game.Declare(rules.Outcome{Reason: reason, Winner: rules.Second})
	case "1/2-1/2":
		r.Game.AgreeDraw()
	default:
		return
	}
	if outcome := r.Game.Outcome(); outcome.String() != stated {
		r.warn(fault(OtherResult, 0, stated, "it gives the result as %s, but the rules give %s (%s)", stated, outcome, outcome.Reason))
	}
}

func (r *Record) addRemarks(moves int, remarks ...token) {
	if r.remarks == nil {
		r.remarks = map[int][]token{}
	}
	r.remarks[moves] = append(r.remarks[moves], remarks...)
}

func (r *Record) warn(warning *Error) { r.warnings = append(r.warnings, warning) }
