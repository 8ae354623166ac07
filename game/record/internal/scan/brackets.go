package scan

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

func (s *scanner) scanBrackets(open rune) *Failure {
	if open == '[' {
		return s.scanSquareBrackets()
	}
	text, length, err := bracketed(s.rest)
	afterProse := open == '(' && slices.ContainsFunc(s.tokens, func(t Token) bool { return t.Kind == Prose })
	switch {
	case err != nil && err.Problem != NeverClosed, err != nil && !afterProse && !s.inCell:
		return err
	case err != nil, afterProse && strings.Contains(text, "\n\n"): // prose need not close its brackets
		_, size := firstRune(s.rest)
		s.widenGap(size)
	default:
		s.add(Token{Kind: Remark, Text: text})
		s.skip(length)
	}
	return nil
}

func (s *scanner) scanSquareBrackets() *Failure {
	line, _, _ := strings.Cut(Prefix(s.rest, MaxTagBytes), "\n")
	for _, pattern := range []*regexp.Regexp{quotedTagPattern, typedTagPattern} {
		if found := pattern.FindStringSubmatch(line); found != nil {
			s.add(Token{Kind: Tag, Text: found[1], Value: unescapeTag.Replace(found[2])})
			s.skip(len(found[0]))
			return nil
		}
	}
	_, size := firstRune(line)
	end := strings.IndexAny(line, "]］")
	switch {
	case len(s.tokens) == 0 && badTagPattern.MatchString(line) && (end < 0 || StatedIn(line[size:end], nil).Kind == NoStatement):
		return &Failure{Problem: MalformedTag}
	case end < 0:
		s.widenGap(size)
	default:
		s.add(Token{Kind: Remark, Text: "[" + line[size:end] + "]"})
		_, closing := firstRune(line[end:])
		s.skip(end + closing)
	}
	return nil
}

// bracketed returns the comment or the variation that a text starts with, and its length as written.
func bracketed(text string) (string, int, *Failure) {
	text = Prefix(text, MaxGameBytes)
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

func measure(text string, semicolons bool) (string, int, *Failure) {
	var out strings.Builder
	for depth, i := 0, 0; i < len(text); {
		r, size := firstRune(text[i:])
		piece := text[i : i+size]
		switch {
		case r == '{':
			end := strings.IndexAny(text[i:], closers(size))
			if end < 0 {
				return "", 0, unclosed(text, "{")
			}
			_, closing := firstRune(text[i+end:])
			piece, size = "{"+text[i+size:i+end]+"}", end+closing
		case r == ';' && semicolons:
			line, _, _ := strings.Cut(text[i+size:], "\n")
			piece, size = Braced(line), size+len(line)
		case r == '(':
			piece = "("
			depth++
		case r == ')':
			piece = ")"
			depth--
		}
		if depth > MaxNesting {
			return "", 0, &Failure{Problem: TooDeep}
		}
		out.WriteString(piece)
		i += size
		if depth == 0 {
			return out.String(), i, nil
		}
	}
	return "", 0, unclosed(text, "(")
}

// closers keeps a full-width brace inside a plain comment from ending it.
func closers(openerSize int) string {
	if openerSize == 1 {
		return "}"
	}
	return "}｝"
}

func unclosed(text, bracket string) *Failure {
	if len(text) >= MaxGameBytes {
		return &Failure{Problem: TooLong}
	}
	return &Failure{Problem: NeverClosed, Bracket: bracket}
}

// closesAgain reports whether a bracket that nothing opened soon follows.
func closesAgain(text string) bool {
	game, _, _ := strings.Cut(Prefix(text, 4096), "\n[")
	_, _, err := measure("("+notClosingPattern.ReplaceAllString(game, ""), false)
	return err == nil
}

// scanSemicolon tells a list of moves from a comment.
func (s *scanner) scanSemicolon(size int) {
	rest, _, _ := strings.Cut(Prefix(s.rest[size:], MaxGameBytes), "\n")
	item, _, more := strings.Cut(rest, ";")
	moves, listed := 0, false
	for _, t := range s.tokens {
		listed = listed || strings.Contains(t.Gap, ";")
		if t.Kind == Point && (t.Gap != "" && t.Gap != "-" || moves == 0) {
			moves++
		}
	}
	next := Cell(Prefix(item, window))
	switch {
	case s.inCell, listed, len(s.tokens) > 0 && s.gap == "" && !strings.HasPrefix(rest, " "), len(s.tokens) > 0 && (len(next) == 0 || next[0].Kind == Number && s.gap == ""):
		s.widenGap(size)
	case len(s.tokens) == 0, Count(next, Prose) > 0:
		s.add(Token{Kind: Remark, Text: Braced(rest), Value: ";"})
		s.skip(size + len(rest))
	case more, moves <= 1 && s.gap == "":
		s.widenGap(size)
	default: // only the game's numbers can tell
		s.take(Prose, ";")
	}
}
