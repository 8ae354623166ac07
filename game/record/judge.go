package record

import (
	"slices"

	"merels/game/record/internal/scan"
)

// verdict says what to do with a move that the loose reader has found.
type verdict uint8

const (
	played       verdict = iota
	guessed              // the move is played, with a warning
	keptAsRemark         // the move is kept as a comment, with a warning
	unclear              // the game is refused if the move is legal; an illegal move is kept as a comment
)

// A judge decides about each move in turn. It gets the move's first point, and the text since the last move that was played.
type judge func(t scan.Token, since []scan.Token) verdict

// unnumberedJudge is for a sheet with no move numbers. It plays the points that are outside sentences. With no numbers
// to check against, a point in a sentence among the moves is unclear. So is a placement under a new heading, which
// could be the start of another game.
func unnumberedJudge(tokens []scan.Token) judge {
	first, last := -1, -1 // the paragraphs that hold moves
	for _, t := range tokens {
		if t.IsPlainPoint() {
			last = t.Paragraph
			if first < 0 {
				first = last
			}
		}
	}
	previous := first
	return func(t scan.Token, since []scan.Token) verdict {
		if t.Context != scan.Plain {
			if t.Paragraph >= first && t.Paragraph <= last {
				return unclear
			}
			return keptAsRemark
		}
		underHeading := t.Paragraph > previous && scan.Has(since, scan.Prose)
		previous = t.Paragraph
		if underHeading && t.Player == "" && !t.Slides {
			return unclear
		}
		return played
	}
}

// headingJudge is for the text above the first move number. It plays a move there only if the first number would
// otherwise come too early.
func (p *replayer) headingJudge(first *row) judge {
	return func(t scan.Token, _ []scan.Token) verdict {
		if t.Context == scan.Plain && !t.WordsAfter && p.isBefore(first) {
			return played
		}
		return keptAsRemark
	}
}

// rowJudge plays the moves that follow a number on the same line. It plays any other move of the row only if the next
// number would otherwise come too early.
func (p *replayer) rowJudge(r, next *row) judge {
	if next == nil {
		return p.lastRowJudge(r)
	}
	tookOther := false
	return func(t scan.Token, _ []scan.Token) verdict {
		inPlace, needed := t.Context == scan.Plain && t.Line == r.first.Line, p.isBefore(next)
		switch {
		case t.Context == scan.InSentence:
			return keptAsRemark
		case inPlace && (needed || !t.WordsAfter || t == r.first): // if the move is one too many, checkRow refuses the next row
			return played
		case needed && t.Context == scan.Plain:
			tookOther, p.wraps = true, true
			return played
		case needed:
			tookOther = true
			return guessed
		case tookOther: // this move could have filled the gap just as well
			return unclear
		}
		return keptAsRemark
	}
}

// lastRowJudge is for the last row, which has no later number to check against. It never lets lines without a number
// continue the game beyond that row.
func (p *replayer) lastRowJudge(r *row) judge {
	var tookOther, ended, overflows bool
	return func(t scan.Token, since []scan.Token) verdict {
		ended = ended || slices.ContainsFunc(since[max(len(since)-lookBack, 0):], scan.Token.IsScore)
		hasRoom, near := p.expected() <= r.number, t.Paragraph == r.first.Paragraph
		inPlace, alone := t.Context == scan.Plain && t.Line == r.first.Line, t.Context == scan.Plain && !t.WordsAfter
		follows := alone && near
		goesOn := inPlace && alone || overflows && follows
		switch {
		case ended:
			return keptAsRemark
		case inPlace && hasRoom:
			return played
		case goesOn && p.rows == 1: // only the first move has been given a number
			overflows = true
			return played
		case hasRoom && follows && (p.wraps || t.Player != ""):
			tookOther = true
			return played
		case hasRoom && (near || alone):
			return unclear
		case inPlace, tookOther && follows:
			return unclear
		}
		return keptAsRemark
	}
}

// lookBack keeps the work for one point from growing with the text before it.
const lookBack = 64
