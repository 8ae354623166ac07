package scan

import (
	"slices"
	"strings"
)

// Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Point    Kind = iota // a point's name, or a typing error in its place
	Figure               // a bare number, which in PlayOK's notation is a point
	Number               // a move number
	Result               // a score, or PGN's star
	Tag                  // Text is the tag's name, and Value its value
	Comment              // in braces, or to the end of its line
	Brackets             // round or square brackets, with a variation, a take or a comment inside
	Mark                 // such as !? or $1
	Filler               // a word such as "plays" or "White", which does not turn the moves round it into a sentence
	Aside                // a time, a date or the like, which is kept as a comment but does not start a sentence
	Prose
)

// Joint says how a point is connected to the previous point.
type Joint uint8

// The joints, from the loosest to the tightest.
const (
	Apart      Joint = iota
	MaySlide         // "d6 - d5", unless that is two placements
	MayTake          // "f6:d2", if a take is owed
	SlideJoint       // "d6-d5"
	TakeJoint        // "f6xd2"
)

// Context says whether a point is part of a sentence.
type Context uint8

// The contexts.
const (
	Plain       Context = iota // no words come between the point and its move number, or the start of its line
	AfterClause                // words come before the point, but in another clause: "a good start! d2"
	InSentence                 // the point is part of a sentence: "threatens a1", "b4 was better"
)

// Token is a point, a number, a tag or a word.
type Token struct {
	Kind  Kind
	Text  string // as it was written
	Value string // the text after [Fold], or the contents of brackets
	Gap   string // the spaces and signs before it on its line
	class wordClass

	Line, Paragraph int
	Quoted          bool // its line starts with >
	WordsBefore     bool // words come before it on its line

	// These fields describe a point.
	Joint        Joint
	Context      Context
	Slides       bool   // it starts a slide
	WordsAfter   bool   // its clause goes on with words, or with a bare number such as a score
	Run          int    // how many moves stand together with it, with no words between
	PreviousWord string // the word right before it
	Player       string // the colour or the name before it

	ForSecond   bool // a move number such as "3...", for the second player's move
	IsReply     bool // a move number that follows words such as "my reply"
	Unbracketed bool // a FEN that was written with no tag round it
	Title       bool // the start of a title, such as "Game 2" or "Anna v Ben"
	NamesGame   bool // a title or a table's header that speaks of a game or of moves
	WasPoint    bool // prose that looks like a point
}

// IsPlainPoint reports whether a token is a point outside any sentence.
func (t Token) IsPlainPoint() bool { return t.Kind == Point && t.Context == Plain }

// StartsMove reports whether a token is a point that no sign connects to the previous point.
func (t Token) StartsMove() bool { return t.Kind == Point && t.Joint < SlideJoint }

// IsScore reports whether a token is the result of a finished game.
func (t Token) IsScore() bool { return t.Kind == Result && t.Value != "*" }

// IsText reports whether a token is a word that is no part of the notation.
func (t Token) IsText() bool { return t.Kind == Prose || t.Kind == Aside || t.Kind == Filler }

// IsRemark reports whether a token is a comment, a mark or brackets.
func (t Token) IsRemark() bool { return t.Kind == Comment || t.Kind == Brackets || t.Kind == Mark }

// NamesSide reports whether a token is a word for White or Black.
func (t Token) NamesSide() bool { return t.class.is(sideWord) }

// LooksLikeNumber reports whether an aside would be a move number, if a move followed it.
func (t Token) LooksLikeNumber() bool {
	return t.Kind == Aside && numberPattern.MatchString(Fold(t.Text))
}

// Demote turns tokens that looked like part of a game into prose.
func Demote(tokens []Token) {
	for i := range tokens {
		if t := &tokens[i]; !t.IsRemark() && !t.IsText() {
			t.Kind, t.WasPoint = Prose, t.Kind == Point
		}
	}
}

// Written returns the text of the tokens as it was written.
func Written(tokens []Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 {
			text.WriteString(t.Gap)
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

// Count returns how many tokens are of a kind.
func Count(tokens []Token, kind Kind) (n int) {
	for i := range tokens {
		if tokens[i].Kind == kind {
			n++
		}
	}
	return n
}

// Index returns the index of the first token of a kind, or -1.
func Index(tokens []Token, kind Kind) int {
	return slices.IndexFunc(tokens, func(t Token) bool { return t.Kind == kind })
}

// Has reports whether any token is of a kind.
func Has(tokens []Token, kind Kind) bool { return Index(tokens, kind) >= 0 }

// Lines splits tokens into lines. The lines share their memory with tokens.
func Lines(tokens []Token) (lines [][]Token) {
	for len(tokens) > 0 {
		length := slices.IndexFunc(tokens, func(t Token) bool { return t.Line != tokens[0].Line })
		if length < 0 {
			length = len(tokens)
		}
		lines, tokens = append(lines, tokens[:length:length]), tokens[length:]
	}
	return lines
}
