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
		if start, err = ParseFEN(set, t.value); err != nil {
			return nil, fmt.Errorf("line %d: %w", t.line, err)
		}
	}
	r := New(rules.NewGame(start))
	for _, t := range d.tags {
		if earlier := r.Tag(t.text); earlier != "" && earlier != t.value {
			return nil, fmt.Errorf("line %d: the tag %s is given twice, as %q and as %q", t.line, t.text, earlier, t.value)
		}
		r.SetTag(t.text, t.value)
	}
	for _, title := range d.titles {
		r.addRemarks(0, comment(title.text))
		r.warn("line %d is taken for a title, and kept as a comment", title.line)
	}
	point := d.pointReader(set.Board())
	for _, t := range d.body {
		if t.kind == remarkToken {
			r.addRemarks(r.Game.Len(), t)
			continue
		}
		m, err := parseMove(t.text, point)
		if err == nil {
			err = r.Game.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d, move %d, %q: %w", t.line, r.Game.Position().MoveNumber(), t.text, err)
		}
	}
	stated := plainResult(r.Tag("Result"))
	if d.result != "" && d.result != "*" {
		stated = d.result
	}
	r.conclude(stated)
	r.remarked = r.Game.Clone()
	return r, nil
}

// pointReader reads points by name, or by PlayOK's numbers in a game that names none.
func (d *draft) pointReader(board *rules.Board) func(string) (rules.Point, error) {
	named := slices.ContainsFunc(d.body, func(t token) bool {
		return t.kind == moveToken && (t.text[0] < '0' || t.text[0] > '9')
	})
	if named || board.Points().Count() != 24 {
		return func(name string) (rules.Point, error) { return namedPoint(board, name) }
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

// conclude ends a game that the rules have not ended, by resignation or agreement, as its record states.
func (r *Record) conclude(stated string) {
	switch stated {
	case "1-0":
		r.Game.Resign(rules.Second)
	case "0-1":
		r.Game.Resign(rules.First)
	case "1/2-1/2":
		r.Game.AgreeDraw()
	default:
		return
	}
	if outcome := r.Game.Outcome(); outcome.String() != stated {
		r.warn("it gives the result as %s, but the rules give %s (%s)", stated, outcome, outcome.Reason)
	}
}

func (r *Record) addRemarks(moves int, remarks ...token) {
	if r.remarks == nil {
		r.remarks = map[int][]string{}
	}
	for _, t := range remarks {
		r.remarks[moves] = append(r.remarks[moves], t.text)
	}
}

func (r *Record) warn(format string, args ...any) {
	r.warning = strings.TrimPrefix(r.warning+"; "+fmt.Sprintf(format, args...), "; ")
}
