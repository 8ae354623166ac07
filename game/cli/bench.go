//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"merels/ai"
	"merels/game/record"
)

type benchCommand struct {
	Depth uint8 `help:"How many turns deep each search goes." default:"14" placeholder:"N"`
}

func (benchCommand) Help() string {
	return "The last line is the number of nodes, which changes only when the search or an evaluation does.\n\nExample: merels bench"
}

const benchGames = `
[Event "opening"] d6 d2 *
[Event "placing"] d6 d2 b4 f4 a7 g1 g7 d7 c5 e3 *
[Event "moving"] d6 d2 b4 f4 a7 g1 g7 a1 c5 e3 e5 c3 b2 f6 f2 b6 d3 d5 *
[Event "seven against four"] [FEN "@O*@***@/**O@O*O*/***O*O*O w m s 7 0 4 0 0 0 0 0 0 0 0 0 1"] *
[Event "wetton"] [Rules "wetton"] d6 d2 b4 f4 a7 g1 g7 d7 c5 e3 *
[Event "andronicus"] [Rules "andronicus"] d6 d2 b4 f4 a7 g1 g7 a1 c5 e3 e5 c3 b2 f6 f2 b6 d3 d5 *
[Event "twelve"] [Rules "twelve"] d6 d2 b4 f4 a7 g1 g7 d7 c5 e3 *
[Event "lasker"] [Rules "lasker"] d6 d2 b4 f4 a7 g1 g7 d7 c5 e3 *`

func (c benchCommand) Run(env *Environment) error {
	if c.Depth == 0 {
		return errors.New("--depth is at least 1")
	}
	games, err := record.Read(strings.NewReader(benchGames))
	if err != nil {
		return err
	}
	var nodes uint64
	var spent time.Duration
	for _, r := range games {
		const hashMB = 16
		engine := ai.New(hashMB)
		req := ai.Request{Game: r.Game, Depth: 1, Seed: 1}
		if _, err := engine.Think(context.Background(), req); err != nil { // this makes the engine unpack its data before the timing starts
			return err
		}
		req.Depth = int(c.Depth)
		start := time.Now()
		thought, err := engine.Think(context.Background(), req)
		if err != nil {
			return err
		}
		took := time.Since(start)
		nodes += thought.Nodes
		spent += took
		if err := env.println(benchLine(r.Tag("Event"), thought.Nodes, took)); err != nil {
			return err
		}
	}
	return env.println(fmt.Sprint(benchLine("all", nodes, spent), "\n", nodes))
}

func benchLine(name string, nodes uint64, took time.Duration) string {
	return fmt.Sprintf("%-18s %10d nodes %10.0f a second", name, nodes, float64(nodes)/max(took.Seconds(), 1e-6))
}
