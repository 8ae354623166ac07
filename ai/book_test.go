package ai

import (
	"math/rand/v2"
	"os"
	"testing"

	"merels/ai/internal/exact"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

func TestTheBookHoldsTheValueAgainstAnyReply(t *testing.T) {
	engine, rng := New(1), rand.New(rand.NewPCG(1, 1))
	tablebase := exact.Open()
	value := func(game *rules.Game) solve.Value {
		v, err := tablebase.Probe(game.Position())
		if err != nil {
			t.Fatalf("%v after\n%s", err, record.New(game))
		}
		return v
	}
	blunders := 0
	for i := range 300 {
		for game := rules.NewGame(rules.Standard().Start()); game.Len() < exact.BookTurns; {
			moves, before, ours := game.Position().AppendMoves(nil), value(game), game.Len()%2 == i%2
			if !ours {
				moves = moves[rng.IntN(len(moves)):][:1]
			}
			thought, err := engine.Think(t.Context(), Request{Game: game, Among: moves, Depth: 1, Seed: rng.Uint64()})
			if err != nil || game.Play(thought.Line[0]) != nil || ours && -value(game) != before {
				t.Fatalf("%v: it gave away a %s in\n%s", err, before, record.New(game))
			} else if -value(game) != before {
				blunders++
			}
		}
	}
	if blunders < 100 {
		t.Errorf("chance erred only %d times, so the book was hardly tried", blunders)
	}
}

func TestTheBuiltInDataKeepsToItsBudget(t *testing.T) {
	var total int64
	for _, name := range []string{"exact/standard.zip", "network/standard.gz", "eval/weights.tsv"} {
		info, err := os.Stat("internal/" + name)
		if err != nil {
			t.Fatal(err)
		}
		total += info.Size()
	}
	if total > 4e6 {
		t.Errorf("it takes %d bytes", total)
	}
}
