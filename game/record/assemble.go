package record

import (
	"errors"
	"slices"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// assembler makes moves of points. Only the position can tell "d6 - d2" for two placements from a slide, or
// "f6 (d2)" for a take from a variation.
type assembler struct {
	tokens []scan.Token
	point  pointReader
}

// assembled is a move as it was written, with the remarks that stood inside it.
type assembled struct {
	writtenMove
	move    rules.Move
	err     *Error // why it is not legal
	remarks []scan.Token
	guessed bool // no sign says that its take is one
}

func (m assembled) owesTake() bool {
	var illegal *rules.IllegalMoveError
	return m.err != nil && errors.As(m.err, &illegal) && illegal.Rule == rules.TakeOwed
}

// isPossible reports whether the move is legal, or the start of a legal one.
func (m assembled) isPossible() bool { return m.err == nil || m.owesTake() }

func (a *assembler) pop() scan.Token {
	t := a.tokens[0]
	a.tokens = a.tokens[1:]
	return t
}

// nextPoint returns the tokens before the next point, and that point if it is near.
func (a *assembler) nextPoint() (between []scan.Token, next scan.Token, found bool) {
	const farthest = 32
	near := a.tokens[:min(len(a.tokens), farthest)]
	if i := slices.IndexFunc(near, func(t scan.Token) bool { return t.Kind == scan.Point }); i >= 0 {
		return near[:i], near[i], true
	}
	return near, scan.Token{}, false
}

// attach adds a point to a move. It is named by the token that comes after some others.
func (a *assembler) attach(m *assembled, between []scan.Token, plain string) {
	for _, t := range between {
		if t.Kind != scan.Filler && t.Kind != scan.Number {
			m.remarks = append(m.remarks, t)
		} else if t.Line == m.line {
			m.text += t.Gap + t.Text
		}
	}
	a.tokens = a.tokens[len(between):]
	t := a.pop()
	m.text, m.plain = m.text+t.Gap+t.Text, m.plain+plain
}

// next reads the move that starts at the next token, which is a point.
func (a *assembler) next(p rules.Position) assembled {
	first := a.pop()
	m := assembled{writtenMove: writtenMove{first.Text, first.Value, first.Line}}
	if first.Joint == scan.TakeJoint {
		m.text, m.plain = "x"+m.text, "x"+m.plain
	}
	if between, to, found := a.nextPoint(); found && a.slides(p, first, between, to) {
		a.attach(&m, between, "-"+to.Value)
	}
	for range p.Rules().Board().Points().Count() { // no move has more takes
		m.move, m.err = m.legalIn(p, a.point)
		if !a.attachTake(&m) {
			break
		}
	}
	return m
}

// slides reports whether two points are the ends of one step.
func (a *assembler) slides(p rules.Position, from scan.Token, between []scan.Token, to scan.Token) bool {
	point, err := a.point(from.Value)
	isOwnMan, mustSlide := err == nil && p.Men(p.Turn()).Has(point), p.InHand(p.Turn()) == 0
	switch {
	case to.Joint == scan.SlideJoint:
		return true
	case to.Slides, to.Joint == scan.TakeJoint, scan.Count(between, scan.Prose) > 1:
		return false
	case to.Joint == scan.MaySlide:
		return isOwnMan || mustSlide && len(between) == 0
	}
	return isOwnMan && mustSlide
}

// attachTake adds the next take of a move, and reports whether there was one. Only an x makes a take by itself.
// Brackets, other signs and a word do so if the move owes one.
func (a *assembler) attachTake(m *assembled) bool {
	between, next, found := a.nextPoint()
	if found && next.Joint == scan.TakeJoint {
		a.attach(m, between, "x"+next.Value)
		return true
	}
	if !m.owesTake() {
		return false
	}
	for i, t := range between {
		if name := takeIn(t); name != "" {
			a.attach(m, between[:i], "x"+name)
			return true
		}
	}
	isWorded := len(between) == 1 && between[0].Kind == scan.Prose && next.Line == m.line && next.Player == ""
	if !found || next.Slides || next.Joint != scan.MayTake && !isWorded {
		return false
	}
	m.guessed = m.guessed || next.Joint != scan.MayTake
	a.attach(m, between, "x"+next.Value)
	return true
}

// takeIn returns the point in brackets such as "(d2)" or "[mill, takes d2]", or "".
func takeIn(t scan.Token) string {
	const longest = 100
	if t.Kind != scan.Brackets || len(t.Value) > longest {
		return ""
	}
	tokens, _ := scan.All(t.Value, t.Line) // what cannot be scanned has no point
	if scan.Count(tokens, scan.Point) != 1 || scan.Count(tokens, scan.Number) > 0 {
		return ""
	}
	point := tokens[slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Point })]
	if point.Joint == scan.Apart && scan.Count(tokens, scan.Prose) > 0 {
		return ""
	}
	return point.Value
}
