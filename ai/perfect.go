package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"merels/ai/internal/knowledge"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

const (
	// tablebaseWinScore stands for a tablebase win whose length is not known.
	tablebaseWinScore = 10000
	// trapBias is the bonus, in hundredths of a man, for a move that the opponent is certain to answer wrongly.
	trapBias = 500
	// losingDistanceTimeout is how long the losing side waits to learn whether the quiet limit can save it.
	losingDistanceTimeout = 1500 * time.Millisecond
)

// tablebaseChoice chooses one move with a tablebase. The tablebase says which moves keep the result, and a small search
// chooses among those moves.
type tablebaseChoice struct {
	engine    *Engine
	tablebase *solve.Tables
	known     *knowledge.Knowledge
	req       Request
	root      rules.Position
	values    map[rules.Move]solve.Value
	// opponentModel scores a position as a fallible opponent would.
	opponentModel search.Evaluator
}

// Solved reports whether [Perfect] can play a rule set with no folder of tables.
func Solved(set *rules.Set) bool { return solve.BuiltIn(set) || knowledge.GameFor(set).Solved() }

// UseTables names the folder of tablebases that [Perfect] and [Unlimited] use. With "", they use only the built-in
// tablebases.
func (e *Engine) UseTables(dir string) {
	if dir != e.tablebaseDir {
		e.Close()
		e.tablebaseDir = dir
	}
}

// LimitDistances applies [solve.Tables.LimitDistances] to the tablebases in the folder of [Engine.UseTables].
func (e *Engine) LimitDistances(bytes int) { e.distanceBytes = bytes }

// Close ends any background work on the tablebase, and then closes its files. The engine can still be used.
func (e *Engine) Close() {
	if e.tablebase != nil {
		e.tablebase.Close()
		e.tablebase = nil
	}
}

func (e *Engine) thinkByTablebase(ctx context.Context, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	set := req.Game.Position().Rules()
	if known.Game().Solved() && (req.Level == Perfect || req.Lines <= 1) { // A tablebase has no scores, so it cannot rank several lines.
		tablebase, release := known.Tables()
		defer release()
		return e.chooseByTablebase(ctx, tablebase, known, req, moves)
	}
	if e.tablebaseDir == "" && !solve.BuiltIn(set) {
		return Result{}, solve.ErrUnknown
	}
	if e.tablebase == nil || !e.tablebase.Covers(set) {
		e.Close()
		tablebase, err := solve.Open(set, e.tablebaseDir)
		if err != nil {
			return Result{}, fmt.Errorf("%w: %w", solve.ErrUnknown, err)
		}
		e.tablebase = tablebase
	}
	e.tablebase.LimitDistances(e.distanceBytes)
	return e.chooseByTablebase(ctx, e.tablebase, known, req, moves)
}

func (e *Engine) chooseByTablebase(ctx context.Context, tablebase *solve.Tables, known *knowledge.Knowledge, req Request, moves []rules.Move) (Result, error) {
	p := tablebaseChoice{
		engine: e, tablebase: tablebase, known: known, req: req, root: req.Game.Position(),
		values: map[rules.Move]solve.Value{}, opponentModel: known.Evaluator(knowledge.General),
	}
	game := req.Game.Clone()
	for _, m := range moves {
		value, err := p.probe(p.root.After(m))
		if err != nil {
			return Result{}, err
		}
		p.values[m] = -value
		if draws(game, m) {
			p.values[m] = solve.Draw
		}
	}
	inGame, err := tablebase.ProbeMoves(ctx, game, moves)
	if err != nil {
		return Result{}, err
	}
	values := map[rules.Move]solve.Value{}
	for i, m := range moves {
		values[m] = inGame[i].Value
	}
	// Among moves with the same result, prefer those that would win but for the quiet limit or repetition. They give the
	// opponent the most chances to go wrong.
	moves, result := bestMoves(moves, values)
	moves, best := bestMoves(moves, p.values)
	if req.Report != nil {
		req.Report(Result{Line: moves[:1], Score: tablebaseWinScore * int(result), Values: values})
	}

	var t Result
	switch best {
	case solve.Win:
		t = p.win(ctx, game, moves)
	case solve.Draw:
		t = p.search(ctx, moves, true)
	default:
		t = p.resist(ctx, moves)
	}
	t.Values = values
	t.Score = tablebaseWinScore * int(result)
	if result == solve.Draw {
		t.End = 0
	}
	return t, nil
}

// bestMoves returns the moves that have the highest value, and that value.
func bestMoves(moves []rules.Move, values map[rules.Move]solve.Value) ([]rules.Move, solve.Value) {
	best := values[slices.MaxFunc(moves, func(a, b rules.Move) int { return cmp.Compare(values[a], values[b]) })]
	return slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return values[m] != best }), best
}

// probe returns a position's value, and looks one turn further if the sector is missing. For example, six men against
// four are built in only with the four to move.
func (p tablebaseChoice) probe(at rules.Position) (solve.Value, error) {
	value, err := p.tablebase.Probe(at)
	if errors.Is(err, solve.ErrUnknown) && p.root.InHand(rules.First)+p.root.InHand(rules.Second) == 0 {
		_, value, err = p.tablebase.Best(at, at.AppendMoves(nil))
	}
	return value, err
}

