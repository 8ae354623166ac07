package record

import (
	"errors"
	"slices"
	"strings"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// assembler makes moves of points. Only the position can tell "d6 - d2" for two placements from a slide, or
// "f6 (d2)" for a take from a variation.
type assembler struct {
	tokens []scan.Token
	point  pointReader
	// loose also takes a point that no sign ties to a mill for its take.
	loose bool
}

// assembled is a move as it was written, with the remarks that stood inside it.
type assembled struct {
	scan.Token
	remarks []scan.Token
	owes    bool // it closes a mill, and names no man to take
}

func (a *assembler) pop() scan.Token {
	t := a.tokens[0]
	a.tokens = a.tokens[1:]
	return t
}

// nextPoint returns how many tokens stand before the next point, or -1.
func (a *assembler) nextPoint() int {
	const farthest = 32
	return slices.IndexFunc(a.tokens[:min(len(a.tokens), farthest)], func(t scan.Token) bool { return t.Kind == scan.Point })
}

// attach adds to a move the point that comes after some other tokens.
func (a *assembler) attach(m *assembled, sign string, after int) {
	for _, t := range a.tokens[:after] {
		if t.Kind != scan.Filler {
			m.remarks = append(m.remarks, t)
		} else if t.Line == m.Line {
			m.Text += t.Gap + t.Text
		}
	}
	a.tokens = a.tokens[after:]
	t := a.pop()
	m.Text, m.Value, m.Trailed = m.Text+t.Gap+t.Text, m.Value+sign+t.Value, t.Trailed
}

// move reads the move that starts at the next token.
func (a *assembler) move(p rules.Position) (rules.Move, assembled, *Error) {
	m := assembled{Token: a.pop()}
	if m.Joint == scan.TakeJoint {
		m.Text, m.Value = "x"+m.Text, "x"+m.Value
	}
	if next := a.nextPoint(); next >= 0 && a.slides(p, m.Token, a.tokens[:next+1]) {
		a.attach(&m, "-", next)
	}
	for a.attachTake(p, &m) {
	}
	move, err := legalMove(p, m.Token, a.point)
	m.owes = err != nil && breaks(err, rules.TakeOwed)
	return move, m, err
}

func breaks(err error, rule rules.Violation) bool {
	var illegal *rules.IllegalMoveError
	return errors.As(err, &illegal) && illegal.Rule == rule
}

func (a *assembler) slides(p rules.Position, from scan.Token, upTo []scan.Token) bool {
	to := upTo[len(upTo)-1]
	if to.Joint == scan.SlideJoint {
		return true
	}
	point, err := a.point(from.Value)
	own, mustMove := err == nil && p.Men(p.Turn()).Has(point), p.InHand(p.Turn()) == 0
	switch {
	case to.Slides, to.Joint == scan.TakeJoint, scan.Count(upTo, scan.Prose) > 0 && !a.loose:
		return false
	case to.Joint == scan.MaySlide:
		return own || mustMove && len(upTo) == 1
	}
	return own && mustMove
}

func (a *assembler) attachTake(p rules.Position, m *assembled) bool {
	next := a.nextPoint()
	if next >= 0 && a.tokens[next].Joint == scan.TakeJoint {
		a.attach(m, "x", next)
		return true
	}
	if next == 0 && a.tokens[0].Joint == scan.Apart && !a.loose || len(a.tokens) == 0 || !a.owesTake(p, m.Value) {
		return false
	}
	for i, t := range a.tokens {
		if t.Kind == scan.Point {
			break
		}
		if name := takeIn(t); name != "" {
			m.Text, m.Value = m.Text+" "+t.Text, m.Value+"x"+name
			m.remarks, a.tokens = append(m.remarks, a.tokens[:i]...), a.tokens[i+1:]
			return true
		}
	}
	if next < 0 || a.tokens[next].Slides {
		return false
	}
	// In any language, a word between a mill and a point says that it is taken, if the game goes on from there.
	worded := next == 1 && a.tokens[0].Kind == scan.Prose && a.tokens[next].Line == m.Line && !strings.Contains(a.tokens[0].Text, " ") &&
		slices.ContainsFunc(a.tokens[next+1:], func(t scan.Token) bool { return t.Kind == scan.Point })
	if a.tokens[next].Joint != scan.MayTake && !a.loose && !worded {
		return false
	}
	m.Doubtful = m.Doubtful && (m.Led || !worded)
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
func takeIn(remark scan.Token) string {
	const longest = 100
	if remark.Kind != scan.Remark || len(remark.Text) > longest || remark.Text[0] != '(' && remark.Text[0] != '[' {
		return ""
	}
	tokens, err := allTokens(strings.ReplaceAll(scan.Inside(remark.Text), "\n", " "), 0, false)
	i := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Point })
	if err != nil || scan.Count(tokens, scan.Point) != 1 || scan.Count(tokens, scan.Number) > 0 || scan.Count(tokens, scan.Prose) > 0 && tokens[i].Joint == scan.Apart {
		return ""
	}
	return tokens[i].Value
}
