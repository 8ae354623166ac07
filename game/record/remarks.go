package record

import (
	"slices"
	"strings"

	"merels/game/record/internal/scan"
)

// remark is a comment, a mark or a variation, ready to be written again.
type remark struct {
	text string
	line int
}

// addText keeps what was written after some moves and is no move: each line of prose as one comment.
func (r *Record) addText(tokens []scan.Token, moves int) {
	for len(tokens) > 0 {
		t, length := tokens[0], 1
		switch {
		case t.Kind == scan.Remark:
			r.addRemark(moves, asRemark(t, r.figures))
		case t.Kind != scan.Result || t.Led:
			for length < len(tokens) && tokens[length].Line == t.Line && tokens[length].Kind != scan.Result &&
				(tokens[length].Kind != scan.Remark || tokens[length].Text[0] != '{') {
				length++
			}
			r.addProse(tokens[:length], moves)
		}
		tokens = tokens[length:]
	}
}

func (r *Record) addProse(line []scan.Token, moves int) {
	if scan.Count(line, scan.Filler)+scan.Count(line, scan.Remark) == len(line) {
		r.addText(slices.DeleteFunc(slices.Clone(line), func(t scan.Token) bool { return t.Kind == scan.Filler }), moves)
		return
	}
	if text := strings.TrimLeft(scan.Written(line), "#/; "); text != "" {
		r.addRemark(moves, remark{scan.Braced(text), line[0].Line})
	}
	if i := slices.IndexFunc(line, func(t scan.Token) bool { return t.Named || t.Kind == scan.Point }); i >= 0 {
		kind := TakenForRemark
		if moves == 0 {
			kind = TakenForTitle
		}
		r.warn(fault(kind, line[i].Line, line[i].Text, "%s is taken for part of a remark, and is not played", line[i].Text))
	}
}

// asRemark makes a comment of brackets that hold no variation.
func asRemark(t scan.Token, figures bool) remark {
	if t.Text[0] == '[' || t.Text[0] == '(' && !isVariation(scan.Inside(t.Text), figures) {
		return remark{scan.Braced(scan.Inside(t.Text)), t.Line}
	}
	return remark{t.Text, t.Line}
}

func isVariation(text string, figures bool) bool {
	tokens, err := allTokens(text, 0, figures)
	return err != nil || scan.Count(tokens, scan.Point) > 0 && scan.Count(tokens, scan.Prose) == 0
}

// allTokens returns the tokens of a variation.
func allTokens(text string, line int, figures bool) ([]scan.Token, *Error) {
	var tokens []scan.Token
	for p := scan.NewPhraser(text, line); p.More(); {
		more, failure := p.Next()
		if failure != nil {
			return nil, scanFault(failure)
		}
		tokens = append(tokens, more...)
	}
	for i := range tokens {
		if figures && tokens[i].Kind == scan.Figure {
			tokens[i].Kind = scan.Point
		}
	}
	return tokens, nil
}

func (r *Record) addRemark(moves int, m remark) {
	if r.remarks == nil {
		r.remarks = map[int][]remark{}
	}
	r.remarks[moves] = append(r.remarks[moves], m)
}

func (r *Record) warn(warning *Error) { r.warnings = append(r.warnings, warning) }
