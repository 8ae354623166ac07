//go:build !js

package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"merels/game/record"
)

type playCommand struct {
	File string `arg:"" optional:"" help:"A game to open, or several to add to My games. The current game is kept."`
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
	return env.Window(all.Data, records)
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
	records, err := read(env, path, record.Read)
	for i, r := range records {
		for _, warning := range r.Warnings() {
			env.warn("%s, game %d: %v", inputName(path), i+1, warning)
		}
	}
	return records, err
}

// read parses a file, or standard input for "-", and names it in any error.
func read[T any](env *Environment, path string, parse func(io.Reader) ([]T, error)) ([]T, error) {
	in := env.In
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	items, err := parse(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", inputName(path), err)
	}
	return items, nil
}

func inputName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}
