package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

type criticalCommand struct {
	tablesFlag `embed:""`
	rulesFlag  `embed:""`

	Each int    `help:"How many positions of each of the three kinds." default:"200"`
	Seed uint64 `default:"1"`
}

// Run plays games between players of level 5, which do not use the network. From each game it takes at most one position
// of each kind.
func (c criticalCommand) Run() error {
	set, err := rules.Parse(c.Rules)
	if err != nil {
		return err
	}
	tablebase, err := solve.Open(set, c.Tables)
	if err != nil {
		return err
	}
	defer tablebase.Close()
	var rows []string
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	counts := map[string]int{}
	seen := map[uint64]bool{}
	engine := ai.New(1)
	for len(rows) < 3*c.Each {
		game, err := levelFiveGame(set, engine, rng)
		if err != nil {
			return err
		}
		used := map[string]bool{}
		for _, turn := range rng.Perm(game.Len()) {
			p := game.At(turn)
			kind, good, err := criticalMoves(tablebase, p)
			if err != nil {
				return err
			} else if good == nil || used[kind] || seen[p.Key()] || counts[kind] == c.Each || p.Quiet() > 20 {
				continue
			}
			used[kind], seen[p.Key()] = true, true
			counts[kind]++
			played := make([]rules.Move, turn)
			for i := range played {
				played[i] = game.Move(i)
			}
			rows = append(rows, strings.Join([]string{kind, formatMoves(played), record.FormatFEN(p), formatMoves(good)}, "\t"))
		}
	}
	_, err = fmt.Fprintf(os.Stdout, "kind\tmoves\tfen\tgood\n%s\n", strings.Join(rows, "\n"))
	return err
}

// criticalMoves returns the good moves of a critical position, and nil for any other position. A position is critical if
// at least two moves in three give the value away, and no good move takes a man.
func criticalMoves(tablebase *solve.Tables, p rules.Position) (kind string, good []rules.Move, err error) {
	moves := p.AppendMoves(nil)
	good, value, err := tablebase.Best(p, moves)
	switch {
	case err != nil:
		return "", nil, err
	case 3*len(good) > len(moves) || slices.ContainsFunc(good, func(m rules.Move) bool { return m.Takes != 0 }):
		return "", nil, nil
	case value == solve.Win:
		return "win", good, nil
	case p.InHand(p.Turn()) > 0:
		return "placing-draw", good, nil
	}
	return "moving-draw", good, nil
}

func formatMoves(moves []rules.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = record.FormatMove(rules.Standard().Board(), m)
	}
	return strings.Join(words, " ")
}

// levelFiveGame plays a game at level 5, after four random turns.
func levelFiveGame(set *rules.Set, engine *ai.Engine, rng *rand.Rand) (*rules.Game, error) {
	game := rules.NewGame(set.Start())
	for !game.Outcome().Over() && game.Position().Quiet() < 30 {
		moves := game.Position().AppendMoves(nil)
		if game.Len() < 4 {
			moves = moves[rng.IntN(len(moves)):][:1]
		}
		result, err := engine.Think(context.Background(), ai.Request{Game: game, Level: 5, Seed: rng.Uint64(), Among: moves})
		if err != nil {
			return nil, err
		}
		if err := game.Play(result.Line[0]); err != nil {
			return nil, err
		}
	}
	return game, nil
}
