package scan

import "strings"

// Kind is what a token is.
type Kind uint8

// The kinds.
const (
	Point  Kind = iota // or a slip of the pen where one should be
	Figure             // a bare number, which in PlayOK's notation is a point
	Number             // a move's number
	Result
	Tag    // text is the name
	Remark // a comment, a mark or a variation, with its brackets
	Filler // a word that adds nothing to the moves around it
	Aside  // a time, a date or the like, which is kept but does not interrupt the moves
	Prose
)

// joint is how a point is tied to the one before it.
type joint uint8

// The joints, from the loosest.
const (
	Apart      joint = iota
	MaySlide         // "d6 - d5", unless that is two placements
	MayTake          // "f6:d2", if a take is owed
	SlideJoint       // "d6-d5"
	TakeJoint        // "f6xd2"
)

// Token is a point, a number, a tag or a stretch of text.
type Token struct {
	Kind  Kind
	Joint joint
	Class wordClass

	Second   bool // a number with dots, for the second player's move
	Slides   bool // a point that starts a slide
	Bare     bool // a tag that was written with no brackets
	Title    bool // prose such as "Game 2"
	InTable  bool
	Quoted   bool // its line starts with >
	Doubtful bool // a point that may only be spoken of
	Named    bool // prose that has a point in it
	Phrase

	Text  string // as it was written
	Value string // folded
	// Player is the side or the name that stands right before a point.
	Player string
	Gap    string // the spaces and signs before it on its line

	Line, Paragraph int
}

// Phrase describes the stretch of a line, free of prose, that a token is in.
type Phrase struct {
	Led, Trailed bool   // by prose
	Label        string // the last word of prose that introduces it, as "Ann:" does
	Lead         string // the last word of that prose, if no sign sets it off
	Points       int
}

// StartsMove reports whether a token is a point that no sign ties to the one before.
func (t *Token) StartsMove() bool { return t.Kind == Point && t.Joint < SlideJoint }

// LooksLikeNumber reports whether an aside would be a move's number, if a move followed it.
func (t *Token) LooksLikeNumber() bool {
	return t.Kind == Aside && numberPattern.MatchString(t.Value)
}

// IsText reports whether a token is words that are kept as they stand.
func (t *Token) IsText() bool {
	return t.Kind == Prose || t.Kind == Aside || t.Kind == Filler
}

// Demote makes prose of what looked like part of a game.
func (t *Token) Demote() {
	if t.Kind != Tag && t.Kind != Remark && !t.IsText() {
		t.Kind, t.Named = Prose, t.Kind == Point
	}
}

// DemoteAll makes prose of some tokens.
func DemoteAll(tokens []Token) {
	for i := range tokens {
		tokens[i].Demote()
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

// Braced returns a text as a PGN comment.
func Braced(text string) string {
	return "{" + strings.ReplaceAll(strings.TrimSpace(text), "}", ")") + "}"
}
