package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"merels/game/rules"
)

type statementKind uint8

const (
	noStatement statementKind = iota
	scoreStated
	winStated
	lossStated
)

// statement is what a record says of how its game ended.
type statement struct {
	kind  statementKind
	score string // as a record writes it
	// subject is "white", "black", or "" if it is not known who is meant.
	subject string
	onTime  bool
}

var clausePattern = regexp.MustCompile(`[,;!\n()\[\]{}]|\.(?:\s|$)|\s—\s`)

// statedIn finds a clause that tells a result and nothing else. Names gives the side of each word of a player's name.
func statedIn(text string, names map[string]string) statement {
	const longest = 400
	if len(text) > longest {
		text = strings.ToValidUTF8(text[len(text)-longest:], "")
	}
	var found statement
	for start, ends := 0, append(clausePattern.FindAllStringIndex(text, -1), []int{len(text), len(text)}); len(ends) > 0; ends = ends[1:] {
		end := ends[0]
		if end[1] < len(text) && text[end[0]] == ',' && unicode.IsDigit(rune(text[end[1]])) {
			continue // "0,5"
		}
		s := statedInClause(text[start:end[0]], names)
		if s.kind == scoreStated || found.kind == noStatement {
			s.onTime = s.onTime || found.onTime
			found = s
		}
		start = end[1]
	}
	return found
}

func statedInClause(clause string, names map[string]string) statement {
	var s statement
	verb, unknown, strangers := wordClass(0), 0, 0
	for _, t := range lexCell(clause) {
		side := t.class.side()
		switch {
		case t.class.is(clauseWord) && (verb != 0 || s.score != ""):
			return s.judged(verb, unknown, strangers)
		case t.kind == resultToken && t.value != "*":
			s.score = t.value
		case t.class.is(winWord | lossWord | drawWord):
			verb = cmp.Or(verb, t.class&(winWord|lossWord|drawWord))
		case t.class.is(timeWord):
			s.onTime = true
		case side != "" && len(t.value) > 1, names[t.value] != "":
			s.subject = cmp.Or(s.subject, side, names[t.value])
		case t.class.is(idleWord | leadWord | titleWord | clauseWord), t.kind == asideToken, t.kind == numberToken, t.kind == figureToken:
		case t.text == "?":
			return statement{}
		case t.kind == remarkToken:
		case strings.IndexFunc(t.text, unicode.IsUpper) == 0, slices.Contains([]string{"i", "he", "she", "ich", "er", "sie", "ik", "hij"}, t.value):
			strangers++
		default:
			unknown++
		}
	}
	return s.judged(verb, unknown, strangers)
}

// judged sorts a clause by its verb. A word that is not known may turn it round: "offered a draw", "won a man".
func (s statement) judged(verb wordClass, unknown, strangers int) statement {
	switch {
	case unknown > 0, strangers > 4:
		return statement{}
	case s.score != "" && (verb == 0 || verb == drawWord):
		s.kind = scoreStated
	case verb == drawWord && strangers <= 1:
		s.kind, s.score = scoreStated, "1/2-1/2"
	case verb == winWord:
		s.kind = winStated
	case verb == lossWord:
		s.kind = lossStated
	}
	return s
}

// result returns the score that a statement means, or "". One that names nobody whom the record knows is about the
// last move: who has made it has won.
func (s statement) result(sides map[string]rules.Side, toMove rules.Side, atEnd bool) string {
	scores := [...]string{"1-0", "0-1"}
	side, known := sides[s.subject]
	switch {
	case s.kind == noStatement || s.kind == scoreStated:
		return s.score
	case known && s.kind == winStated:
		return scores[side]
	case known:
		return scores[side.Other()]
	case atEnd && (s.score == scores[toMove.Other()] || s.score == "" && s.kind == lossStated):
		return scores[toMove.Other()]
	}
	return ""
}

// names returns the side of each word of the players' names.
func (d *draft) names() map[string]string {
	var players [2]string
	for _, line := range lines(d.body[:d.headingLength()]) {
		if text := written(line); isPairing(text) && players[0] == "" {
			copy(players[:], pairingPattern.FindStringSubmatch(text)[1:])
		}
	}
	names := map[string]string{}
	for i, side := range []string{"white", "black"} {
		t, _ := d.tag(side)
		for word := range strings.FieldsFuncSeq(fold(cmp.Or(t.value, players[i])), func(r rune) bool { return !isWordRune(r) }) {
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
	return slices.ContainsFunc(lines(d.body[:d.headingLength()]), func(line []token) bool {
		return statedIn(written(line), nil).kind != noStatement
	})
}

// statements returns all that a draft says of its result, the surest first. Those of the heading come last.
func (d *draft) statements(names map[string]string) (below, above []statement) {
	tag, hasTag := d.tag("Result")
	heading, closed := d.headingLength(), hasTag
	for _, t := range d.body[heading:] {
		if t.kind == resultToken && t.value != "*" {
			below = []statement{{kind: scoreStated, score: t.value}}
		}
		closed = closed || t.kind == resultToken
	}
	if hasTag && tag.value != "*" {
		below = append(below, statedIn(strings.NewReplacer("=", "draw").Replace(tag.value), names))
	}
	last := len(d.body)
	for last > 0 && (d.body[last-1].kind != pointToken || d.body[last-1].doubtful) {
		last--
	}
	// A comment in a game that gives its result as unknown may be left from moves that were taken back.
	isSaid := func(t token) bool { return t.kind != remarkToken || !closed }
	for _, line := range lines(d.body[last:]) {
		if line = slices.DeleteFunc(slices.Clone(line), func(t token) bool { return !isSaid(t) }); len(line) > 0 {
			below = append(below, statedIn(written(line), names))
		}
	}
	for _, line := range lines(d.body[:min(heading, last)]) {
		if isSaid(line[0]) {
			above = append(above, statedIn(written(line), names))
		}
	}
	return below, above
}

// conclude ends a game as its record states, if its moves have not ended it.
func (d *draft) conclude(r *Record, played *replay) {
	if !slices.ContainsFunc(d.body, func(t token) bool { return t.kind != pointToken && t.kind != numberToken && t.kind != fillerToken }) && r.Tag("Result") == "" {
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
		result := s.result(sides, toMove, i < len(below))
		if stated != "" && result != "" && result != stated && s.kind == scoreStated {
			r.warn(fault(TwoResults, 0, stated, "it gives the result as both %s and %s, and the first is taken", stated, result))
			break
		}
		stated = cmp.Or(stated, result)
		onTime = onTime || s.onTime && result != ""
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
	case stated == "1/2-1/2":
		outcome.Reason = rules.Agreement
	case own.Over() && overDraws:
		outcome.Reason = rules.Adjudication
	case onTime:
		outcome.Reason = rules.OutOfTime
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
