// Package scan cuts a text into the tokens of a game's record, and makes out its phrases. It knows no rules.
package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scanner cuts a text into tokens, a line at a time.
type scanner struct {
	rest            string
	line, paragraph int
	// inCell is true in a table's cell, where no bracket reaches beyond the cell and no semicolon starts a comment.
	inCell  bool
	midLine bool
	columns columns
	swapped bool // a table has had Black's move before White's

	tokens []Token // of this line
	gap    string
}

// These are matched against folded text.
var (
	scorePattern = regexp.MustCompile(`^(?:(1 ?[-:] ?0)|(0 ?[-:] ?1)|(?:1/2|½|0[.,]5) ?[-:/] ?(?:1/2|½|0[.,]5)|½)(?:$|[^\pL\d.:/-]|[.:/-](?:$|\D))`)
	asidePattern = regexp.MustCompile(`^(?:\d{1,4}\.\d\d?\.\d{2,4}|\d\d?\. \d\d?\. \d{4}|\d{1,4}/\d\d?/\d{1,4}|\d{1,4}-\d\d?-\d{2,4}|\d{4}\.\d\d?\.\d\d?|` +
		`\d\d?(?::\d\d){1,2}(?:[.,]\d+)?|\d+(?:[.,]\d+)? ?(?:s|secs?|min)|0[.,]\d+)\b`)
	signedPattern = regexp.MustCompile(`^[-+]\d+[.,]\d+`)
	numberPattern = regexp.MustCompile(`^(\d{1,5})(?: ?[.):…]|[abw][.):])((?: ?[.…])*)`)
	smileyPattern = regexp.MustCompile(`^[:;]-?[()]+(?:\s|$)`)
	markPattern   = regexp.MustCompile(`^(?:[!?]+|\$\d+)`)
	markupPattern = regexp.MustCompile(`^(?:\[/?(?:[biusx* ]|code|quote|url|list|colou?r|size|font|t[rdh]|table|pre|spoiler|cent[er]{2}|li|ol)(?:=[^\]]*)?\]|` +
		`</?[a-z]+[1-6]?(?: [^<>]*)?/?>|&(?:gt|lt|nbsp|amp|quot);)`)
	addressPattern = regexp.MustCompile(`^(?:https?://|www\.|[\w.+-]+@\w)\S*`)

	// Some mail programs put a name before the > of a quotation. A wiki starts and ends a table with a brace.
	citerPattern     = regexp.MustCompile(`^(?:[ >]*\pL{2,12}> )+`)
	wikiTablePattern = regexp.MustCompile(`^(?:\{\||\|\})`)

	movePattern = regexp.MustCompile(`^(?:(?:[a-w]\d){0,2}(?:x[a-w]\d)*|\d\d?(?:x\d\d?)*|(?:x\d\d?)+)x?$`)
	partPattern = regexp.MustCompile(`x|[a-w]\d|\d+`)
	slipPattern = regexp.MustCompile(`^(?:\pL{0,2}[a-g]\d.{0,4}|\d[a-g]|[a-g]x[a-g]\d)$`)
)

// cyrillic has the letters that look like files.
var cyrillic = strings.NewReplacer("а", "a", "с", "c", "е", "e")

const window = 64

// nextLine returns the tokens of a line, which last until the next call. A tag also ends one, as does great length.
func (s *scanner) nextLine() ([]Token, *Failure) {
	const mostTokens = 4096
	s.tokens, s.gap = s.tokens[:0], ""
	if !s.midLine && !s.inCell && s.scanWholeLine() {
		if s.swapped {
			return nil, &Failure{Problem: SwappedColumns, Line: s.line - 1}
		}
		return s.tokens, nil
	}
	if !s.midLine && !s.inCell {
		s.widenGap(len(citerPattern.FindString(Prefix(s.rest, window))))
	}
	s.midLine = true
	for s.skipGap(); s.rest != ""; s.skipGap() {
		if s.rest[0] == '\n' {
			s.endLine()
			break
		}
		if len(s.tokens) >= mostTokens && s.gap == " " {
			break
		}
		if err := s.scanToken(); err != nil {
			err.Line = s.line
			return nil, err
		}
		if last := len(s.tokens) - 1; last >= 0 && s.tokens[last].Kind == Tag {
			break
		}
	}
	return s.tokens, nil
}

