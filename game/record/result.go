package record

import (
	"cmp"
	"slices"
	"strings"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// resultOf returns the score that a statement means, or "". One that names nobody whom the record knows is about the
// last move: who has made it has won.
func resultOf(s scan.Statement, sides map[string]rules.Side, toMove rules.Side, atEnd bool) string {
	scores := [...]string{"1-0", "0-1"}
	side, known := sides[s.Subject]
	switch {
	case s.Kind == scan.NoStatement || s.Kind == scan.ScoreStated:
		return s.Score
	case known && s.Kind == scan.WinStated:
		return scores[side]
	case known:
		return scores[side.Other()]
	case atEnd && (s.Score == scores[toMove.Other()] || s.Score == "" && s.Kind == scan.LossStated):
		return scores[toMove.Other()]
	}
	return ""
}

// names returns the side of each word of the players' names.
func (d *draft) names() map[string]string {
	var players [2]string
	for _, line := range lines(d.body[:d.headingLength()]) {
		if text := scan.Written(line); isPairing(text) && players[0] == "" {
			copy(players[:], pairingPattern.FindStringSubmatch(text)[1:])
		}
	}
	names := map[string]string{}
	for i, side := range []string{"white", "black"} {
		t, _ := d.tag(side)
		for word := range strings.FieldsFuncSeq(scan.Fold(cmp.Or(t.Value, players[i])), func(r rune) bool { return !scan.IsWordRune(r) }) {
			if _, shared := names[word]; shared {
				names[word] = ""
			} else {
				names[word] = side
			}
		}
	}
	return names
}

func (d *draft) headingHasResult() bool {
	return slices.ContainsFunc(lines(d.body[:d.headingLength()]), func(line []scan.Token) bool {
		return scan.StatedIn(scan.Written(line), nil).Kind != scan.NoStatement
	})
}

// statements returns all that a draft says of its result, the surest first. Those of the heading come last.
func (d *draft) statements(names map[string]string) (below, above []scan.Statement) {
	tag, hasTag := d.tag("Result")
	heading, closed := d.headingLength(), hasTag
	for _, t := range d.body[heading:] {
		if t.Kind == scan.Result && t.Value != "*" {
			below = []scan.Statement{{Kind: scan.ScoreStated, Score: t.Value}}
		}
		closed = closed || t.Kind == scan.Result
	}
	if hasTag && tag.Value != "*" {
		below = append(below, scan.StatedIn(strings.NewReplacer("=", "draw").Replace(tag.Value), names))
	}
	last := len(d.body)
	for last > 0 && (d.body[last-1].Kind != scan.Point || d.body[last-1].Doubtful) {
		last--
	}
	// A comment in a game that gives its result as unknown may be left from moves that were taken back.
	isSaid := func(t scan.Token) bool { return t.Kind != scan.Remark || !closed }
	for _, line := range lines(d.body[last:]) {
		if said := slices.DeleteFunc(slices.Clone(line), func(t scan.Token) bool { return !isSaid(t) }); len(said) > 0 {
			below = append(below, scan.StatedIn(scan.Written(said), names))
		}
	}
	for _, line := range lines(d.body[:min(heading, last)]) {
		if isSaid(line[0]) {
			above = append(above, scan.StatedIn(scan.Written(line), names))
		}
	}
	return below, above
}

// conclude ends a game as its record states, if its moves have not ended it.
func (d *draft) conclude(r *Record, played *replay) {
	if !slices.ContainsFunc(d.body, func(t scan.Token) bool { return t.Kind != scan.Point && t.Kind != scan.Number && t.Kind != scan.Filler }) && r.Tag("Result") == "" {
		return
	}
	sides := map[string]rules.Side{"white": rules.First, "black": rules.Second}
	names := d.names()
	for label, side := range played.sides {
		sides[label] = side
		if label != "white" && label != "black" && len(played.sides) == 2 {
			names[label] = label
		}
	}
	toMove := r.Game.Position().Turn()
	if played.pending != nil {
		toMove = toMove.Other()
	}
	below, above := d.statements(names)
	stated, onTime := "", strings.EqualFold(r.Tag("Termination"), timeForfeit)
	for i, s := range append(below, above...) {
		result := resultOf(s, sides, toMove, i < len(below))
		if stated != "" && result != "" && result != stated && s.Kind == scan.ScoreStated {
			r.warn(fault(TwoResults, 0, stated, "it gives the result as both %s and %s, and the first is taken", stated, result))
			break
		}
		stated = cmp.Or(stated, result)
		onTime = onTime || s.OnTime && result != ""
	}
	_, namesRules := d.tag("Rules")
	r.declare(stated, onTime, !namesRules || strings.EqualFold(r.Tag("Termination"), adjudication))
}

// declare ends a game by resignation, time or agreement. Another program's rules may also give a win where ours draw.
func (r *Record) declare(stated string, onTime, overDraws bool) {
	outcome := rules.Outcome{Reason: rules.Resignation}
	switch own := r.Game.Outcome(); {
	case stated == "":
		return
	case stated == "1/2-1/2" && strings.EqualFold(r.Tag("Termination"), rules.MoveLimit.String()):
		outcome.Reason = rules.MoveLimit
	case stated == "1/2-1/2":
		outcome.Reason = rules.Agreement
	case own.Over() && overDraws:
		outcome.Reason = rules.Adjudication
	case onTime:
		outcome.Reason = rules.OutOfTime
	case strings.EqualFold(r.Tag("Termination"), abandoned):
		outcome.Reason = rules.Abandonment
	}
	if stated == "0-1" {
		outcome.Winner = rules.Second
	}
	r.Game.Declare(outcome)
	if own := r.Game.Outcome(); own.String() != stated {
		r.warn(fault(OtherResult, 0, stated, "it gives the result as %s, but the rules give %s (%s)", stated, own, own.Reason))
	}
}

// overruled reports whether the rules have given another result than the record.
func (r *Record) overruled() bool {
	return slices.ContainsFunc(r.warnings, func(e *Error) bool { return e.Fault == OtherResult })
}
