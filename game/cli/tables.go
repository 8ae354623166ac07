//go:build !js

package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"merels/ai/solve"
	"merels/game/internal/store"
	"merels/game/record"
	"merels/game/rules"
)

// tablesFlags say which tables are meant.
type tablesFlags struct {
	rulesFlag `embed:""`

	Tables string `help:"The folder of the tables, in place of the one in the data folder." placeholder:"DIR"`
}

func (f tablesFlags) find(all *commands) (set *rules.Set, dir string, err error) {
	if set, err = f.parse(); err != nil || f.Tables != "" {
		return set, f.Tables, err
	}
	dir, err = store.NewFolder(all.Data).Tables()
	return set, dir, err
}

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
	const steps, mostThreads = 1000, 256
	options := solve.Options{Workers: int(min(c.Threads, mostThreads)), Damaged: func(err error) { env.warn("%v", err) }}
	if c.UpTo != nil {
		if options.UpTo = *c.UpTo; options.UpTo < 3 {
			return fmt.Errorf("--up-to is at least 3, not %d", options.UpTo)
		}
	}
	bar := progress{env: env, steps: steps}
	options.Progress = func(done float64) { bar.set(int(done*steps), "solving "+set.String()) }
	ctx, stop := untilInterrupted()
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
	tables, err := solve.Open(set, dir)
	if err != nil {
		return err
	}
	defer tables.Close()
	value, err := tables.Probe(set.Start())
	if err != nil {
		return err
	}
	return env.println(value)
}

type probeCommand struct {
	tablesFlags `embed:""`

	Check uint32 `help:"In place of reading positions, compare so many random ones with a look one move ahead." placeholder:"N"`
}

func (probeCommand) Help() string {
	return "It reads a FEN a line, and prints win, draw or loss for the player to move, or unknown.\n\n" +
		"Example: echo '********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1' | merels probe"
}

func (c probeCommand) Run(env *Environment, all *commands) error {
	set, dir, err := c.find(all)
	if err != nil {
		return err
	}
	tables, err := solve.Open(set, dir)
	if err != nil {
		return err
	}
	defer tables.Close()
	if c.Check > 0 {
		sectors, err := tables.Check(context.Background(), int(c.Check), 1)
		if err != nil {
			return err
		}
		return env.println(fmt.Sprintf("%d positions of %d sectors agree", c.Check, sectors))
	}

	lines, faults := bufio.NewScanner(transform.NewReader(env.In, unicode.BOMOverride(transform.Nop))), 0
	number := 1
	for ; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		answer, err := probe(tables, set, lines.Text())
		if err != nil {
			faults++
			env.warn("line %d: %v", number, err)
		}
		if err := env.println(answer); err != nil {
			return err
		}
	}
	if lines.Err() != nil {
		return fmt.Errorf("line %d: %w", number, lines.Err())
	} else if faults > 0 {
		return fmt.Errorf("%d of the lines could not be answered", faults)
	}
	return nil
}

func probe(tables *solve.Tables, set *rules.Set, fen string) (string, error) {
	p, err := record.ParseFEN(set, fen)
	if err != nil {
		return "unknown", err
	}
	switch value, err := tables.Probe(p); {
	case errors.Is(err, solve.ErrUnknown):
		return "unknown", nil
	case err != nil:
		return "unknown", err
	default:
		return value.String(), nil
	}
}