// scanWholeLine takes a line that is empty, escaped or in a table.
func (s *scanner) scanWholeLine() bool {
	const longestRow = 64 << 10
	line, _, _ := strings.Cut(Prefix(s.rest, longestRow), "\n")
	switch {
	case len(line) >= longestRow:
		return false
	case strings.TrimFunc(line, func(r rune) bool { return r == '>' || foldRune(r) <= ' ' }) == "":
		s.paragraph++
	case wikiTablePattern.MatchString(line):
	case line[0] == '%':
		s.add(Token{Kind: Remark, Text: Braced(line[1:])})
	case !s.scanRow(line):
		return false
	}
	s.rest = s.rest[len(line):]
	s.endLine()
	return true
}

func (s *scanner) endLine() {
	s.rest, s.midLine = strings.TrimPrefix(s.rest, "\n"), false
	s.line++
}

func (s *scanner) add(t Token) {
	t.Gap, t.Line, t.Paragraph, s.gap = s.gap, s.line, s.paragraph, ""
	s.tokens = append(s.tokens, t)
}

func (s *scanner) skip(length int) {
	s.line += strings.Count(s.rest[:length], "\n")
	s.rest = s.rest[length:]
}

// take adds the token whose folded text comes next.
func (s *scanner) take(kind Kind, folded string) *Token {
	length := writtenLength(s.rest, folded)
	s.add(Token{Kind: kind, Text: s.rest[:length], Value: folded})
	s.skip(length)
	return &s.tokens[len(s.tokens)-1]
}

func (s *scanner) widenGap(length int) {
	s.gap += s.rest[:length]
	s.rest = s.rest[length:]
}

// IsWordRune reports whether a rune can be part of a word.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

// skipGap passes the spaces and signs that start no token.
func (s *scanner) skipGap() {
	length := 0
	for length < len(s.rest) {
		r, size := firstRune(s.rest[length:])
		if IsWordRune(r) || r > 0 && strings.ContainsRune("\n[{(<&;:!?$*#+-/@", r) && s.startsToken(length, r) {
			break
		}
		length += size
	}
	s.widenGap(length)
}

func (s *scanner) startsToken(at int, r rune) bool {
	text := Prefix(s.rest[at:], window)
	spaced := at == 0 && len(s.tokens) == 0 || at > 0 && s.rest[at-1] <= ' '
	switch r {
	case '*', '@':
		return startsFEN(text) || r == '*' && spaced && s.isOpenResult(text)
	case '#', '/':
		return spaced && startsLineComment(text)
	case '+', '-':
		return spaced && len(text) > 1 && text[1] <= '9' && signedPattern.MatchString(text)
	case ':':
		return spaced && smileyPattern.MatchString(text)
	case '<', '&':
		return markupPattern.MatchString(Fold(text))
	case '$':
		return markPattern.MatchString(text)
	}
	return true
}

var (
	openResultPattern  = regexp.MustCompile(`^\*[ \t]*(?:$|[\n\[{;]|1\.)`)
	lineCommentPattern = regexp.MustCompile(`^(?:#+ |//) *\pL`)
)

// isOpenResult tells PGN's star from a bullet, or the sign for a mill.
func (s *scanner) isOpenResult(text string) bool {
	isBullet := len(s.tokens) == 0 && strings.HasPrefix(strings.TrimLeft(text[1:], " \t"), "1")
	return !isBullet && openResultPattern.MatchString(text)
}

func startsLineComment(text string) bool { return lineCommentPattern.MatchString(text) }

