//go:build !js

package cli

import (
	"fmt"
	"os"
	"strings"

	"merels/game/record"
)

type playCommand struct {
	File string `arg:"" optional:"" help:"A saved game to open. The game in hand is kept in the data folder."`
}

func (playCommand) Help() string { return "Example: merels game.pgn" }

func (c playCommand) Run(env *Environment, all *commands) error {
	if c.File == "" {
		return env.Window(all.Data, nil)
	}
	records, err := env.readGames(c.File)
	if os.IsNotExist(err) && !strings.ContainsAny(c.File, `./\`) {
		return fmt.Errorf("%q is neither a command nor a file (see merels --help)", c.File)
	} else if err != nil {
		return err
	}
	if len(records) > 1 {
		env.warn("%s holds %d games: opening the first", c.File, len(records))
	}
	return env.Window(all.Data, records[0])
}

type showCommand struct {
	File string `arg:"" help:"A file of games, or - for standard input."`
}

func (showCommand) Help() string { return `Example: echo "d6 d2 b6 f4 f6xd2" | merels show -` }

func (c showCommand) Run(env *Environment) error {
	records, err := env.readGames(c.File)
	if err != nil {
		return err
	}
	games := make([]string, len(records))
	for i, r := range records {
		games[i] = strings.TrimSpace(r.String())
	}
	return env.println(strings.Join(games, "\n\n"))
}

func (env *Environment) readGames(path string) ([]*record.Record, error) {
	in, name := env.In, "standard input"
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in, name = file, path
	}
	records, err := record.Read(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for i, r := range records {
		if r.Warning() != "" {
			env.warn("%s, game %d: %s", name, i+1, r.Warning())
		}
	}
	return records, nil
}
