package record

import (
	"slices"
	"strings"
)

// remark is a comment, a mark or a variation, ready to be written again.
type remark struct {
	text string
	line int
}

// addText keeps what was written after some moves and is no move: each line of prose as one comment.
func (r *Record) addText(tokens []token, moves int) {
	for len(tokens) > 0 {
		t, length := tokens[0], 1
		switch {
		case t.kind == remarkToken:
			r.addRemark(moves, asRemark(t, r.figures))
		case t.kind != resultToken || t.led:
			for length < len(tokens) && tokens[length].line == t.line && tokens[length].kind != resultToken &&
				(tokens[length].kind != remarkToken || tokens[length].text[0] != '{') {
				length++
			}
			r.addProse(tokens[:length], moves)
		}
		tokens = tokens[length:]
	}
}

func (r *Record) addProse(line []token, moves int) {
	if count(line, fillerToken)+count(line, remarkToken) == len(line) {
		r.addText(slices.DeleteFunc(slices.Clone(line), func(t token) bool { return t.kind == fillerToken }), moves)
		return
	}
	if text := strings.TrimLeft(written(line), "#/; "); text != "" {
		r.addRemark(moves, remark{braced(text), line[0].line})
	}
	if i := slices.IndexFunc(line, func(t token) bool { return t.named || t.kind == pointToken }); i >= 0 {
		kind := TakenForRemark
		if moves == 0 {
			kind = TakenForTitle
		}
		r.warn(fault(kind, line[i].line, line[i].text, "%s is taken for part of a remark, and is not played", line[i].text))
	}
}

// asRemark makes a comment of brackets that hold no variation.
func asRemark(t token, figures bool) remark {
	if t.text[0] == '[' || t.text[0] == '(' && !isVariation(inside(t.text), figures) {
		return remark{braced(inside(t.text)), t.line}
	}
	return remark{t.text, t.line}
}

func isVariation(text string, figures bool) bool {
	tokens, err := allTokens(text, 0, figures)
	return err != nil || count(tokens, pointToken) > 0 && count(tokens, proseToken) == 0
}

// allTokens returns the tokens of a variation.
func allTokens(text string, line int, figures bool) ([]token, *Error) {
	var tokens []token
	for p := newPhraser(text, line); p.rest != ""; {
		more, err := p.next()
		if err != nil {
			return nil, err
		}
		tokens = append(tokens, more...)
	}
	for i := range tokens {
		if figures && tokens[i].kind == figureToken {
			tokens[i].kind = pointToken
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
