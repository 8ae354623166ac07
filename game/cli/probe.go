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
	"merels/ai/uci"
	"merels/game/record"
	"merels/game/rules"
)

type probeCommand struct {
	tablesFlags `embed:""`

	Check *uint32 `help:"In place of reading positions, compare so many random ones with a look one move ahead." placeholder:"N"`
}

func (probeCommand) Help() string {
	return "It reads a position a line, and prints win, draw or loss for the player to move, or unknown. A position is a FEN, " +
		"or as in UCI, position startpos|fen FEN [moves …]. Only moves can ban a mill from being closed again.\n\n" +
		"Example: echo 'position startpos moves d6 d2' | merels probe"
}

func (c probeCommand) Run(env *Environment, all *commands) error {
	if c.Check != nil && *c.Check == 0 {
		return errors.New("--check is at least 1")
	}
	set, dir, err := c.find(all)
	if err != nil {
		return err
	}
	tablebase, err := solve.Open(set, dir)
	if err != nil {
		return err
	}
	defer tablebase.Close()
	if err := c.checkFolder(all, set, dir); err != nil {
		return err
	}
	if c.Check != nil {
		sectors, err := tablebase.Check(context.Background(), int(*c.Check), 1)
		if err != nil {
			return err
		}
		return env.println(fmt.Sprintf("%d positions of %d sectors agree", *c.Check, sectors))
	}
	env.warnIfNoTables(set, dir)

	lines := bufio.NewScanner(transform.NewReader(env.In, unicode.BOMOverride(transform.Nop)))
	faults := 0
	number := 1
	for ; lines.Scan(); number++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		answer, err := probe(tablebase, set, lines.Text())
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

func parsePosition(set *rules.Set, line string) (rules.Position, error) {
	if words := strings.Fields(line); strings.EqualFold(words[0], "position") {
		return uci.ParsePosition(set, words[1:])
	}
	return record.ParseFEN(set, line)
}

func probe(tablebase *solve.Tables, set *rules.Set, line string) (string, error) {
	p, err := parsePosition(set, line)
	if err != nil {
		return "unknown", err
	}
	switch value, err := tablebase.Probe(p); {
	case errors.Is(err, solve.ErrUnknown):
		return "unknown", nil
	case err != nil:
		return "unknown", err
	default:
		return value.String(), nil
	}
}
