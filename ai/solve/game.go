package solve

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"merels/ai/solve/internal/general"
	"merels/ai/solve/internal/layout"
	"merels/ai/solve/internal/tuned"
	"merels/game/rules"
)

type sector = layout.Sector

// game is a rule set that can be solved, with the options that do not affect a value set to their defaults.
type game struct {
	*layout.Game
	id    string
	tuned bool // whether the tuned path solves it, and not the general path
}

func newGame(set *rules.Set) (*game, error) {
	plain, err := set.With("quiet=0,quiet-three=0,first=light")
	if err != nil {
		return nil, err
	}
	if err := solvable(set); err != nil {
		return nil, fmt.Errorf("%s cannot be solved: %w", set, err)
	}
	return &game{layout.NewGame(plain), FolderName(set), tunedScope.Covers(set)}, nil
}

// effort estimates the time to solve a group, in nanoseconds on one core.
func (g *game) effort(group []sector) (effort int64) {
	for _, s := range group {
		perPosition := int64(28)
		if !g.tuned {
			perPosition = 600
		} else if g.Slides(s) {
			perPosition = 85
		}
		effort += perPosition * int64(g.Size(s))
	}
	return effort
}

// groupSolver is the solver of the general path or of the tuned path.
type groupSolver interface {
	Solve(ctx context.Context, group []sector, withDistances bool) ([]layout.Solution, error)
}

// solver returns a solver for the given groups. If workers is 0, it uses every core.
func (g *game) solver(store sectorStore, groups [][]sector, workers int) groupSolver {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	read := func(s sector, values layout.Values) error { return store.read(s, 0, values) }
	if g.tuned {
		return tuned.New(g.Game, read, groups, workers)
	}
	return general.Solver{Game: g.Game, Read: read, Workers: workers}
}

func (g *game) solveAll(ctx context.Context, store sectorStore, groups [][]sector, options Options) error {
	solver := g.solver(store, groups, options.Workers)
	total, done := g.effort(slices.Concat(groups...)), int64(0)
	for _, group := range groups {
		if options.Progress != nil && done == 0 {
			options.Progress(0)
		}
		solutions, err := solver.Solve(ctx, group, false)
		for i := 0; i < len(solutions) && err == nil; i++ {
			err = store.write(group[i], solutions[i].Values)
		}
		if err != nil {
			return err
		}
		done += g.effort(group)
		if options.Progress != nil {
			options.Progress(float64(done) / float64(total))
		}
	}
	return nil
}
