// Package scan cuts any text into points, numbers, remarks and words, for the loose reader. It knows no rules.
package scan

import (
	"regexp"
	"strings"
	"unicode"
)

// Scanner cuts a text into tokens, a line at a time.
type Scanner struct {
	rest            string
	line, paragraph int
	midLine         bool
	inCell          bool // in a table's cell no bracket needs closing, and no semicolon starts a comment
	table           table
	open            Joint // the joint that the words since the last point have announced, even on an earlier line

	tokens    []Token // of this line
	gap       string
	hasListed bool // semicolons separate the moves of this line
}

// New returns a scanner for a text that starts on the given line of its file.
func New(text string, line int) *Scanner { return &Scanner{rest: text, line: line} }

// More reports whether any text is left.
func (s *Scanner) More() bool { return s.rest != "" }

// NextLine returns the tokens of the next line, which are valid until the next call. A tag also ends a line.
func (s *Scanner) NextLine() ([]Token, *Failure) {
	quoted := strings.HasPrefix(strings.TrimLeft(prefix(s.rest, window), " "), ">")
	if err := s.scanLine(); err != nil {
		return nil, err
	}
	if len(s.tokens) > 0 {
		s.describe(s.tokens, quoted)
	}
	return s.tokens, nil
}

// Inside returns the tokens inside brackets, or nil if the text there cannot be scanned.
func (t Token) Inside() (tokens []Token) {
	for s := New(t.Value, t.Line); s.More(); {
		more, err := s.NextLine()
		if err != nil {
			return nil
		}
		tokens = append(tokens, more...)
	}
	return tokens
}

// words returns the tokens of a cell or a clause, without working out how they relate to each other.
func words(text string) (tokens []Token) {
	for s := (Scanner{rest: text, inCell: true}); s.More(); {
		if s.scanLine() != nil {
			return []Token{{Kind: Prose, Text: text}}
		}
		tokens = append(tokens, s.tokens...)
	}
	return tokens
}

// window is how far a pattern looks ahead.
const window = 64

var (
	// Some mail programs put a name before the > of a quotation. A wiki starts and ends a table with a brace.
	citerPattern     = regexp.MustCompile(`^(?:[ >]*\pL{2,12}> )+`)
	wikiTablePattern = regexp.MustCompile(`^(?:\{\||\|\})`)
)

func (s *Scanner) scanLine() *Failure {
	s.tokens, s.gap, s.hasListed = s.tokens[:0], "", false
	if !s.midLine && !s.inCell {
		if taken, err := s.scanWholeLine(); taken {
			return err
		}
		s.widenGap(len(citerPattern.FindString(prefix(s.rest, window))))
	}
	steps := 0
	for s.skipGap(); s.rest != "" && s.rest[0] != '\n'; s.skipGap() {
		steps++
		if steps > maxLineTokens {
			return &Failure{Problem: TooLong, Line: s.line}
		}
		if err := s.scanToken(); err != nil {
			err.Line = s.line
			return err
		}
		if last := len(s.tokens) - 1; last >= 0 && s.tokens[last].Kind == Tag {
			s.midLine = true
			return nil
		}
	}
	s.endLine()
	return nil
}

// scanWholeLine scans a PGN escape line or a row of a table, and reports whether the next line was either.
func (s *Scanner) scanWholeLine() (bool, *Failure) {
	const longestRow = 64 << 10
	line, _, _ := strings.Cut(prefix(s.rest, longestRow), "\n")
	switch {
	case len(line) >= longestRow || line == "":
		return false, nil
	case wikiTablePattern.MatchString(line):
	case line[0] == '%':
		s.add(Token{Kind: Comment, Text: line, Value: strings.TrimSpace(line[1:])})
	case !s.scanRow(line):
		return false, nil
	case s.table.swapped:
		return true, &Failure{Problem: SwappedColumns, Line: s.line}
	}
	s.rest = s.rest[len(line):]
	s.endLine()
	return true, nil
}

// endLine starts a new paragraph after a line that is empty, or holds only signs such as a code fence.
func (s *Scanner) endLine() {
	if len(s.tokens) == 0 && !s.midLine {
		s.paragraph++
	}
	s.rest, s.midLine = strings.TrimPrefix(s.rest, "\n"), false
	s.line++
}

