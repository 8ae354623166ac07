package study

import (
	"cmp"
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/rules"
)

// mostStops keeps a walk short enough for a child to finish.
const mostStops = 3

// Walk is a review as one player is led through it.
type Walk struct {
	Side  rules.Side
	Stops []Stop // in the order of the game
	// Weapon is the idea by which the winner took most men or shut the loser in, if the rules ended the game.
	// [idea.Block] stands for mills that could simply have been blocked.
	Weapon idea.Kind
	// Topic is the idea that the player should practise, or [idea.None].
	Topic idea.Kind
	// Tests counts the player's turns on which there was something to get wrong, and Passed the turns that went right.
	Tests, Passed int
}

// Stop is a moment of a game that is worth a look.
type Stop struct {
	// Mistake is the player's mistake. If Good is true the player did well here, and only its field Move is set.
	review.Mistake
	Good bool
	// Line starts with the move that was played, and shows what comes of that move. Idea is what the line shows: the
	// player's own idea if Good is true, and otherwise the opponent's idea after the first move. Line is nil if there is
	// nothing near enough to show.
	Line []rules.Move
	Idea idea.Idea
	// Happened says that Line is what was really played.
	Happened bool
}

// Walk returns the walk for one side of a complete review.
func (r *Review) Walk(side rules.Side) Walk {
	w, own := Walk{Side: side, Weapon: r.weapon()}, r.mistakesOf(side)
	var all []Stop
	for _, m := range own {
		all = append(all, r.stopFor(m))
	}
	w.Topic = r.topic(side, all)
	w.Stops = chooseStops(all, review.TurningPoint(own, r.Verdicts))
	if good, found := r.bestMoment(side); found {
		w.Stops = append(w.Stops[:min(len(w.Stops), mostStops-1)], good)
	}
	slices.SortFunc(w.Stops, func(a, b Stop) int { return a.Move - b.Move })
	for i := range r.Game.Len() {
		switch p, played := r.Game.At(i), r.Game.Move(i); {
		case p.Turn() != side:
		case r.isMistake(i):
			w.Tests++
		case r.Verdicts[i].Only, idea.Scores(p, played), idea.Blocking(p, played).Kind != idea.None && !r.isPunished(i):
			w.Tests, w.Passed = w.Tests+1, w.Passed+1
		}
	}
	return w
}

// isPunished reports whether the reply to the move at a ply took a man.
func (r *Review) isPunished(ply int) bool {
	return ply+1 < r.Game.Len() && r.Game.Move(ply+1).Takes != 0
}

// StopAt returns the stop for the mistake that was made at a ply, if there was a mistake.
func (r *Review) StopAt(ply int) (Stop, bool) {
	if i := slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return m.Move == ply }); i >= 0 {
		return r.stopFor(r.Mistakes[i]), true
	}
	return Stop{}, false
}

func (r *Review) isMistake(ply int) bool {
	return slices.ContainsFunc(r.Mistakes, func(m review.Mistake) bool { return m.Move == ply })
}

func (r *Review) mistakesOf(side rules.Side) []review.Mistake {
	return slices.DeleteFunc(slices.Clone(r.Mistakes), func(m review.Mistake) bool { return r.Game.At(m.Move).Turn() != side })
}

// playedFrom returns at most some of the game's moves from a ply on. It stops before the next mistake of a side.
func (r *Review) playedFrom(ply, most int, side rules.Side) (line []rules.Move) {
	for i := ply; i < min(ply+most, r.Game.Len()) && (r.Game.At(i).Turn() != side || !r.isMistake(i)); i++ {
		line = append(line, r.Game.Move(i))
	}
	return line
}

// stopFor shows a mistake by what really followed, if that was its punishment, and otherwise by the best play.
func (r *Review) stopFor(m review.Mistake) Stop {
	const longestSqueeze = 13 // plies
	played, after := r.Game.Move(m.Move), r.Game.At(m.Move+1)
	followed := r.playedFrom(m.Move+1, longestSqueeze, after.Turn().Other())
	real := idea.AsMill(after, idea.Plan(after, followed[:min(len(followed), review.Near)]))
	if r.Game.Outcome().Reason == rules.Blocked && idea.Wins(after, followed) && r.Game.Outcome().Winner == after.Turn() && len(m.Allows.Line) != 1 {
		real = idea.Idea{Kind: idea.ShutIn, Side: after.Turn(), Line: followed, Ply: len(followed) - 1, Points: r.Game.Position().Men(after.Turn().Other())}
	}
	s := Stop{Mistake: m}
	switch blockade := real.Kind == idea.ShutIn && real.Moves == 0; {
	case blockade:
		s.Idea, s.Happened = real, true
	case m.Why == review.MissesMill, m.Why == review.MissesPlan:
		return s
	case real.Kind != idea.None && (!review.IsNear(m.Allows) || followed[0].To == m.Answer[0].To):
		s.Idea, s.Happened = real, true
	case review.IsNear(m.Allows):
		s.Idea = m.Allows
	default:
		return s
	}
	s.Line = slices.Concat([]rules.Move{played}, s.Idea.Line)
	return s
}

