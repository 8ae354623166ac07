package ai

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"merels/ai/internal/eval"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

const (
	// provenScore stands for a win by the tables whose length is not known.
	provenScore = 10000
	// trapBias is what a trap that is sure to spring is worth, in hundredths of a man.
	trapBias = 500
	// A loser waits only so long to learn whether the quiet limit can save it.
	losersPatience = 1500 * time.Millisecond
)

// perfection is one turn's choice by the tables. They decide which moves keep the result, and a small search
// chooses among those.
type perfection struct {
	*Engine
	tables *solve.Tables
	req    Request
	root   rules.Position
	values map[rules.Move]solve.Value
	looks  search.Evaluator // how a position looks to a fallible opponent
}

// UseTables names the folder of the tables that [Perfect] and [Unlimited] play by. "" leaves the built-in ones.
func (e *Engine) UseTables(dir string) {
	if dir != e.tablesDir {
		e.Close()
		e.tablesDir = dir
	}
}

// Close lets go of the tables' files, and stops any work on them. The engine can still be used.
func (e *Engine) Close() {
	if e.tables != nil {
		e.tables.Close()
		e.tables = nil
	}
}

func (e *Engine) thinkPerfectly(ctx context.Context, req Request, moves []rules.Move) (Thought, error) {
	set := req.Game.Position().Rules()
	if e.tablesDir == "" && !solve.BuiltIn(set) {
		return Thought{}, solve.ErrUnknown
	}
	if e.tables == nil || !e.tables.Covers(set) {
		e.Close()
		tables, err := solve.Open(set, e.tablesDir)
		if err != nil {
			return Thought{}, fmt.Errorf("%w: %w", solve.ErrUnknown, err)
		}
		e.tables = tables
	}
	return e.playBy(ctx, e.tables, req, moves)
}

func (e *Engine) playBy(ctx context.Context, tables *solve.Tables, req Request, moves []rules.Move) (Thought, error) {
	root := req.Game.Position()
	p := perfection{e, tables, req, root, map[rules.Move]solve.Value{}, eval.General(root.Rules())}
	game := req.Game.Clone()
	for _, m := range moves {
		value, err := p.tables.Probe(p.root.After(m))
		if err != nil {
			return Thought{}, err
		}
		p.values[m] = -value
		if draws(game, m) {
			p.values[m] = solve.Draw
		}
	}
	best := slices.Max(slices.Collect(maps.Values(p.values)))
	moves = slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return p.values[m] != best })
	if req.Report != nil {
		req.Report(Thought{Line: moves[:1], Score: provenScore * int(best), Values: p.values})
	}

	var t Thought
	switch best {
	case solve.Win:
		t = p.win(ctx, game, moves)
	case solve.Draw:
		t = p.search(ctx, moves, true)
	default:
		t = p.resist(ctx, moves)
	}
	t.Values, t.Score = p.values, provenScore*int(best)
	return t, nil
}

// draws reports whether a legal move would draw a game there and then.
func draws(game *rules.Game, m rules.Move) bool {
	if game.Play(m) != nil {
		return false
	}
	defer game.Undo()
	return game.Outcome().Over() && !game.Outcome().Won()
}

// prefer keeps the moves that pass a test, unless none does.
func prefer(moves []rules.Move, test func(rules.Move) bool) []rules.Move {
	if kept := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !test(m) }); len(kept) > 0 {
		return kept
	}
	return moves
}