func (s *Scanner) add(t Token) {
	t.Gap, t.Line, t.Paragraph, s.gap = s.gap, s.line, s.paragraph, ""
	s.tokens = append(s.tokens, t)
}

func (s *Scanner) skip(length int) {
	s.line += strings.Count(s.rest[:length], "\n")
	s.rest = s.rest[length:]
}

// take consumes the text that folds to folded, and adds it as a token.
func (s *Scanner) take(kind Kind, folded string) *Token {
	length := writtenLength(s.rest, folded)
	s.add(Token{Kind: kind, Text: s.rest[:length], Value: folded})
	s.skip(length)
	return &s.tokens[len(s.tokens)-1]
}

// widenGap moves length bytes of the text into the gap. Only the end of a very long gap is kept, so that this stays cheap.
func (s *Scanner) widenGap(length int) {
	const longestGap = 1024
	if len(s.gap) > longestGap {
		s.gap = " "
	}
	s.gap += s.rest[:length]
	s.rest = s.rest[length:]
}

// skipGap skips the spaces and signs that cannot start a token.
func (s *Scanner) skipGap() {
	length := strings.IndexFunc(s.rest, func(r rune) bool {
		r = foldRune(r)
		return IsWordRune(r) || r > 0 && strings.ContainsRune("\n\x1b[{(<&;:!?$*#+-/@", r)
	})
	if length < 0 {
		length = len(s.rest)
	}
	s.widenGap(length)
}

// IsWordRune reports whether a rune can be part of a word.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r) }

// These are matched against folded text.
var (
	markPattern   = regexp.MustCompile(`^(?:[!?]+|\$\d+)`)
	markupPattern = regexp.MustCompile(`^(?:\[/?(?:[biusx* ]|code|quote|url|list|colou?r|size|font|t[rdh]|table|pre|spoiler|cent[er]{2}|li|ol)(?:=[^\]]*)?\]|` +
		`</?[a-z]+[1-6]?(?: [^<>]*)?/?>|&(?:gt|lt|nbsp|amp|quot);|\x1b\[[\d;]*m)`)
	// A smiley or an engine's score is an aside, if it stands alone.
	signAsidePattern   = regexp.MustCompile(`^(?:[:;]-?[()]+\B|[-+]\d+[.,]\d+)`)
	lineCommentPattern = regexp.MustCompile(`^(?:#+ |//) *\pL`)
	openResultPattern  = regexp.MustCompile(`^\*[ \t]*(?:$|[\n\[{;]|1\.)`)
)

// scanToken scans the token that starts at a word or a sign. A sign that starts no token joins the gap.
func (s *Scanner) scanToken() *Failure {
	text := Fold(prefix(s.rest, window))
	r, size := firstRune(s.rest)
	standsAlone := len(s.tokens) == 0 && s.gap == "" || endsInSpace(s.gap)
	switch {
	case s.scanPosition():
	case unicode.IsNumber(r) && s.scanNumber(text):
	case IsWordRune(r):
		s.scanWord()
	case markupPattern.MatchString(text):
		s.skip(writtenLength(s.rest, markupPattern.FindString(text)))
		s.gap += " "
	case markPattern.MatchString(text):
		s.take(Mark, markPattern.FindString(text))
	case r == '[':
		return s.scanSquareBrackets()
	case r == '{' || r == '(':
		return s.scanBrackets(r)
	case !standsAlone: // a ruled line such as ------ is skipped in one step
		s.widenGap(max(size, len(s.rest)-len(strings.TrimLeft(s.rest, s.rest[:size]))))
	case signAsidePattern.MatchString(text):
		s.take(Aside, signAsidePattern.FindString(text))
	case lineCommentPattern.MatchString(text):
		s.take(Prose, string(r))
	case r == ';' && !s.inCell:
		s.scanSemicolon(size)
	case s.isOpenResult(text):
		s.take(Result, "*")
	default:
		s.widenGap(size)
	}
	return nil
}

// isOpenResult reports whether a star is PGN's result for an unfinished game, and not a bullet or the sign for a mill.
func (s *Scanner) isOpenResult(text string) bool {
	isBullet := len(s.tokens) == 0 && strings.HasPrefix(strings.TrimLeft(text[1:], " \t"), "1")
	return !isBullet && openResultPattern.MatchString(text)
}