// Lesson returns what the better move does in the stop's position. It is a plain fact if the move's motif is too far off
// to follow.
func (s Stop) Lesson(p rules.Position) idea.Idea {
	if review.IsNear(s.Misses) {
		return s.Misses
	}
	return idea.Reason(p, s.Better[:1])
}

// isPlain reports whether a beginner can see on the board what was wrong.
func (s Stop) isPlain() bool {
	return s.Line != nil || s.Why < review.AllowsPlan || s.Misses.Kind.Named() && review.IsNear(s.Misses)
}

// chooseStops returns the stops that teach most, the most telling first. turning is the index of the stop that decided
// the game, or -1.
func chooseStops(all []Stop, turning int) (chosen []Stop) {
	worth := func(s Stop) (points int) {
		for weight, counts := range map[int]bool{100: turning >= 0 && s.Move == all[turning].Move, 40: s.isPlain(), 20: s.Happened, 10: !s.Slip} {
			if counts {
				points += weight
			}
		}
		return points
	}
	sorted := slices.Clone(all)
	slices.SortStableFunc(sorted, func(a, b Stop) int { return cmp.Compare(worth(b), worth(a)) })
	seen := map[review.Why]int{}
	for _, s := range sorted {
		const mostAlike = 2
		if len(chosen) < mostStops && seen[s.Why] < mostAlike && (s.isPlain() || len(chosen) == 0) {
			chosen = append(chosen, s)
			seen[s.Why]++
		}
	}
	return chosen
}

// bestMoment returns the stop at which a winner made the most of the opponent's deciding mistake.
func (r *Review) bestMoment(side rules.Side) (Stop, bool) {
	if outcome := r.Game.Outcome(); !outcome.Won() || outcome.Winner != side {
		return Stop{}, false
	}
	first, theirs := 0, r.mistakesOf(side.Other())
	if i := review.TurningPoint(theirs, r.Verdicts); i >= 0 {
		first = theirs[i].Move + 1
	}
	for ply := first; ply < r.Game.Len(); ply++ {
		if p := r.Game.At(ply); p.Turn() == side {
			if own := idea.Of(p, r.playedFrom(ply, review.Near, side)); own.Kind.Named() && own.Kind != idea.Block {
				return Stop{Mistake: review.Mistake{Move: ply}, Good: true, Line: own.Line, Idea: own, Happened: true}, true
			}
		}
	}
	return Stop{}, false
}

// weapon returns [Walk.Weapon].
func (r *Review) weapon() idea.Kind {
	outcome := r.Game.Outcome()
	switch {
	case outcome.Reason == rules.Blocked:
		return idea.ShutIn
	case !outcome.Won() || outcome.Declared():
		return idea.None
	}
	counts := map[idea.Kind]int{}
	for i := range r.Game.Len() {
		if r.Game.At(i).Turn() == outcome.Winner && idea.Scores(r.Game.At(i), r.Game.Move(i)) {
			counts[r.causeOfTake(i)]++
		}
	}
	if weapon := commonest(counts); counts[weapon] >= 2 {
		return weapon
	}
	return idea.Mill
}

// causeOfTake returns the idea behind the take at a ply, with [idea.Block] for a mill that the loser should have blocked.
func (r *Review) causeOfTake(ply int) idea.Kind {
	if s, found := r.StopAt(ply - 1); found && s.Happened && s.Theme() == idea.Block {
		return idea.Block
	}
	for first := max(ply-2, ply%2); first <= ply; first += 2 {
		var line []rules.Move
		for i := first; i <= ply; i++ {
			line = append(line, r.Game.Move(i))
		}
		switch found := idea.Plan(r.Game.At(first), line); found.Kind {
		case idea.DoubleThreat, idea.RunningMill, idea.OpenMill, idea.Hop:
			if len(found.Line) == len(line) {
				return found.Kind
			}
		default:
		}
	}
	return idea.None
}

// topic returns the idea that a player overlooked most. A player who was shut in has that to learn first.
func (r *Review) topic(side rules.Side, all []Stop) idea.Kind {
	if outcome := r.Game.Outcome(); outcome.Reason == rules.Blocked && outcome.Winner != side {
		return idea.ShutIn
	}
	counts := map[idea.Kind]int{}
	for _, s := range all {
		switch {
		case s.Why == review.MissesCrossing:
			counts[idea.Crossing]++
		case s.Why == review.Cramps:
			counts[idea.ShutIn]++
		case s.Why == review.AllowsPlan && s.Theme() == idea.Mill: // The mill had to be stopped a move earlier.
			counts[idea.Block]++
		case s.isPlain():
			counts[s.Theme()] += 2
		}
	}
	return commonest(counts)
}

// commonest returns the kind with the highest count, leaving out [idea.None] unless there is no other.
func commonest(counts map[idea.Kind]int) idea.Kind {
	best := idea.None
	for kind := idea.Mill; kind <= idea.Resist; kind++ {
		if counts[kind] > 0 && (best == idea.None || counts[kind] > counts[best]) {
			best = kind
		}
	}
	return best
}
