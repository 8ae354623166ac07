// Package idea names what a line of play does, in a player's terms. It looks only at the line and the rules: whether
// the moves are good is for its caller to know. Whatever an [Idea] says can be seen by playing its line.
package idea

import (
	"slices"

	"merels/game/rules"
)

// Kind is a motif.
type Kind uint8

// The kinds. Those from Prevention on are plain facts about one move, for when there is nothing sharper to say.
const (
	None         Kind = iota
	Mill              // closes Mills[0]
	Block             // stands on Points, where the opponent was about to close Mills, or with none, to land a hop
	DoubleThreat      // threatens to close two Mills, on Points, and then closes the first
	RunningMill       // leaves Mills[1] to close Mills[0], and can go straight back
	OpenMill          // opens Mills[0] where no enemy can reach the gap, which is Points, and closes it again
	RightMan          // takes Points, which the opponent needed for any Mills[0], or if Clears, which stood in its way
	ShutIn            // leaves the men on Points so many Moves; with none the game is won
	Zugzwang          // every move of the men on Points loses a man within so many Moves, and a pass would not
	FourthMan         // could take, and does not, so that the four men on Points may not fly
	Hop               // jumps the man on Points

	Prevention // stands on Points, which the opponent's line needs
	Threat     // threatens to close Mills[0]
	Crossing   // goes to Points, which has four neighbours
	Room       // leaves the opponent so many Moves, which is fewer than before
)

var names = [...]string{
	"none", "mill", "block", "double-threat", "running-mill", "open-mill", "right-man", "shut-in", "zugzwang", "fourth-man", "hop",
	"prevention", "threat", "crossing", "room",
}

func (k Kind) String() string { return names[k] }

// Named reports whether a kind is a motif, and not just a plain fact.
func (k Kind) Named() bool { return k != None && k < Prevention }

// Idea is a motif, and where it is to be seen. The comment of each [Kind] says what the other fields hold.
type Idea struct {
	Kind Kind
	Side rules.Side // that carries it out, and has the first move of Line
	// Line is as much of the line as shows it, and Ply the index there of the move that carries it out.
	Line   []rules.Move
	Ply    int
	Mills  []rules.Points
	Points rules.Points
	Moves  int
	Clears bool
}

// Of names what the first move of a legal line does. It trusts the line for three moves of that side.
func Of(p rules.Position, line []rules.Move) Idea {
	const near = 5 // plies
	if len(line) == 0 {
		return Idea{}
	}
	l := replay(p, line)
	if l.scores(0) {
		return l.payoff(0)
	}
	switch plan := l.plan(); {
	case plan.Kind == ShutIn && plan.Moves > 0 && l.block().Kind != None: // the block is the reason, and the rest an accident
	case plan.Kind == Mill && !l.unstoppable(plan.Ply): // a defender who is lost anyway lets anything happen
	case plan.Kind == FourthMan || plan.Kind != None && len(plan.Line) <= near:
		return plan
	}
	return first(l.block, l.threat, l.crossing, l.room)
}

// Plan names how the side to move wins a man or the game in a legal line, or hems the opponent in.
func Plan(p rules.Position, line []rules.Move) Idea {
	if len(line) == 0 {
		return Idea{}
	}
	return replay(p, line).plan()
}

// Against is [Of] for a move that is meant to stop a plan of the opponent's.
func Against(p rules.Position, line []rules.Move, plan Idea) Idea {
	if len(line) == 0 {
		return Idea{}
	}
	own, block := Of(p, line), replay(p, line[:1]).block()
	if own.Ply > 0 && len(block.Mills) > 0 && slices.Contains(plan.Mills, block.Mills[0]) {
		return block
	} else if own.Kind.Named() {
		return own
	}
	for ply := 0; ply < min(len(plan.Line), 3) && (ply == 0 || plan.Ply <= 2); ply += 2 { // a longer plan is told only by its first move
		if to := line[0].To; plan.Line[ply].To == to && p.Empty().Has(to) {
			return Idea{Kind: Prevention, Side: p.Turn(), Line: line[:1], Points: to.Set()}
		}
	}
	return own
}

// Instead narrows the idea of a better move to what sets it apart from the one that was played.
func Instead(p rules.Position, better Idea, played rules.Move) Idea {
	if better.Kind == None || better.Ply != 0 || better.Line[0].Takes == 0 {
		return better
	}
	l, m := replay(p, better.Line[:1]), better.Line[0]
	sameStep := m.From == played.From && m.To == played.To
	shared := replay(p, []rules.Move{played}).payoffAtOnce().Kind == better.Kind
	if better.Kind == RightMan {
		shared = !better.Clears && played.Takes != 0 && !slices.ContainsFunc(threats(passed(p.After(played))), func(t threat) bool { return t.mill == better.Mills[0] })
	}
	switch {
	case sameStep && (shared || better.Kind == Mill):
		return l.idea(RightMan, 0, 0, m.Takes)
	case better.Kind == RightMan && shared:
		return AsMill(p, better)
	}
	return better
}

// AsMill names the mill, for one who should have stopped it, and to whom the choice of man is no lesson.
func AsMill(p rules.Position, found Idea) Idea {
	if found.Kind != RightMan {
		return found
	}
	l := replay(p, found.Line[:1])
	return l.idea(Mill, 0, 0, l.moves[0].To.Set(), l.closes(0))
}

func first(finders ...func() Idea) Idea {
	for _, find := range finders {
		if found := find(); found.Kind != None {
			return found
		}
	}
	return Idea{}
}
