package record

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	tagToken    tokenKind = iota // text is the name
	remarkToken                  // a comment, a mark or a variation, ready to be written again
	resultToken
	moveToken // or any other word, which will fail to be one
)

type token struct {
	kind        tokenKind
	text, value string
	line        int
}

// scanner cuts the text of a file into tokens. Move numbers are dropped: the moves themselves say whose turn it is.
type scanner struct {
	rest string
	line int
}

const (
	gap   = `[\t\p{Zs}]*`
	dash  = `[\p{Pd}−]`
	point = `(?:[a-wA-W]\d|\d{1,2})`
)

var (
	tagPattern    = regexp.MustCompile(`^\[\s*(\w+)` + gap + `["“„](.*?)["”“]` + gap + `\]`)
	quotedPattern = regexp.MustCompile(`^\[\s*(\w+)` + gap + `"((?:[^"\\\n]|\\.)*)"` + gap + `\]`)
	resultPattern = regexp.MustCompile(`^(?:\*|(?:1` + dash + `0|0` + dash + `1|1/2` + dash + `1/2)\b|½` + dash + `½)`)
	numberPattern = regexp.MustCompile(`^(?:\d+` + gap + `[.)…:]|[.…])[.…]*`)
	markPattern   = regexp.MustCompile(`^(?:[!?]+|\$\d+)`)
	// A move may have spaces round its signs, as in "F6 X D2" and UCI's "a7 xa1".
	movePattern = regexp.MustCompile(`^` + point + `(?:` + gap + dash + gap + point + `|[a-gA-G]\d)?` +
		`(?:\s*[xX×✕]` + gap + point + `)*\b`)
	wordPattern = regexp.MustCompile(`\pL{3}|[^\P{L}a-gA-GxX]`)
	unescapeTag = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// next returns the next token, or false at the end of the text.
func (s *scanner) next() (token, bool, *Error) {
	for {
		s.skipSeparators()
		if s.rest == "" {
			return token{}, false, nil
		}
		if number := s.match(numberPattern); number != "" {
			s.skip(len(number))
			continue
		}
		if s.partsMoves() {
			s.skip(1)
			continue
		}
		t, length, err := s.peek()
		if err != nil {
			err.Line = s.line
			return t, false, err
		}
		t.line = s.line
		s.skip(length)
		return t, true, nil
	}
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",|\"\ufeff", r) }

// partsMoves tells a semicolon in a list of moves from one that starts a comment, which has words.
func (s *scanner) partsMoves() bool {
	line, _, _ := strings.Cut(s.window(64), "\n")
	return s.rest[0] == ';' && !wordPattern.MatchString(line)
}

func (s *scanner) skipSeparators() {
	s.skip(len(s.rest) - len(strings.TrimLeftFunc(s.rest, isSeparator)))
}

func (s *scanner) skip(length int) {
	s.line += strings.Count(s.rest[:length], "\n")
	s.rest = s.rest[length:]
}

// window keeps the work for one token from growing with the length of the file.
func (s *scanner) window(length int) string { return s.rest[:min(len(s.rest), length)] }

func (s *scanner) match(pattern *regexp.Regexp) string { return pattern.FindString(s.window(64)) }

func (s *scanner) peek() (t token, length int, err *Error) {
	switch s.rest[0] {
	case '[':
		return s.peekTag()
	case '{', '(':
		length, err = bracketLength(s.rest)
		return token{kind: remarkToken, text: s.rest[:length]}, length, err
	case ';':
		line, _, _ := strings.Cut(s.rest, "\n")
		return comment(line[1:]), len(line), nil
	}
	if mark := s.match(markPattern); mark != "" {
		return token{kind: remarkToken, text: mark}, len(mark), nil
	}
	if result := s.match(resultPattern); result != "" {
		return token{kind: resultToken, text: plainResult(result)}, len(result), nil
	}
	word := s.match(movePattern)
	if word == "" {
		word = s.window(40)
		if end := strings.IndexFunc(word, isSeparator); end > 0 {
			word = word[:end]
		}
		for !utf8.ValidString(word) {
			word = word[:len(word)-1]
		}
	}
	return token{kind: moveToken, text: word}, len(word), nil
}

func comment(text string) token {
	return token{kind: remarkToken, text: "{" + strings.ReplaceAll(strings.TrimSpace(text), "}", ")") + "}"}
}

func plainResult(text string) string {
	return strings.ReplaceAll(strings.Map(plainRune, text), "½", "1/2")
}

func (s *scanner) peekTag() (token, int, *Error) {
	const longestTag = 4096
	line, _, _ := strings.Cut(s.window(longestTag), "\n")
	// The second pattern is for tags that were typed, with curly quotes or bare ones inside.
	for _, pattern := range []*regexp.Regexp{quotedPattern, tagPattern} {
		if found := pattern.FindStringSubmatch(line); found != nil {
			return token{kind: tagToken, text: found[1], value: unescapeTag.Replace(found[2])}, len(found[0]), nil
		}
	}
	return token{}, 0, fault(BadTag, 0, "", `a tag is written [Name "value"], on one line of at most %d bytes`, longestTag)
}

// bracketLength measures the comment or the variation that text starts with.
func bracketLength(text string) (int, *Error) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			end := strings.IndexByte(text[i:], '}')
			if end < 0 {
				return 0, fault(Unclosed, 0, "{", "a comment opens with { and is never closed")
			}
			i += end
		case '(':
			depth++
			if depth > maxNesting {
				return 0, fault(PastLimit, 0, "", "variations are limited to %d within one another", maxNesting)
			}
		case ')':
			depth--
		}
		if depth == 0 {
			return i + 1, nil
		}
	}
	return 0, fault(Unclosed, 0, "(", "a variation opens with ( and is never closed")
}
