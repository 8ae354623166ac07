// Package puzzle is a position with the verdict on every move in it, and a player's attempt at one. The puzzles, the
// course's exercises and a player's own mistakes all take this form.
package puzzle

import (
	"fmt"
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/rules"
)

// Verdict is what a move makes of a puzzle.
type Verdict uint8

// The verdicts.
const (
	Solves Verdict = iota
	Slower         // it keeps the win, where a man can be taken now
	Draws          // where there was a win; or by an estimate, it gives much away
	Loses
)

// Try is a move, and the best play after it.
type Try struct {
	Verdict Verdict
	Line    []rules.Move
	// Estimated says that the verdict is a search's guess.
	Estimated bool
}

// Step has a try for each legal move of one of the player's turns. The first is the solution. Unless the step is the last,
// it is the only one, and its line is the move and the reply.
type Step []Try

// NewStep sorts the choices of a position, the best first, into those that keep its value and those that do not.
func NewStep(choices []review.Choice) Step {
	step := make(Step, len(choices))
	for i, c := range choices {
		step[i].Line, step[i].Estimated = c.Line, !c.Proven()
		switch best := choices[0]; {
		case !c.IsMistake(best):
		case c.Value() == solve.Loss && best.Value() > solve.Loss:
			step[i].Verdict = Loses
		default:
			step[i].Verdict = Draws
		}
	}
	return step
}

// Find returns the index of a move's try, or -1.
func (s Step) Find(m rules.Move) int {
	return slices.IndexFunc(s, func(t Try) bool { return t.Line[0] == m })
}

// HasChoice reports whether more than one move solves it.
func (s Step) HasChoice() bool {
	return slices.ContainsFunc(s[1:], func(t Try) bool { return t.Verdict == Solves })
}

// TakesAreWrong reports whether there is a man to take, and every way to do so gives the value away.
func (s Step) TakesAreWrong() bool {
	takes := slices.DeleteFunc(slices.Clone(s), func(t Try) bool { return t.Line[0].Takes == 0 })
	return len(takes) > 0 && !slices.ContainsFunc(takes, func(t Try) bool { return t.Verdict < Draws })
}

// Puzzle is one position.
type Puzzle struct {
	// ID follows from the position and the topic alone, so that progress outlives a new set of puzzles.
	ID string
	// Topic is the chapter or the ending that it belongs to, or "".
	Topic string
	// Lead has the moves that led to the position, since a FEN cannot carry a ban. It is never changed.
	Lead   *rules.Game
	Wins   bool // or else the aim is a draw
	Theme  idea.Kind
	Rating int

	steps []Step
	texts []string // of the steps, which are read only when they are wanted
}

// New returns a puzzle with the theme that its steps show, and no rating.
func New(lead *rules.Game, wins bool, steps ...Step) Puzzle {
	p := Puzzle{Lead: lead, Wins: wins, steps: steps}
	if len(steps) > 0 {
		if theme := p.Idea(0).Kind; theme.Named() {
			p.Theme = theme
		}
	}
	return p
}

// Start returns the position.
func (p Puzzle) Start() rules.Position { return p.Lead.Position() }

func (p Puzzle) id() string {
	id := fmt.Sprintf("%x", p.Start().Key())
	if set := p.Start().Rules(); !set.Equal(rules.Standard()) {
		id = set.String() + "/" + id
	}
	if p.Topic != "" {
		id = p.Topic + "/" + id
	}
	return id
}

// Moves returns how many the player has to find.
func (p Puzzle) Moves() int { return max(len(p.steps), len(p.texts)) }

// At returns the position of a step, and the solution from there with the play that follows.
func (p Puzzle) At(step int) (at rules.Position, line []rules.Move) {
	at = p.Start()
	for i, s := range p.Steps() {
		if i < step {
			at = at.After(s[0].Line[0]).After(s[0].Line[1])
		} else {
			line = append(line, s[0].Line...)
		}
	}
	return at, line
}

// Idea returns what a step is about: the player's own idea, or else the opponent's, which most wrong moves allow.
func (p Puzzle) Idea(step int) idea.Idea {
	at, line := p.At(step)
	tries := p.Steps()[step]
	own, threat := idea.Of(at, line), tries.threat(at)
	sameStep := func(t Try) bool {
		return t.Verdict >= Draws && t.Line[0].From == line[0].From && t.Line[0].To == line[0].To
	}
	switch plan := idea.Plan(at, line); {
	case own.Kind == idea.Mill && own.Ply == 0 && slices.ContainsFunc(tries, sameStep):
		return idea.Idea{Kind: idea.RightMan, Side: at.Turn(), Line: line[:1], Points: line[0].Takes}
	case p.Wins && plan.Kind != idea.None && line[0].Takes == 0:
		return plan
	case own.Kind.Named() || threat.Kind == idea.None || Concedes(at, line):
		return own
	}
	return threat
}

// Clue is the idea that a hint gives. A threat that must be met comes before any plan.
func (p Puzzle) Clue(step int) idea.Idea {
	at, line := p.At(step)
	found, first := p.Idea(step), idea.Of(at, line[:1])
	if first.Kind == idea.Block && found.Ply > 0 {
		return first
	}
	return found
}

// Concedes reports whether a line's first move leaves the opponent a take, at once or after one move of the line.
func Concedes(at rules.Position, line []rules.Move) bool {
	takes := func(m rules.Move) bool { return m.Takes != 0 }
	return slices.ContainsFunc(at.After(line[0]).AppendMoves(nil), takes) || len(line) > 3 && takes(line[3])
}

// threat returns the quickest example of the idea that most losing moves allow, if at least half of them do.
func (s Step) threat(at rules.Position) idea.Idea {
	counts, quickest, losing := map[idea.Kind]int{}, map[idea.Kind]idea.Idea{}, 0
	commonest := idea.None
	for _, t := range s {
		if t.Verdict != Loses {
			continue
		}
		losing++
		plan := idea.Plan(at.After(t.Line[0]), t.Line[1:])
		counts[plan.Kind]++
		if counts[plan.Kind] == 1 || len(plan.Line) < len(quickest[plan.Kind].Line) {
			quickest[plan.Kind] = plan
		}
		if counts[plan.Kind] > counts[commonest] {
			commonest = plan.Kind
		}
	}
	if 2*counts[commonest] < losing {
		return idea.Idea{}
	}
	return quickest[commonest]
}

// Refutation returns the opponent's idea in the line of a wrong move.
func (t Try) Refutation(at rules.Position) idea.Idea {
	after := at.After(t.Line[0])
	if t.Verdict == Loses {
		return idea.Plan(after, t.Line[1:])
	}
	if reply := idea.Of(after, t.Line[1:]); reply.Kind.Named() || reply.Kind == idea.Threat {
		return reply
	}
	return idea.Idea{}
}