// draws reports whether a legal move would end the game at once in a draw.
func draws(game *rules.Game, m rules.Move) bool {
	if game.Play(m) != nil {
		return false
	}
	defer game.Undo()
	return game.Outcome().Over() && !game.Outcome().Won()
}

// Prefer returns the moves that pass a test, or all the moves if none passes.
func Prefer(moves []rules.Move, test func(rules.Move) bool) []rules.Move {
	if kept := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !test(m) }); len(kept) > 0 {
		return kept
	}
	return moves
}

// win chooses among winning moves. It takes or places a man if that keeps the win, and otherwise shortens the way to the
// next take. An engine that played just any winning move could go round in circles for ever.
func (p tablebaseChoice) win(ctx context.Context, game *rules.Game, moves []rules.Move) Result {
	moves = Prefer(moves, func(m rules.Move) bool { return p.root.After(m).Outcome().Won() })
	moves = Prefer(moves, func(m rules.Move) bool { return !m.Quiet() })
	moves = Prefer(moves, func(m rules.Move) bool {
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
	alike := []rules.Move{chosen} // The search's move goes first, so that it wins a tie.
	positions := []rules.Position{p.root.After(chosen)}
	for _, m := range moves {
		if m != chosen && (m.From == rules.Hand) == (chosen.From == rules.Hand) && m.Takes.Count() == chosen.Takes.Count() {
			alike = append(alike, m)
			positions = append(positions, p.root.After(m))
		}
	}
	if i, turns, err := p.tablebase.Nearest(ctx, positions...); err == nil { // If the time runs out, the search's move stands. It still wins.
		t.Slow = exceedsQuietLimit(positions[i], turns) && t.End <= 0
		if i > 0 {
			t.Line = alike[i : i+1]
			t.End = 0
		}
		if p.root.Left(rules.First) == 3 && p.root.Left(rules.Second) == 3 && chosen.Quiet() && !t.Slow { // The next take ends the game.
			t.End = turns + 1
		}
	}
	return t
}

// exceedsQuietLimit reports whether the quiet limit draws the game before a take that is the given number of turns away.
func exceedsQuietLimit(p rules.Position, turns int) bool {
	return p.QuietLimit() > 0 && p.Quiet()+turns > p.QuietLimit()
}

// resist chooses among losing moves. It plays for the quiet limit if that is in reach, and otherwise makes the
// opponent's win hard to find.
func (p tablebaseChoice) resist(ctx context.Context, moves []rules.Move) Result {
	slow := false
	if p.root.QuietLimit() > 0 && p.root.InHand(p.root.Turn()) == 0 {
		limited, stop := context.WithTimeout(ctx, losingDistanceTimeout)
		defer stop()
		_, turns, err := p.tablebase.Nearest(limited, p.root)
		slow = err == nil && exceedsQuietLimit(p.root, turns)
		if slow {
			moves = Prefer(moves, func(m rules.Move) bool {
				if !m.Quiet() {
					return false
				}
				_, turns, err := p.tablebase.Nearest(limited, p.root.After(m))
				return err == nil && exceedsQuietLimit(p.root.After(m), turns)
			})
		}
	}
	if !slow && isSmallEndgame(p.root) {
		moves = p.longestDefences(ctx, moves)
	}
	t := p.search(ctx, moves, true)
	t.Slow = slow
	return t
}

func (p tablebaseChoice) search(ctx context.Context, moves []rules.Move, setTraps bool) Result {
	task := p.req.task(levels[Perfect], p.known, moves)
	// Each probe counts as a node. Looking for traps a turn deeper takes about 60 probes for each pair of moves.
	deeper := uint64(60*len(moves)*len(moves)) <= task.Nodes
	for i := 0; i < len(task.Candidates) && len(moves) > 1 && setTraps; i++ {
		c := &task.Candidates[i]
		c.Bias += int(trapBias * p.blunderChance(ctx, p.root.After(c.Move), -p.values[c.Move], deeper))
	}
	return newResult(p.engine.freshSearcher().Run(ctx, task))
}

// blunderChance estimates the chance that a fallible opponent, who is to move, soon plays a move that worsens the
// position's value. The better a move looks to the static evaluation, the likelier the opponent is to play it.
func (p tablebaseChoice) blunderChance(ctx context.Context, at rules.Position, value solve.Value, deeper bool) float64 {
	type reply struct {
		after  rules.Position
		weight float64
	}
	const temperature = 60 // of the softmax over replies, in hundredths of a man
	var sound []reply
	var all, mistakes float64
	for _, m := range at.AppendMoves(nil) {
		after := at.After(m)
		result, err := p.tablebase.Probe(after)
		if err != nil || ctx.Err() != nil || after.Outcome().Won() {
			return 0
		}
		score, _ := p.opponentModel(after)
		weight := math.Exp(-float64(score) / temperature)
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
			if result, err := p.tablebase.Probe(r.after.After(m)); err == nil && result == value {
				worst = max(worst, p.blunderChance(ctx, r.after.After(m), value, false))
			}
		}
		likely += r.weight
		later += r.weight * worst
	}
	return (mistakes + (all-mistakes)*later/likely) / all
}
