package record

import (
	"regexp"
	"slices"
	"strings"
)

const tagGap = `[\t\p{Zs}\p{Cf}]*`

var (
	quotedTagPattern = regexp.MustCompile(`^\[\s*(\w+)` + tagGap + `"((?:[^"\\\n]|\\.)*)"` + tagGap + `\]`)
	// A tag that was typed may have curly quotes, or bare ones inside.
	typedTagPattern = regexp.MustCompile(`^[\[［]\s*(\w+)` + tagGap + `["“„«＂](.*?)["”“»＂]` + tagGap + `[\]］]`)
	badTagPattern   = regexp.MustCompile(`^\[\s*(?:\w+\s*["“„]|(?:Event|Site|Date|White|Black|Result|Rules|Variant|FEN)\s)`)
	unescapeTag     = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
	// notClosingPattern finds the brackets that close nothing: those of move numbers and smileys.
	notClosingPattern = regexp.MustCompile(`\s(?:\d+|[:;]-?)\)`)
)

func (s *scanner) scanBrackets(open rune) *Error {
	if open == '[' {
		return s.scanSquareBrackets()
	}
	text, length, err := bracketed(s.rest)
	afterProse := open == '(' && slices.ContainsFunc(s.tokens, func(t token) bool { return t.kind == proseToken })
	switch {
	case err != nil && err.Fault == PastLimit, err != nil && !afterProse && !s.inCell:
		return err
	case err != nil, afterProse && strings.Contains(text, "\n\n"): // prose need not close its brackets
		_, size := firstRune(s.rest)
		s.widenGap(size)
	default:
		s.add(token{kind: remarkToken, text: text})
		s.skip(length)
	}
	return nil
}

func (s *scanner) scanSquareBrackets() *Error {
	line, _, _ := strings.Cut(prefix(s.rest, maxTagBytes), "\n")
	for _, pattern := range []*regexp.Regexp{quotedTagPattern, typedTagPattern} {
		if found := pattern.FindStringSubmatch(line); found != nil {
			s.add(token{kind: tagToken, text: found[1], value: unescapeTag.Replace(found[2])})
			s.skip(len(found[0]))
			return nil
		}
	}
	_, size := firstRune(line)
	end := strings.IndexAny(line, "]］")
	switch {
	case len(s.tokens) == 0 && badTagPattern.MatchString(line) && (end < 0 || statedIn(line[size:end], nil).kind == noStatement):
		return fault(BadTag, 0, "", `a tag is written [Name "value"], on one line of at most %d bytes`, maxTagBytes)
	case end < 0:
		s.widenGap(size)
	default:
		s.add(token{kind: remarkToken, text: "[" + line[size:end] + "]"})
		_, closing := firstRune(line[end:])
		s.skip(end + closing)
	}
	return nil
}

// bracketed returns the comment or the variation that a text starts with, and its length as written.
func bracketed(text string) (string, int, *Error) {
	text = prefix(text, maxGameBytes)
	plain, length, err := measure(text, false)
	if text[0] == '{' || err == nil && (!strings.Contains(plain, ";") || !closesAgain(text[length:])) {
		return plain, length, err
	}
	// By PGN, a semicolon hides the rest of its line. But people also write "(good; solid)".
	if commented, length, err := measure(text, true); err == nil {
		return commented, length, nil
	}
	return plain, length, err
}

func measure(text string, semicolons bool) (string, int, *Error) {
	var out strings.Builder
	for depth, i := 0, 0; i < len(text); {
		r, size := firstRune(text[i:])
		piece := text[i : i+size]
		switch {
		case r == '{':
			end := strings.IndexAny(text[i:], closers(size))
			if end < 0 {
				return "", 0, unclosed(text, "{", "a comment")
			}
			_, closing := firstRune(text[i+end:])
			piece, size = "{"+text[i+size:i+end]+"}", end+closing
		case r == ';' && semicolons:
			line, _, _ := strings.Cut(text[i+size:], "\n")
			piece, size = braced(line), size+len(line)
		case r == '(':
			piece = "("
			depth++
		case r == ')':
			piece = ")"
			depth--
		}
		if depth > maxNesting {
			return "", 0, fault(PastLimit, 0, "", "variations are limited to %d within one another", maxNesting)
		}
		out.WriteString(piece)
		i += size
		if depth == 0 {
			return out.String(), i, nil
		}
	}
	return "", 0, unclosed(text, "(", "a variation")
}

// closers keeps a full-width brace inside a plain comment from ending it.
func closers(openerSize int) string {
	if openerSize == 1 {
		return "}"
	}
	return "}｝"
}

func unclosed(text, bracket, what string) *Error {
	if len(text) >= maxGameBytes {
		return gameTooLong(0)
	}
	return fault(Unclosed, 0, bracket, "%s opens with %s and is never closed", what, bracket)
}

// closesAgain reports whether a bracket that nothing opened soon follows.
func closesAgain(text string) bool {
	game, _, _ := strings.Cut(prefix(text, 4096), "\n[")
	_, _, err := measure("("+notClosingPattern.ReplaceAllString(game, ""), false)
	return err == nil
}

// scanSemicolon tells a list of moves from a comment.
func (s *scanner) scanSemicolon(size int) {
	rest, _, _ := strings.Cut(prefix(s.rest[size:], maxGameBytes), "\n")
	item, _, more := strings.Cut(rest, ";")
	moves, listed := 0, false
	for _, t := range s.tokens {
		listed = listed || strings.Contains(t.gap, ";")
		if t.kind == pointToken && (t.gap != "" && t.gap != "-" || moves == 0) {
			moves++
		}
	}
	next := lexCell(prefix(item, window))
	switch {
	case s.inCell, listed, len(s.tokens) > 0 && s.gap == "" && !strings.HasPrefix(rest, " "), len(s.tokens) > 0 && (len(next) == 0 || next[0].kind == numberToken && s.gap == ""):
		s.widenGap(size)
	case len(s.tokens) == 0, count(next, proseToken) > 0:
		s.add(token{kind: remarkToken, text: braced(rest), value: ";"})
		s.skip(size + len(rest))
	case more, moves <= 1 && s.gap == "":
		s.widenGap(size)
	default: // only the game's numbers can tell
		s.take(proseToken, ";")
	}
}
