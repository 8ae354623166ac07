package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
	listed := d.numbered || d.figures > 1 && count(d.body, proseToken)+count(d.body, asideToken) == 0
	rowNumber, hasRowNumbers := 1, !d.numbered && d.hasLineFrom("2")
	for i := range d.body {
		t := &d.body[i]
		startsLine := i == 0 || d.body[i-1].line != t.line
		switch {
		case t.kind != figureToken:
		case d.points > 0 || !listed:
			t.kind = asideToken
		case startsLine && t.value == fmt.Sprint(rowNumber) && hasRowNumbers:
			t.kind = numberToken
			rowNumber++
		default:
			t.kind = pointToken
		}
	}
}

func (d *draft) hasLineFrom(figure string) bool {
	for i := 1; i < len(d.body); i++ {
		if d.body[i].value == figure && d.body[i].line != d.body[i-1].line {
			return true
		}
	}
	return false
}

// checkEmpty keeps a text that was not understood from opening as a game with no moves.
func (d *draft) checkEmpty() *Error {
	if count(d.body, pointToken) > 0 {
		return nil
	}
	_, hasFEN := d.tag("FEN")
	if !d.hasTags() && !hasFEN {
		return &Error{Fault: NoGame, Cause: errNoGame}
	}
	for _, t := range d.body {
		unknown := t.kind == numberToken || t.kind == asideToken && numberPattern.MatchString(t.value) || t.kind == proseToken && !hasFEN
		if unknown && t.line >= d.tags[len(d.tags)-1].line && statedIn(t.text, nil).kind == noStatement {
			return &Error{NotAMove, t.line, 1, t.text, errNotAMove}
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
func (d *draft) start(set *rules.Set) (p rules.Position, body []token, warning, failure *Error) {
	body = slices.Clone(d.body)
	t, ok := d.tag("FEN")
	if !ok {
		return set.Start(), body, nil, nil
	}
	p, step, err := parseFEN(set, t.value)
	if err != nil {
		return p, nil, nil, fault(BadPosition, t.line, t.value, "%w", err)
	}
	if step == "" {
		return p, body, nil, nil
	}
	at := slices.IndexFunc(body, func(t token) bool { return t.kind == pointToken })
	if at < 0 {
		at = len(body)
	} else {
		body[at].joint = max(body[at].joint, mayTake)
	}
	body = slices.Insert(body, at, token{kind: pointToken, text: step, value: step, line: t.line})
	return p, body, fault(AssumedStep, t.line, step, "the position owes a take, and does not say which step earned it: %s is assumed", step), nil
}

func (d *draft) replay(start rules.Position, rows []row, c counting) reading {
	record := New(rules.NewGame(start))
	for _, t := range d.tags {
		if earlier := record.Tag(t.text); earlier != "" && earlier != t.value {
			return reading{err: fault(BadTag, t.line, t.text, "the tag %s is given twice, as %q and as %q", t.text, earlier, t.value)}
		}
		record.SetTag(t.text, t.value)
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
		r.addRemark(r.Game.Len(), remark{text: braced(step.text)})
	} else {
		r.SetTag("Pending", step.value)
	}
	r.warn(&Error{TakeOwed, step.line, r.Game.Position().MoveNumber(), step.text, errors.New("this completes a mill, and its take is still owed")})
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
