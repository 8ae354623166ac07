package main

import (
	"context"
	"fmt"
	"slices"

	"merels/ai"
	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/learn/puzzle"
	"merels/game/record"
	"merels/game/rules"
)

const (
	mostSteps = 5
	// forcedWithin is the number of moves for which every defence is tried, when choosing the longest defence.
	forcedWithin = 2
	engineNodes  = 6_000
)

// draft is a puzzle's main line, before the costly look at every other move.
type draft struct {
	lead  *rules.Game
	wins  bool
	line  []rules.Move
	steps int
}

func takes(m rules.Move) bool { return m.Takes != 0 }

// oneStep reports whether the moves differ only in what they take.
func oneStep(moves []rules.Move) bool {
	return !slices.ContainsFunc(moves, func(m rules.Move) bool { return m.From != moves[0].From || m.To != moves[0].To })
}

// draftWin plays out a win until the winner has gained a man. The player must find each move for as long as it is the
// only winning move, and must also find the take if that comes next.
func (s *source) draftWin(lead *rules.Game) draft {
	const longest = 15
	d, game, asking := draft{lead: lead, wins: true}, lead.Clone(), true
	side := lead.Position().Turn()
	ahead := func(p rules.Position) int { return p.Left(side) - p.Left(side.Other()) }
	play := func(among []rules.Move) {
		d.line = append(d.line, s.best(game, among))
		s.check(game.Play(d.line[len(d.line)-1]))
	}
	for s.err == nil && len(d.line) < longest && !game.Outcome().Over() {
		t := s.turn(game.Position())
		gains := slices.ContainsFunc(t.good, func(m rules.Move) bool { return takes(m) || t.After(m).Outcome().Won() })
		if asking && (d.steps == 0 || len(t.good) == 1 || gains) && d.steps < mostSteps {
			d.steps++
		}
		asking = asking && len(t.good) == 1
		play(s.quickestWins(t))
		if game.Outcome().Over() || ahead(game.Position()) > ahead(lead.Position()) && !slices.ContainsFunc(game.Position().AppendMoves(nil), takes) {
			break
		}
		play(s.longestDefences(game.Position()))
		if ahead(game.Position()) > ahead(lead.Position()) {
			break
		}
	}
	return d
}

func (s *source) best(game *rules.Game, among []rules.Move) rules.Move {
	if len(among) == 1 {
		return among[0]
	}
	return s.choose(ai.Request{Game: game, Among: among, Nodes: engineNodes})
}

// quickestWins keeps the winning moves that end the game, or else take a man, or else force a take.
func (s *source) quickestWins(t turn) []rules.Move {
	moves := ai.Prefer(ai.Prefer(t.good, func(m rules.Move) bool { return t.After(m).Outcome().Won() }), takes)
	if len(moves) > 1 && !takes(moves[0]) {
		if forced := idea.Forced(t.Position, forcedWithin+1); forced != nil {
			moves = ai.Prefer(moves, func(m rules.Move) bool { return m == forced[0] })
		}
	}
	return moves
}

// longestDefences keeps the moves that lose a man latest. Among those it prefers the moves that leave the winner only
// one way to win.
func (s *source) longestDefences(p rules.Position) []rules.Move {
	moves := p.AppendMoves(nil)
	for within := 1; within <= forcedWithin && len(moves) > 1; within++ {
		moves = ai.Prefer(moves, func(m rules.Move) bool { return takes(m) || idea.Forced(p.After(m), within) == nil })
	}
	blocks := p.Rules().Board().Closers(p.Men(p.Turn().Other()))
	if idea.Forced(p.After(moves[0]), 1) != nil { // No move helps, but a person would still block one mill.
		moves = ai.Prefer(moves, func(m rules.Move) bool { return takes(m) || blocks.Has(m.To) })
	}
	return ai.Prefer(moves, func(m rules.Move) bool { return len(s.turn(p.After(m)).good) == 1 })
}

