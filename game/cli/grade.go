//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"merels/ai/arena"
	"merels/game/record"
)

type gradeCommand struct {
	rulesFlag `embed:""`

	File   string `arg:"" help:"A table of positions with their good moves, or - for standard input."`
	Player string `arg:"" optional:"" default:"best,time=100ms" help:"Who is graded."`
	Misses bool   `help:"Also list each position that is given away."`
}

func (gradeCommand) Help() string {
	return playerHelp + "Example: merels grade critical.tsv best,time=100ms"
}

// tally counts the positions of one kind.
type tally struct{ missed, all int }

func (t tally) String() string {
	return fmt.Sprintf("%d of %d given away, %.1f%%", t.missed, t.all, 100*float64(t.missed)/float64(t.all))
}

func (t tally) with(a arena.Answer) tally {
	t.all++
	if !a.Good {
		t.missed++
	}
	return t
}

func (c gradeCommand) Run(env *Environment) error {
	set, badRules := c.parse()
	player, badPlayer := arena.ParsePlayer(c.Player)
	if err := errors.Join(badRules, badPlayer); err != nil {
		return err
	}
	problems, err := read(env, c.File, func(in io.Reader) ([]arena.Problem, error) { return arena.ReadProblems(set, in) })
	if err != nil {
		return err
	}
	ctx, stop := UntilInterrupted()
	defer stop()
	bar := progress{env: env, steps: len(problems)}
	kinds := map[string]tally{}
	var total tally
	var report string
	failures := 0
	err = arena.Grade(ctx, player, problems, func(i int, a arena.Answer) {
		problem := problems[i]
		total = total.with(a)
		kinds[problem.Kind] = kinds[problem.Kind].with(a)
		fen := record.FormatFEN(problem.Game.Position())
		if a.Failure != nil {
			failures++
			report += fmt.Sprintf("%s\t%v\n", fen, a.Failure)
		} else if c.Misses && !a.Good {
			report += fmt.Sprintf("%s\t%s\n", fen, record.FormatMove(set.Board(), a.Move))
		}
		bar.set(total.all, fmt.Sprint(total.missed, " given away"))
	})
	bar.end()
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("stopped after %d positions", total.all)
	} else if err != nil {
		return err
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		if kind != "" {
			report += fmt.Sprintf("%s: %s\n", kind, kinds[kind])
		}
	}
	if failures > 0 {
		err = fmt.Errorf("%s gave no legal move in time in %d of the %d positions", player, failures, total.all)
	}
	return errors.Join(err, env.println(report+"all: "+total.String()))
}
