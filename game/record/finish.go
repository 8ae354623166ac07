package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// reading is a draft as one rule set has it.
type reading struct {
	record *Record
	plies  int // that were played, before any failure
	err    *Error
}

// finish replays a draft under the first of its possible rule sets that allows it.
func (d *draft) finish() (*Record, *Error) {
	d.readHeading()
	d.settleFigures()
	if err := d.checkEmpty(); err != nil {
		return nil, err
	}
	candidates, named, err := d.ruleSets()
	if err != nil {
		return nil, err
	}
	var readings []reading
	for _, set := range candidates {
		r := d.read(set)
		readings = append(readings, r)
		if r.err == nil && (!named || !r.record.overruled() || set == candidates[len(candidates)-1]) {
			break
		}
	}
	if named {
		return chooseNamed(readings)
	}
	return d.chooseGuessed(readings, candidates)
}

// settleFigures takes bare numbers for PlayOK's points, in a game that names none and looks like a list of moves.
func (d *draft) settleFigures() {
	listed := d.numbered || d.figures > 1 && scan.Count(d.body, scan.Prose)+scan.Count(d.body, scan.Aside) == 0
	rowNumber, hasRowNumbers := 1, !d.numbered && d.hasLineFrom("2")
	for i := range d.body {
		t := &d.body[i]
		startsLine := i == 0 || d.body[i-1].Line != t.Line
		switch {
		case t.Kind != scan.Figure:
		case d.points > 0 || !listed:
			t.Kind = scan.Aside
		case startsLine && t.Value == fmt.Sprint(rowNumber) && hasRowNumbers:
			t.Kind = scan.Number
			rowNumber++
		default:
			t.Kind = scan.Point
		}
	}
}

func (d *draft) hasLineFrom(figure string) bool {
	for i := 1; i < len(d.body); i++ {
		if d.body[i].Value == figure && d.body[i].Line != d.body[i-1].Line {
			return true
		}
	}
	return false
}

// checkEmpty keeps a text that was not understood from opening as a game with no moves.
func (d *draft) checkEmpty() *Error {
	if scan.Count(d.body, scan.Point) > 0 {
		return nil
	}
	_, hasFEN := d.tag("FEN")
	if !d.hasTags() && !hasFEN {
		return &Error{Fault: NoGame, Cause: errNoGame}
	}
	for _, t := range d.body {
		unknown := t.Kind == scan.Number || t.LooksLikeNumber() || t.Kind == scan.Prose && !hasFEN
		if unknown && t.Line >= d.tags[len(d.tags)-1].Line && scan.StatedIn(t.Text, nil).Kind == scan.NoStatement {
			return &Error{NotAMove, t.Line, 1, t.Text, errNotAMove}
		}
	}
	return nil
}

// read tries each way of counting moves, and gives the failure of that which came furthest.
func (d *draft) read(set *rules.Set) reading {
	start, body, warning, err := d.start(set)
	if err != nil {
		return reading{plies: -1, err: err}
	}
	rows := arrange(body)
	var best reading
	for c := range byPlyAndTake + 1 {
		if c == byPairs && start.Turn() == rules.First {
			continue
		}
		r := d.replay(start, rows, c)
		if r.err == nil && warning != nil {
			r.record.warn(warning)
		}
		if c == byMoves || r.err == nil || r.plies > best.plies+1 {
			best = r
		}
		if r.err == nil || c == byMoves && r.err.Fault != MissingMove && r.err.Fault != ExtraMove && !d.mayCountOtherwise(r) {
			break
		}
	}
	return best
}

// mayCountOtherwise is true of a failure at the very start, where the wrong way of counting takes a remark for a move.
func (d *draft) mayCountOtherwise(r reading) bool { return d.numbered && r.plies <= 2 }

// start returns the first position, and the tokens that are played from it.
func (d *draft) start(set *rules.Set) (p rules.Position, body []scan.Token, warning, failure *Error) {
	body = slices.Clone(d.body)
	t, ok := d.tag("FEN")
	if !ok {
		return set.Start(), body, nil, nil
	}
	p, step, err := parseFEN(set, t.Value)
	if err != nil {
		return p, nil, nil, fault(BadPosition, t.Line, t.Value, "%w", err)
	}
	if step == "" {
		return p, body, nil, nil
	}
	at := slices.IndexFunc(body, func(t scan.Token) bool { return t.Kind == scan.Point })
	if at < 0 {
		at = len(body)
	} else {
		body[at].Joint = max(body[at].Joint, scan.MayTake)
	}
	body = slices.Insert(body, at, scan.Token{Kind: scan.Point, Text: step, Value: step, Line: t.Line})
	return p, body, fault(AssumedStep, t.Line, step, "the position owes a take, and does not say which step earned it: %s is assumed", step), nil
}

func (d *draft) replay(start rules.Position, rows []row, c counting) reading {
	record := New(rules.NewGame(start))
	for _, t := range d.tags {
		if earlier := record.Tag(t.Text); earlier != "" && earlier != t.Value {
			return reading{err: fault(BadTag, t.Line, t.Text, "the tag %s is given twice, as %q and as %q", t.Text, earlier, t.Value)}
		}
		record.SetTag(t.Text, t.Value)
	}
	record.point = namedPoints(start.Rules().Board())
	if d.points == 0 && d.figures > 0 {
		record.point, record.figures = numberedPoints(start.Rules().Board()), true
	}
	r := replay{progress: progress{position: start}, record: record, counting: c, strict: d.strict, sides: map[string]rules.Side{}}
	err := r.play(rows)
	if _, hasFEN := d.tag("FEN"); err == nil && r.plies == 0 && r.pending == nil && !hasFEN && !d.hasTags() {
		err = &Error{Fault: NoGame, Cause: errNoGame}
	}
	if err != nil {
		return reading{plies: r.plies, err: err}
	}
	d.conclude(record, &r)
	record.keepPending(r.pending)
	record.remarked = record.Game.Clone()
	record.checkVariations()
	return reading{record: record, plies: r.plies}
}

// keepPending notes a last step that owes its take, so that play can go on from there.
func (r *Record) keepPending(step *assembled) {
	if step == nil {
		return
	}
	if r.Game.Outcome().Over() {
		r.addRemark(r.Game.Len(), remark{text: scan.Braced(step.Text)})
	} else {
		r.SetTag("Pending", step.Value)
	}
	r.warn(&Error{TakeOwed, step.Line, r.Game.Position().MoveNumber(), step.Text, errors.New("this completes a mill, and its take is still owed")})
}

func (r *Record) checkVariations() {
	for _, remarks := range r.remarks {
		if slices.ContainsFunc(remarks, func(m remark) bool { return strings.HasPrefix(m.text, "(") }) {
			_, failures := r.tree()
			for _, failure := range failures {
				failure.Cause = fmt.Errorf("%w, so its variation is kept only as text", failure.Cause)
				r.warn(failure)
			}
			return
		}
	}
}
