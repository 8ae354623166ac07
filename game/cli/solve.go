//go:build !js

package cli

import (
	"errors"
	"fmt"

	"merels/ai/solve"
)

type solveCommand struct {
	tablesFlags `embed:""`

	UpTo    *int   `help:"Solve only the moving phase, with up to so many men a side." placeholder:"MEN"`
	Threads uint16 `help:"Use so many cores, in place of all." placeholder:"N"`
}

func (solveCommand) Help() string {
	return "It prints win, draw or loss for the first player. It may be stopped at any time, and carries on when run again.\n\n" +
		"Example: merels solve --rules six"
}

func (c solveCommand) Run(env *Environment, all *commands) error {
	set, dir, err := c.find(all)
	if err != nil {
		return err
	}
	const steps, maxThreads = 1000, 256
	options := solve.Options{Workers: int(min(c.Threads, maxThreads)), Damaged: func(err error) { env.warn("%v", err) }}
	if c.UpTo != nil {
		options.UpTo = *c.UpTo
		if options.UpTo < 3 {
			return fmt.Errorf("--up-to is at least 3, not %d", options.UpTo)
		}
	}
	bar := progress{env: env, steps: steps}
	options.Progress = func(done float64) { bar.set(int(done*steps), "solving "+set.String()) }
	ctx, stop := UntilInterrupted()
	defer stop()
	err = solve.Solve(ctx, set, dir, options)
	bar.end()
	if ctx.Err() != nil && err != nil {
		return errors.New("stopped; run it again to carry on from the last finished sector")
	} else if err != nil {
		return err
	}
	if c.UpTo != nil {
		return env.println(fmt.Sprintf("solved the moving phase up to %d men a side", min(*c.UpTo, set.Men())))
	}
	tablebase, err := solve.Open(set, dir)
	if err != nil {
		return err
	}
	defer tablebase.Close()
	value, err := tablebase.Probe(set.Start())
	if err != nil {
		return err
	}
	return env.println(value)
}
