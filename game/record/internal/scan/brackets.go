package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const tagGap = `[\t\p{Zs}\p{Cf}]*`

var (
	quotedTagPattern = regexp.MustCompile(`^\[\s*(\w+)` + tagGap + `"((?:[^"\\\n]|\\.)*)"` + tagGap + `\]`)
	// A tag that was typed by hand may have curly quotes, or unescaped quotes inside its value.
	typedTagPattern = regexp.MustCompile(`^[\[［]\s*(\w+)` + tagGap + `["“„«＂](.*?)["”“»＂]` + tagGap + `[\]］]`)
	badTagPattern   = regexp.MustCompile(`^\[\s*(?:\w+\s*["“„]|(?:Event|Site|Date|White|Black|Result|Rules|Variant|FEN)\s)`)
	tagEscapes      = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// UnescapeTag removes PGN's backslashes from the value of a tag.
func UnescapeTag(value string) string { return tagEscapes.Replace(value) }

// scanSquareBrackets scans a tag, or a remark in square brackets that ends on the same line.
func (s *Scanner) scanSquareBrackets() *Failure {
	line, _, _ := strings.Cut(prefix(s.rest, maxTagBytes), "\n")
	_, opener := firstRune(line)
	found := quotedTagPattern.FindStringSubmatch(line)
	if found == nil {
		upToNext, _, _ := strings.Cut(line[opener:], line[:opener])
		found = typedTagPattern.FindStringSubmatch(line[:opener+len(upToNext)])
	}
	if found != nil {
		s.add(Token{Kind: Tag, Text: found[1], Value: UnescapeTag(found[2])})
		s.skip(len(found[0]))
		return nil
	}
	const longestRemark = 1024
	end := strings.IndexAny(prefix(line, longestRemark), "]］")
	switch {
	case len(s.tokens) == 0 && badTagPattern.MatchString(line) && (end < 0 || StatedIn(line[opener:end], nil).Kind == NoStatement):
		return &Failure{Problem: MalformedTag}
	case end < 0:
		s.take(Aside, "[")
	default:
		s.add(Token{Kind: Brackets, Text: "[" + line[opener:end] + "]", Value: line[opener:end]})
		_, closer := firstRune(line[end:])
		s.skip(end + closer)
	}
	return nil
}

// scanBrackets scans a comment in braces, or a text in round brackets.
func (s *Scanner) scanBrackets(open rune) *Failure {
	text := prefix(s.rest, maxBracketBytes)
	inside, length, err := measure(text, true)
	if err != nil && err.Problem == NeverClosed {
		inside, length, err = measure(text, false) // people also write "(good ; solid)"
	}
	last := len(s.tokens) - 1
	inProse := s.inCell || open == '(' && last >= 0 && s.tokens[last].Kind == Prose
	switch {
	case err != nil && (err.Problem != NeverClosed || !inProse):
		return err
	case err != nil, inProse && strings.Contains(inside, "\n\n"): // prose need not close its brackets
		s.take(Aside, string(open))
		return nil
	case open == '{':
		s.add(Token{Kind: Comment, Text: "{" + inside + "}", Value: inside})
	default:
		s.add(Token{Kind: Brackets, Text: "(" + inside + ")", Value: inside})
	}
	s.skip(length)
	return nil
}

// measure returns the contents of the brackets at the start of text, and the length including the brackets. If
// lineComments is true, a semicolon after a space hides the rest of its line, as in PGN.
func measure(text string, lineComments bool) (inside string, length int, failure *Failure) {
	open, opener := firstRune(text)
	isWide := opener > 1 // only full-width brackets are closed by full-width ones
	depth, inComment := 0, false
	for i := 0; i < len(text); {
		r, size := firstRune(text[i:])
		switch {
		case size > 1 && !isWide:
		case inComment:
			inComment = r != '}'
		case r == '{':
			inComment = true
		case r == ';' && lineComments && endsInSpace(text[:i]):
			line, _, _ := strings.Cut(text[i:], "\n")
			size = len(line)
		case r == '(':
			depth++
		case r == ')':
			depth--
		}
		if depth > maxNesting {
			return "", 0, &Failure{Problem: TooDeep}
		}
		if depth == 0 && !inComment {
			return text[opener:i], i + size, nil
		}
		i += size
	}
	if len(text) >= maxBracketBytes {
		return "", 0, &Failure{Problem: TooLong}
	}
	if inComment {
		open = '{'
	}
	return "", 0, &Failure{Problem: NeverClosed, Bracket: string(open)}
}

func endsInSpace(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsSpace(r)
}

// scanSemicolon scans a semicolon that stands alone. In PGN it starts a comment, but people also separate moves with it.
func (s *Scanner) scanSemicolon(size int) {
	comment, _, _ := strings.Cut(prefix(s.rest[size:], maxTagBytes), "\n")
	item, _, isList := strings.Cut(comment, ";")
	next := words(prefix(item, window))
	switch {
	case s.hasListed, len(next) == 0 && (isList || len(s.tokens) > 0):
		s.widenGap(size)
	case len(s.tokens) == 0, Has(next, Prose):
		s.add(Token{Kind: Comment, Text: ";" + comment, Value: strings.TrimSpace(comment)})
		s.skip(size + len(comment))
	case isList:
		s.hasListed = true
		s.widenGap(size)
	default: // only the move numbers can tell what is meant
		s.take(Prose, ";")
	}
}
