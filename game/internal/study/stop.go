package study

import (
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/rules"
)

// StopKind is why a walk stops.
type StopKind uint8

// The kinds of stop.
const (
	Fault  StopKind = iota // The player made a mistake.
	Praise                 // The player did well.
	Blow                   // The opponent carried out the idea that won the game.
)

// Stop is a moment of a game that is worth a look. The player is to move there.
type Stop struct {
	Kind StopKind
	// Mistake is the player's mistake. At a stop that is no [Fault], only its field Move is set, and Better for a
	// [Blow] that the player could have got in the way of.
	review.Mistake
	// Line starts with the move that was played, and shows what comes of that move. It is nil if there is nothing near
	// enough to show.
	Line []rules.Move
	// Idea is what the line shows. In [Praise] it is the player's own idea, and otherwise the opponent's idea after the
	// line's first move.
	Idea idea.Idea
	// Happened says that Line is what was really played.
	Happened bool
	// Lesson is what the better move does. If Answers is true, the lesson answers the stop's line, and the played move did
	// not do the same.
	Lesson  idea.Idea
	Answers bool

	// hasLessMerit says that the lesson names a merit that the played move lacks.
	hasLessMerit bool
	// blocksToo says that the played move blocked another mill.
	blocksToo bool
}

// isPlain reports whether a beginner can see on the board what was wrong, and why the better move is better.
func (s Stop) isPlain() bool {
	switch s.Why {
	case review.MissesMill, review.DropsBlock:
		return true
	case review.MissesBlock:
		return !s.blocksToo
	case review.MissesCrossing:
		return s.Lesson.Kind == idea.Crossing && s.hasLessMerit
	case review.MissesPlan:
		return s.Lesson.Kind == idea.DoubleThreat && len(s.Lesson.Line) == shortLine && s.Lesson.Line[1].Takes == 0
	default:
		return s.Answers && s.Lesson.Kind != idea.Prevention && (s.Happened && len(s.Idea.Line) <= playedLine || len(s.Idea.Line) <= shortLine)
	}
}

// IsDeep reports whether the coach has no reason to give for a mistake that a beginner could see on the board.
func (s Stop) IsDeep() bool {
	return s.Kind == Fault && !s.isPlain() && !s.hasLessMerit && !s.Answers
}

// A trap is plain only if its line has at most playedLine plies, or shortLine if the line was never played.
const shortLine, playedLine = 3, 5

// withLesson returns the stop with the idea of its better move.
func (s Stop) withLesson(p rules.Position, played rules.Move) Stop {
	better := s.Better[0]
	thwarts, stays := idea.Thwarting(p, better, s.Idea), idea.Staying(p, better, played.From, s.Idea)
	alike := idea.Thwarting(p, played, s.Idea)
	switch {
	case s.Why == review.MissesBlock || s.Why == review.MissesMill:
		s.Lesson = s.Misses
	case s.Why == review.TakesTooSoon:
		s.Lesson = idea.Reason(p, s.Better[:1])
	case stays.Kind != idea.None && s.Why != review.TakesWrongMan && s.Idea.Kind != idea.ShutIn:
		s.Lesson, s.Answers = stays, true
	case thwarts.Kind == idea.Guard && p.Rules().Board().Adjacent(played.To.Set())&thwarts.Mills[0] != 0: // The played move guards that mill too.
		s.Lesson = idea.Reason(p, s.Better[:1])
	case thwarts.Kind != idea.None && (alike.Kind == idea.None || alike.Mills[0] != thwarts.Mills[0]):
		s.Lesson, s.Answers = thwarts, true
	case s.Misses.Kind.Named() && review.IsNear(s.Misses):
		s.Lesson = s.Misses
	default:
		s.Lesson = idea.Reason(p, s.Better[:1])
	}
	if !review.IsNear(s.Lesson) {
		s.Lesson = idea.Reason(p, s.Better[:1])
	}
	s.hasLessMerit, s.blocksToo = hasLessMerit(p, played, s.Lesson), idea.Blocking(p, played).Kind != idea.None
	return s
}

// hasLessMerit reports whether the played move has no idea of its own, while the lesson has one that a player can see.
func hasLessMerit(p rules.Position, played rules.Move, lesson idea.Idea) bool {
	own := idea.Reason(p, []rules.Move{played}).Kind
	if own.Named() || own == lesson.Kind {
		return false
	}
	return lesson.Kind.Named() || lesson.Kind == idea.Crossing && !idea.Crossings(p.Rules().Board()).Has(played.To)
}

// topic returns the idea that a stop is about, or [idea.None].
func (s Stop) topic() idea.Kind {
	switch {
	case s.Kind == Praise, s.Kind == Fault && !s.isPlain() && s.Why != review.Cramps:
		return idea.None
	case s.Kind == Fault && s.Why == review.MissesCrossing:
		return idea.Crossing
	case s.Kind == Fault && s.Why == review.Cramps:
		return idea.ShutIn
	case s.Kind == Fault && s.Why != review.AllowsPlan:
		return s.Theme()
	case s.Idea.Kind == idea.Mill: // The mill had to be stopped a move earlier.
		return idea.Block
	}
	return s.Idea.Kind
}

