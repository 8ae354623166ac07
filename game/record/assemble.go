package record

import (
	"errors"
	"slices"
	"strings"

	"merels/game/rules"
)

// assembler makes moves of points. Only the position can tell "d6 - d2" for two placements from a slide, or
// "f6 (d2)" for a take from a variation.
type assembler struct {
	tokens []token
	point  pointReader
	// loose also takes a point that no sign ties to a mill for its take.
	loose bool
}

// assembled is a move as it was written, with the remarks that stood inside it.
type assembled struct {
	token
	remarks []token
	owes    bool // it closes a mill, and names no man to take
}

func (a *assembler) pop() token {
	t := a.tokens[0]
	a.tokens = a.tokens[1:]
	return t
}

// nextPoint returns how many tokens stand before the next point, or -1.
func (a *assembler) nextPoint() int {
	const farthest = 32
	return slices.IndexFunc(a.tokens[:min(len(a.tokens), farthest)], func(t token) bool { return t.kind == pointToken })
}

// attach adds to a move the point that comes after some other tokens.
func (a *assembler) attach(m *assembled, sign string, after int) {
	for _, t := range a.tokens[:after] {
		if t.kind != fillerToken {
			m.remarks = append(m.remarks, t)
		} else if t.line == m.line {
			m.text += t.gap + t.text
		}
	}
	a.tokens = a.tokens[after:]
	t := a.pop()
	m.text, m.value, m.trailed = m.text+t.gap+t.text, m.value+sign+t.value, t.trailed
}

// move reads the move that starts at the next token.
func (a *assembler) move(p rules.Position) (rules.Move, assembled, *Error) {
	m := assembled{token: a.pop()}
	if m.joint == takeJoint {
		m.text, m.value = "x"+m.text, "x"+m.value
	}
	if next := a.nextPoint(); next >= 0 && a.slides(p, m.token, a.tokens[:next+1]) {
		a.attach(&m, "-", next)
	}
	for a.attachTake(p, &m) {
	}
	move, err := legalMove(p, m.token, a.point)
	m.owes = err != nil && breaks(err, rules.TakeOwed)
	return move, m, err
}

func breaks(err error, rule rules.Violation) bool {
	var illegal *rules.IllegalMoveError
	return errors.As(err, &illegal) && illegal.Rule == rule
}

func (a *assembler) slides(p rules.Position, from token, upTo []token) bool {
	to := upTo[len(upTo)-1]
	if to.joint == slideJoint {
		return true
	}
	point, err := a.point(from.value)
	own, mustMove := err == nil && p.Men(p.Turn()).Has(point), p.InHand(p.Turn()) == 0
	switch {
	case to.slides, to.joint == takeJoint, count(upTo, proseToken) > 0 && !a.loose:
		return false
	case to.joint == maySlide:
		return own || mustMove && len(upTo) == 1
	}
	return own && mustMove
}

func (a *assembler) attachTake(p rules.Position, m *assembled) bool {
	next := a.nextPoint()
	if next >= 0 && a.tokens[next].joint == takeJoint {
		a.attach(m, "x", next)
		return true
	}
	if next == 0 && a.tokens[0].joint == apart && !a.loose || len(a.tokens) == 0 || !a.owesTake(p, m.value) {
		return false
	}
	for i, t := range a.tokens {
		if t.kind == pointToken {
			break
		}
		if name := takeIn(t); name != "" {
			m.text, m.value = m.text+" "+t.text, m.value+"x"+name
			m.remarks, a.tokens = append(m.remarks, a.tokens[:i]...), a.tokens[i+1:]
			return true
		}
	}
	if next < 0 || a.tokens[next].slides {
		return false
	}
	// In any language, a word between a mill and a point says that it is taken, if the game goes on from there.
	worded := next == 1 && a.tokens[0].kind == proseToken && a.tokens[next].line == m.line && !strings.Contains(a.tokens[0].text, " ") &&
		slices.ContainsFunc(a.tokens[next+1:], func(t token) bool { return t.kind == pointToken })
	if a.tokens[next].joint != mayTake && !a.loose && !worded {
		return false
	}
	m.doubtful = m.doubtful && (m.led || !worded)
	a.attach(m, "x", next)
	return true
}

func (a *assembler) owesTake(p rules.Position, text string) bool {
	m, err := parseMove(text, a.point)
	if err != nil {
		return false
	}
	turn, err := p.Begin(m)
	return err == nil && !turn.Done()
}

// takeIn returns the point of a remark such as "(d2)" or "[mill, takes d2]".
func takeIn(remark token) string {
	const longest = 100
	if remark.kind != remarkToken || len(remark.text) > longest || remark.text[0] != '(' && remark.text[0] != '[' {
		return ""
	}
	tokens, err := newPhraser(inside(remark.text), 0).next()
	i := slices.IndexFunc(tokens, func(t token) bool { return t.kind == pointToken })
	if err != nil || count(tokens, pointToken) != 1 || count(tokens, numberToken) > 0 || count(tokens, proseToken) > 0 && tokens[i].joint == apart {
		return ""
	}
	return tokens[i].value
}