// draftDraw plays out a draw for at most the given number of steps. It goes on while the opponent can make a plain
// threat that only one move answers.
func (s *source) draftDraw(lead *rules.Game, steps int) draft {
	d, game := draft{lead: lead}, lead.Clone()
	for s.err == nil {
		t := s.turn(game.Position())
		d.line, d.steps = append(d.line, s.best(game, t.good)), d.steps+1
		s.check(game.Play(d.line[len(d.line)-1]))
		if d.steps == steps || len(t.good) > 1 || game.Outcome().Over() {
			break
		}
		replies := s.turn(game.Position()).good
		i := slices.IndexFunc(replies, func(m rules.Move) bool {
			next := s.turn(game.Position().After(m))
			return len(next.good) == 1 && len(next.moves) >= fewestMoves && threatened(next, forcedWithin)
		})
		if i < 0 {
			break
		}
		d.line = append(d.line, replies[i])
		s.check(game.Play(replies[i]))
	}
	return d
}

// threatened reports whether at least half of the wrong moves lose a man by force within the given number of moves.
func threatened(t turn, within int) bool {
	wrong := len(t.moves) - len(t.good)
	lose, hold := 0, 0
	for _, m := range t.moves {
		switch {
		case slices.Contains(t.good, m):
		case idea.Forced(t.After(m), within) != nil:
			lose++
		default:
			hold++
		}
		if 2*lose >= wrong || 2*hold > wrong {
			break
		}
	}
	return 2*lose >= wrong
}

// finish turns a draft into a puzzle, by judging every move of each step. If strict is true and the last step can take a
// man, only a take solves that step.
func (s *source) finish(d draft, strict bool) puzzle.Puzzle {
	game, steps := d.lead.Clone(), make([]puzzle.Step, d.steps)
	for i := range steps {
		choices, err := s.analyser.Choices(context.Background(), game)
		s.check(err)
		if s.err != nil {
			return puzzle.New(d.lead, d.wins)
		}
		step, line, last := puzzle.NewStep(choices), d.line[2*i:], i == d.steps-1
		main := step.Find(line[0])
		step[0], step[main] = step[main], step[0]
		if !last {
			step[0].Line = line[:2]
			s.check(game.Play(line[0]))
			s.check(game.Play(line[1]))
		} else if d.wins {
			step[0].Line = line
		}
		for j, t := range step {
			if strict && last && d.wins && takes(line[0]) && t.Verdict == puzzle.Solves && !takes(t.Line[0]) {
				step[j].Verdict = puzzle.Slower
			}
		}
		steps[i] = step
	}
	p := puzzle.New(d.lead, d.wins, steps...)
	s.verify(p)
	return p
}

// verify checks a puzzle against the tablebase alone: every verdict must be right, and no move of any line may change
// the value.
func (s *source) verify(p puzzle.Puzzle) {
	aim := solve.Draw
	if p.Wins {
		aim = solve.Win
	}
	values := [...]solve.Value{puzzle.Solves: aim, puzzle.Slower: aim, puzzle.Draws: solve.Draw, puzzle.Loses: solve.Loss}
	for i, step := range p.Steps() {
		start, _ := p.At(i)
		sound := s.value(start) == aim && len(step) == len(start.AppendMoves(nil))
		for _, t := range step {
			at, want := start, values[t.Verdict]
			sound = sound && (t.Verdict < puzzle.Draws || want < aim)
			for _, m := range t.Line {
				at, want = at.After(m), -want
				sound = sound && s.value(at) == want
			}
		}
		if !sound {
			s.check(fmt.Errorf("the tables contradict step %d of %s", i+1, record.FormatFEN(p.Start())))
		}
	}
}

// explained returns the share of a puzzle's losing first moves whose refutation shows an idea within the given number of
// plies.
func explained(p puzzle.Puzzle, plies int) float64 {
	losing, shown := 0, 0
	for _, t := range p.Steps()[0] {
		if t.Verdict == puzzle.Loses {
			losing++
			if why := t.Refutation(p.Start()); why.Kind != idea.None && len(why.Line) <= plies {
				shown++
			}
		}
	}
	return float64(shown+1) / float64(losing+1)
}
