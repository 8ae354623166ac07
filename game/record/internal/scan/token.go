package scan

import (
	"slices"
	"strings"
)

// Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Point    Kind = iota // or a slip of the pen where one should be
	Figure               // a bare number, which in PlayOK's notation is a point
	Number               // a move's number
	Result               // a score, or PGN's star
	Tag                  // its Text is the name
	Comment              // in braces, or to the end of its line
	Brackets             // round or square ones, with a variation, a take or a comment inside
	Mark                 // such as !? or $1
	Filler               // a word that adds nothing to the moves round it
	Aside                // a time, a date or the like, which is kept but makes no sentence
	Prose
)

// Joint is how a point is tied to the one before it.
type Joint uint8

// The joints, from the loosest.
const (
	Apart      Joint = iota
	MaySlide         // "d6 - d5", unless that is two placements
	MayTake          // "f6:d2", if a take is owed
	SlideJoint       // "d6-d5"
	TakeJoint        // "f6xd2"
)

// Standing is how a point stands to the words on its line.
type Standing uint8

// The standings.
const (
	Plain  Standing = iota // no words come between it and its move number, or the start of its line
	SetOff                 // words come before it, but in another clause: "a good start! d2"
	Spoken                 // it is part of a sentence: "threatens a1", "b4 was better"
)

// Token is a point, a number, a tag or a word.
type Token struct {
	Kind  Kind
	Text  string // as it was written
	Value string // folded, or what stands inside brackets
	Gap   string // the spaces and signs before it on its line
	class wordClass

	Line, Paragraph int
	Quoted          bool // its line starts with >
	Led             bool // words come before it on its line

	// These describe a point.
	Joint    Joint
	Standing Standing
	Slides   bool   // it starts a slide
	Trailed  bool   // its clause goes on with words, or with a bare number such as a score
	Run      int    // how many moves stand together with it, with no words between
	Lead     string // the word right before it
	Player   string // the colour or the name before it

	Second    bool // a number with dots, for the second player's move
	Replies   bool // a number that words such as "my reply" lead up to
	Bare      bool // a tag that was written with no brackets
	Title     bool // the start of a title, such as "Game 2" or "Anna v Ben"
	NamesGame bool // a title or a table's header that speaks of a game or of moves
	WasPoint  bool // prose that looks like a point
}

// IsPlainPoint reports whether a token is a point outside any sentence.
func (t Token) IsPlainPoint() bool { return t.Kind == Point && t.Standing == Plain }

// StartsMove reports whether a token is a point that no sign ties to the one before.
func (t Token) StartsMove() bool { return t.Kind == Point && t.Joint < SlideJoint }

// IsScore reports whether a token is the result of a finished game.
func (t Token) IsScore() bool { return t.Kind == Result && t.Value != "*" }

// IsText reports whether a token is a word that is no part of the notation.
func (t Token) IsText() bool { return t.Kind == Prose || t.Kind == Aside || t.Kind == Filler }

// IsRemark reports whether a token is a comment, a mark or brackets.
func (t Token) IsRemark() bool { return t.Kind == Comment || t.Kind == Brackets || t.Kind == Mark }

// NamesSide reports whether a token is a word for White or Black.
func (t Token) NamesSide() bool { return t.class.is(sideWord) }

// LooksLikeNumber reports whether an aside would be a move's number, if a move followed it.
func (t Token) LooksLikeNumber() bool {
	return t.Kind == Aside && numberPattern.MatchString(Fold(t.Text))
}

// Demote makes prose of what looked like part of a game.
func Demote(tokens []Token) {
	for i := range tokens {
		if t := &tokens[i]; !t.IsRemark() && !t.IsText() {
			t.Kind, t.WasPoint = Prose, t.Kind == Point
		}
	}
}

// Written joins tokens as they stood.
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

// Lines cuts tokens where their lines end. The parts share the memory of the whole.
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