// win takes or places if that keeps the win, and otherwise shortens the way to a take. Knowing only that a
// move wins would let it go round for ever.
func (p perfection) win(ctx context.Context, game *rules.Game, moves []rules.Move) Thought {
	moves = prefer(moves, func(m rules.Move) bool { return p.root.After(m).Outcome().Won() })
	moves = prefer(moves, func(m rules.Move) bool { return !m.Quiet() })
	moves = prefer(moves, func(m rules.Move) bool {
		if game.Play(m) != nil {
			return false
		}
		defer game.Undo()
		return !slices.ContainsFunc(game.Position().AppendMoves(nil), func(reply rules.Move) bool { return draws(game, reply) })
	})
	t := p.search(ctx, moves, false)
	chosen := t.Line[0]
	if !chosen.Quiet() && (t.End > 0 || p.root.InHand(p.root.Turn().Other()) > 0) {
		return t
	}
	alike := []rules.Move{chosen} // it goes first, and so wins a tie
	positions := []rules.Position{p.root.After(chosen)}
	for _, m := range moves {
		if m != chosen && (m.From == rules.Hand) == (chosen.From == rules.Hand) && m.Takes.Count() == chosen.Takes.Count() {
			alike, positions = append(alike, m), append(positions, p.root.After(m))
		}
	}
	if i, turns, err := p.tables.Nearest(ctx, positions...); err == nil { // with no time for it, the search's move still wins
		t.Slow = outlasts(positions[i], turns) && t.End <= 0
		if i > 0 {
			t.Line, t.End = alike[i:i+1], 0
		}
	}
	return t
}

// outlasts reports whether the quiet limit comes before a take that is so many turns off.
func outlasts(p rules.Position, turns int) bool {
	return p.QuietLimit() > 0 && p.Quiet()+turns > p.QuietLimit()
}

// resist holds out for the quiet limit if that is in reach, and otherwise makes the win hard to find.
func (p perfection) resist(ctx context.Context, moves []rules.Move) Thought {
	slow := false
	if p.root.QuietLimit() > 0 && p.root.InHand(p.root.Turn()) == 0 {
		patience, stop := context.WithTimeout(ctx, losersPatience)
		defer stop()
		_, turns, err := p.tables.Nearest(patience, p.root)
		slow = err == nil && outlasts(p.root, turns)
		if slow {
			moves = prefer(moves, func(m rules.Move) bool {
				if !m.Quiet() {
					return false
				}
				_, turns, err := p.tables.Nearest(patience, p.root.After(m))
				return err == nil && outlasts(p.root.After(m), turns)
			})
		}
	}
	t := p.search(ctx, moves, true)
	t.Slow = slow
	return t
}

func (p perfection) search(ctx context.Context, moves []rules.Move, setTraps bool) Thought {
	task := p.req.task(styles[Perfect], moves)
	// A probe counts as a node, and a further turn takes about this many.
	deeper := uint64(60*len(moves)*len(moves)) <= task.Nodes
	for i := 0; i < len(task.Candidates) && len(moves) > 1 && setTraps; i++ {
		c := &task.Candidates[i]
		c.Bias += int(trapBias * p.risk(ctx, p.root.After(c.Move), -p.values[c.Move], deeper))
	}
	return thought(p.levelSearcher().Run(ctx, task))
}

// risk guesses the chance that a fallible opponent, who is to move, soon gives away the value of a position.
// The better a move looks, the likelier it is.
func (p perfection) risk(ctx context.Context, at rules.Position, value solve.Value, deeper bool) float64 {
	type reply struct {
		after  rules.Position
		weight float64
	}
	const doubt = 60 // hundredths of a man
	var sound []reply
	var all, mistakes float64
	for _, m := range at.AppendMoves(nil) {
		after := at.After(m)
		result, err := p.tables.Probe(after)
		if err != nil || ctx.Err() != nil || after.Outcome().Won() {
			return 0
		}
		looks, _ := p.looks(after)
		weight := math.Exp(-float64(looks) / doubt)
		all += weight
		if -result < value {
			mistakes += weight
		} else {
			sound = append(sound, reply{after, weight})
		}
	}
	if !deeper || len(sound) == 0 {
		return mistakes / max(all, math.SmallestNonzeroFloat64)
	}
	slices.SortStableFunc(sound, func(a, b reply) int { return cmp.Compare(b.weight, a.weight) })
	var likely, later float64
	for _, r := range sound[:min(len(sound), 3)] {
		worst := 0.0
		for _, m := range r.after.AppendMoves(nil) {
			if result, err := p.tables.Probe(r.after.After(m)); err == nil && result == value {
				worst = max(worst, p.risk(ctx, r.after.After(m), value, false))
			}
		}
		likely, later = likely+r.weight, later+r.weight*worst
	}
	return (mistakes + (all-mistakes)*later/likely) / all
}