func (s *scanner) scanToken() *Failure {
	text := Prefix(s.rest, window)
	r, size := firstRune(text)
	switch {
	case s.scanPosition():
	case r == '*':
		s.take(Result, "*")
	case r == '#' || r == '/':
		s.take(Prose, string(r))
	case r == '+' || r == '-':
		s.take(Aside, signedPattern.FindString(Fold(text)))
	case (r == ':' || r == ';') && smileyPattern.MatchString(text):
		s.take(Aside, strings.TrimSpace(smileyPattern.FindString(text)))
	case r == ';':
		s.scanSemicolon(size)
	case r == '!' || r == '?' || r == '$':
		mark := s.take(Remark, markPattern.FindString(Fold(text)))
		mark.Text = mark.Value
	case (r == '[' || r == '<' || r == '&') && markupPattern.MatchString(Fold(text)):
		s.skip(writtenLength(s.rest, markupPattern.FindString(Fold(text))))
		s.gap += " "
	case r == '[' || r == '{' || r == '(':
		return s.scanBrackets(r)
	case unicode.IsNumber(r) && s.scanNumber(text):
	default:
		s.scanWord()
	}
	return nil
}

func (s *scanner) scanNumber(text string) bool {
	// Most are as in "12. a1", and need no pattern.
	if digits, rest, _ := strings.Cut(text, ". "); len(digits) <= 3 && strings.TrimLeft(digits, "0123456789") == "" && rest >= "a" && rest < "h" {
		s.take(Number, text[:len(digits)+1]).Value = digits
		return true
	}
	folded := Fold(text)
	if score := scorePattern.FindStringSubmatch(folded); score != nil {
		result, text := "1/2-1/2", strings.TrimRightFunc(score[0], func(r rune) bool { return !unicode.IsNumber(r) })
		if score[1] != "" {
			result, text = "1-0", score[1]
		} else if score[2] != "" {
			result, text = "0-1", score[2]
		}
		s.take(Result, text).Value = result
		return true
	}
	if aside := asidePattern.FindString(folded); aside != "" {
		s.take(Aside, aside)
		return true
	}
	if number := numberPattern.FindStringSubmatch(folded); number != nil {
		t := s.take(Number, number[0])
		dots := strings.Count(number[0], ".") + 3*strings.Count(number[0], "…")
		t.Value, t.Second = number[1], dots >= 2 && dots <= 4 // more are a leader, which only fills the line
		return true
	}
	return false
}

func (s *scanner) scanWord() {
	length := strings.IndexFunc(s.rest, func(r rune) bool { return foldRune(r) >= 0 && !IsWordRune(foldRune(r)) })
	if length < 0 {
		length = len(s.rest)
	}
	word := Fold(s.rest[:length])
	if len(word) != utf8.RuneCountInString(word) && movePattern.MatchString(cyrillic.Replace(word)) {
		word = cyrillic.Replace(word)
	}
	if length < len(s.rest) && strings.ContainsRune(":.@_", rune(s.rest[length])) {
		if address := addressPattern.FindString(Prefix(s.rest, 2048)); address != "" {
			s.take(Prose, Fold(address))
			return
		}
	}
	switch digits := len(word) - len(strings.TrimLeft(word, "0123456789")); {
	case IsPointName(word) && word[0] != 'x':
		s.take(Point, word)
	case digits == len(word):
		s.take(Figure, word)
	case !strings.ContainsAny(word, "0123456789"):
		s.takeWord(word)
	case movePattern.MatchString(word):
		s.takeParts(word)
	case digits > 0 && movePattern.MatchString(word[digits:]): // "1d6"
		s.take(Figure, word[:digits])
	case slipPattern.MatchString(word):
		s.take(Point, word)
	default:
		s.takeWord(word)
	}
}

func (s *scanner) takeWord(word string) {
	kind, class := Prose, Vocabulary[word]
	if class.Is(fillerWord) {
		kind = Filler
	}
	s.take(kind, word).Class = class
}

func (s *scanner) takeParts(move string) {
	for _, part := range partPattern.FindAllString(move, -1) {
		switch {
		case part == "x":
			s.takeWord(part)
		case IsPointName(part):
			s.take(Point, part)
		default:
			s.take(Figure, part)
		}
	}
}