// playedFrom returns at most some of the game's moves from a ply on. It stops before the next mistake of a side.
func (r *Review) playedFrom(ply, most int, side rules.Side) (line []rules.Move) {
	for i := ply; i < min(ply+most, r.Game.Len()) && (r.Game.At(i).Turn() != side || !r.isMistake(i)); i++ {
		line = append(line, r.Game.Move(i))
	}
	return line
}

// blockade returns the idea of the moves from a ply to the end of a game that was won by shutting in.
func (r *Review) blockade(ply int) idea.Idea {
	line, winner := r.Game.Moves(ply, r.Game.Len()), r.Game.Outcome().Winner
	return idea.Idea{Kind: idea.ShutIn, Side: winner, Line: line, Ply: len(line) - 1, Points: r.Game.Position().Men(winner.Other())}
}

// stopFor returns the stop for a mistake.
func (r *Review) stopFor(m review.Mistake) Stop {
	s := r.withLine(m).withLesson(r.Game.At(m.Move), r.Game.Move(m.Move))
	if s.IsDeep() && !s.Happened { // A line that nobody played, and that explains nothing, is not worth watching.
		s.Line, s.Idea = nil, idea.Idea{}
	}
	return s
}

// freeCrossing returns a stop at the side's first placement that was worse than a crossing. It is for a game in which no
// mistake is plain.
func (r *Review) freeCrossing(side rules.Side) (Stop, bool) {
	const clearlyWorse = 0.05 // of expectation
	for ply := range r.Game.Len() {
		p, v := r.Game.At(ply), r.Verdicts[ply]
		if p.Turn() != side || p.InHand(side) == 0 || len(v.Best) == 0 {
			continue
		}
		lesson := idea.Reason(p, v.Best[:1])
		if lesson.Kind == idea.Crossing && hasLessMerit(p, r.Game.Move(ply), lesson) && v.Expectation+r.Verdicts[ply+1].Expectation > clearlyWorse {
			m := review.Mistake{Move: ply, Slip: true, Why: review.MissesCrossing, Better: v.Best, Answer: r.Verdicts[ply+1].Best}
			return Stop{Mistake: m, Lesson: lesson, hasLessMerit: true}, true
		}
	}
	return Stop{}, false
}

// withLine shows a mistake by what really followed, if that was its punishment, and otherwise by the best play.
func (r *Review) withLine(m review.Mistake) Stop {
	const longestSqueeze = 13 // plies
	p, after, outcome := r.Game.At(m.Move), r.Game.At(m.Move+1), r.Game.Outcome()
	followed := r.playedFrom(m.Move+1, longestSqueeze, p.Turn())
	aboutOneMill, shown := m.Why == review.MissesBlock || m.Why == review.DropsBlock || m.Why == review.IgnoresThreat, review.Near
	if aboutOneMill {
		shown = 1
	}
	actual := idea.AsMill(after, idea.Plan(after, followed[:min(len(followed), shown)]))
	s := Stop{Mistake: m}
	switch {
	case m.Why == review.MissesMill, m.Why == review.MissesPlan:
		return s
	case !aboutOneMill && outcome.Reason == rules.Blocked && outcome.Winner != p.Turn() && m.Move+1+len(followed) == r.Game.Len():
		s.Idea, s.Happened = r.blockade(m.Move+1), true
	case m.Why == review.MissesCrossing:
		return s
	case actual.Kind != idea.None && !review.ComesAnyway(p, m.Better[0], actual) && (!aboutOneMill || followed[0].To == m.Answer[0].To):
		s.Idea, s.Happened = actual, true
	case review.IsNear(m.Allows):
		s.Idea = m.Allows
	default:
		return s
	}
	if m.Why == review.GivesGround || m.Why == review.Cramps && s.Idea.Kind != idea.ShutIn {
		s.Why = review.AllowsPlan
	}
	s.Line = slices.Concat([]rules.Move{r.Game.Move(m.Move)}, s.Idea.Line)
	return s
}

// bestMoment returns the stop at which a winner made the most of the opponent's deciding mistake.
func (r *Review) bestMoment(side rules.Side) (Stop, bool) {
	first, theirs := 0, r.mistakesOf(side.Other())
	if i := review.TurningPoint(theirs, r.Verdicts); i >= 0 {
		first = theirs[i].Move + 1
	}
	for ply := first; ply < r.Game.Len(); ply++ {
		if p := r.Game.At(ply); p.Turn() == side {
			if own := idea.Of(p, r.playedFrom(ply, review.Near, side)); own.Kind.Named() && own.Kind != idea.Block {
				return Stop{Kind: Praise, Mistake: review.Mistake{Move: ply}, Line: own.Line, Idea: own, Happened: true}, true
			}
		}
	}
	return Stop{}, false
}
