package record

import (
	"slices"

	"merels/game/record/internal/scan"
)

// verdict is what becomes of a move that the loose reader has found.
type verdict uint8

const (
	played   verdict = iota
	guessed          // it is played, with a warning
	spokenOf         // it is kept as a comment, with a warning
	unclear          // the game is refused if the move is legal, and otherwise it is spoken of
)

// A judge is given the first point of each move in turn, with the text since the last move that was played.
type judge func(t scan.Token, since []scan.Token) verdict

// unnumberedJudge plays the points that stand outside sentences. Nothing else vouches for them, so a point in a
// sentence beside them is unclear, and so are placements under a new heading, which may as well start another game.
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
		if t.Standing != scan.Plain {
			if t.Paragraph >= first && t.Paragraph <= last {
				return unclear
			}
			return spokenOf
		}
		underHeading := t.Paragraph > previous && scan.Count(since, scan.Prose) > 0
		previous = t.Paragraph
		if underHeading && t.Player == "" && !t.Slides {
			return unclear
		}
		return played
	}
}

// headingJudge is for what stands above the first number. It is played only if that number needs it.
func (p *player) headingJudge(first *row) judge {
	return func(t scan.Token, _ []scan.Token) verdict {
		if t.Standing == scan.Plain && !t.Trailed && p.isBefore(first) {
			return played
		}
		return spokenOf
	}
}

// rowJudge plays the moves that follow a number on its line. Others count only if the next number needs them.
func (p *player) rowJudge(r, next *row) judge {
	if next == nil {
		return p.lastRowJudge(r)
	}
	tookOther := false
	return func(t scan.Token, _ []scan.Token) verdict {
		inPlace, needed := t.Standing == scan.Plain && t.Line == r.first.Line, p.isBefore(next)
		switch {
		case t.Standing == scan.Spoken:
			return spokenOf
		case inPlace && (needed || !t.Trailed || t == r.first): // if it is one too many, the next number objects
			return played
		case needed && t.Standing == scan.Plain:
			tookOther, p.wraps = true, true
			return played
		case needed:
			tookOther = true
			return guessed
		case tookOther: // this one would have served as well
			return unclear
		}
		return spokenOf
	}
}

// lastRowJudge is for the row that no later number vouches for. Lines with no number never carry the game on past it.
func (p *player) lastRowJudge(r *row) judge {
	var tookOther, ended, overflows bool
	return func(t scan.Token, since []scan.Token) verdict {
		ended = ended || slices.ContainsFunc(since[max(len(since)-lookBack, 0):], scan.Token.IsScore)
		hasRoom, near := p.expected() <= r.number, t.Paragraph == r.first.Paragraph
		inPlace, alone := t.Standing == scan.Plain && t.Line == r.first.Line, t.Standing == scan.Plain && !t.Trailed
		follows := alone && near
		goesOn := inPlace && alone || overflows && follows
		switch {
		case ended:
			return spokenOf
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
		return spokenOf
	}
}

// lookBack keeps the work for one point from growing with the text before it.
const lookBack = 64