var (
	scorePattern = regexp.MustCompile(`^(?:(1 ?[-:] ?0)|(0 ?[-:] ?1)|((?:1/2|½|0[.,]5) ?[-:/] ?(?:1/2|½|0[.,]5)|½))(?:$|[^\pL\d.:/-]|[.:/-](?:$|\D))`)
	// An aside is a date, an IP address, a time or a fraction.
	asidePattern = regexp.MustCompile(`^(?:\d{1,4}(?:\.\d{1,4}){2,}|\d\d?\. \d\d?\. \d{4}|\d{1,4}/\d\d?/\d{1,4}|\d{1,4}-\d\d?-\d{2,4}|` +
		`\d\d?(?::\d\d){1,2}(?:[.,]\d+)?|\d+(?:[.,]\d+)? ?(?:s|secs?|min)|0[.,]\d+)\b`)
	// A spreadsheet may write the number 1 as 1.0.
	numberPattern = regexp.MustCompile(`^(\d{1,5})(?:[.,]0\b| ?[.):…]|[abw][.):])((?: ?[.…])*)`)
)

// scanNumber scans a score, an aside or a move number, and reports whether it found any.
func (s *Scanner) scanNumber(text string) bool {
	if score := scorePattern.FindStringSubmatch(text); score != nil {
		for i, result := range []string{"1-0", "0-1", "1/2-1/2"} {
			if written := score[i+1]; written != "" {
				s.take(Result, written).Value = result
			}
		}
		return true
	}
	if aside := asidePattern.FindString(text); aside != "" {
		s.take(Aside, aside)
		return true
	}
	number := numberPattern.FindStringSubmatch(text)
	if number != nil {
		t := s.take(Number, number[0])
		dots := strings.Count(number[0], ".") + 3*strings.Count(number[0], "…")
		t.Value, t.ForSecond = number[1], dots >= 2 && dots <= 4 // more dots than that only fill the line
	}
	return number != nil
}

var (
	addressPattern = regexp.MustCompile(`^(?:https?://|www\.|merels=|[\w.+-]{1,64}@\w)\S*`)
	movePattern    = regexp.MustCompile(`^(?:(?:[a-w]\d){0,2}(?:x[a-w]\d)*|\d\d?(?:x\d\d?)*|(?:x\d\d?)+)x?$`)
	partPattern    = regexp.MustCompile(`x|[a-w]\d|\d+`)
	slipPattern    = regexp.MustCompile(`^(?:\pL{0,2}[a-g]\d.{0,4}|\d[a-g]|[a-g]x[a-g]\d)$`)
	// cyrillic replaces the Cyrillic letters that look like the board's files a, c and e.
	cyrillic = strings.NewReplacer("а", "a", "с", "c", "е", "e")
)

func (s *Scanner) scanWord() {
	length := strings.IndexFunc(s.rest, func(r rune) bool { return foldRune(r) >= 0 && !IsWordRune(foldRune(r)) })
	if length < 0 {
		length = len(s.rest)
	} else if strings.ContainsRune(":.@_=", rune(s.rest[length])) {
		if address := addressPattern.FindString(s.rest); address != "" {
			s.take(Prose, Fold(address))
			return
		}
	}
	word := Fold(s.rest[:length])
	if latin := cyrillic.Replace(word); latin != word && movePattern.MatchString(latin) {
		word = latin
	}
	switch digits := len(word) - len(strings.TrimLeft(word, "0123456789")); {
	case digits == len(word):
		s.take(Figure, word)
	case !strings.ContainsAny(word, "0123456789"):
		s.takeWord(word)
	case movePattern.MatchString(word):
		s.takeParts(word)
	case digits > 0 && movePattern.MatchString(word[digits:]): // "1d6"
		s.take(Figure, word[:digits])
	case slipPattern.MatchString(word), IsPointName(word):
		s.take(Point, word)
	default:
		s.takeWord(word)
	}
}

func (s *Scanner) takeWord(word string) {
	kind, class := Prose, vocabulary[word]
	if class.is(fillerWord) {
		kind = Filler
	}
	s.take(kind, word).class = class
}

// takeParts splits a move that has no signs in it, such as "d6d5xa1", into tokens.
func (s *Scanner) takeParts(move string) {
	for _, part := range partPattern.FindAllString(move, maxLineTokens) {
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
