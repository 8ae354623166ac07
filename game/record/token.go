package record

import "strings"

type tokenKind uint8

const (
	pointToken  tokenKind = iota // or a slip of the pen where one should be
	figureToken                  // a bare number, which in PlayOK's notation is a point
	numberToken                  // a move's number
	resultToken
	tagToken    // text is the name
	remarkToken // a comment, a mark or a variation, with its brackets
	fillerToken // a word that adds nothing to the moves around it
	asideToken  // a time, a date or the like, which is kept but does not interrupt the moves
	proseToken
)

// joint is how a point is tied to the one before it.
type joint uint8

const (
	apart      joint = iota
	maySlide         // "d6 - d5", unless that is two placements
	mayTake          // "f6:d2", if a take is owed
	slideJoint       // "d6-d5"
	takeJoint        // "f6xd2"
)

type token struct {
	kind  tokenKind
	joint joint
	class wordClass

	second   bool // a number with dots, for the second player's move
	slides   bool // a point that starts a slide
	bare     bool // a tag that was written with no brackets
	title    bool // prose such as "Game 2"
	inTable  bool
	quoted   bool // its line starts with >
	doubtful bool // a point that may only be spoken of
	named    bool // prose that has a point in it
	phrase

	text  string // as it was written
	value string // folded
	// player is the side or the name that stands right before a point.
	player string
	gap    string // the spaces and signs before it on its line

	line, paragraph int
}

// phrase describes the stretch of a line, free of prose, that a token is in.
type phrase struct {
	led, trailed bool   // by prose
	label        string // the last word of prose that introduces it, as "Ann:" does
	lead         string // the last word of that prose, if no sign sets it off
	points       int
}

func (t *token) startsMove() bool { return t.kind == pointToken && t.joint < slideJoint }

func (t *token) isText() bool {
	return t.kind == proseToken || t.kind == asideToken || t.kind == fillerToken
}

// demote makes prose of what looked like part of a game.
func (t *token) demote() {
	if t.kind != tagToken && t.kind != remarkToken && !t.isText() {
		t.kind, t.named = proseToken, t.kind == pointToken
	}
}

func demoteAll(tokens []token) {
	for i := range tokens {
		tokens[i].demote()
	}
}

// written joins tokens as they stood.
func written(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 {
			text.WriteString(t.gap)
		}
		text.WriteString(t.text)
	}
	return text.String()
}

func count(tokens []token, kind tokenKind) (n int) {
	for i := range tokens {
		if tokens[i].kind == kind {
			n++
		}
	}
	return n
}

func braced(text string) string {
	return "{" + strings.ReplaceAll(strings.TrimSpace(text), "}", ")") + "}"
}
