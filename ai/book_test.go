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
	engine, dice := New(1), rand.New(rand.NewPCG(1, 1))
	value := func(game *rules.Game) solve.Value {
		v, err := exact.Tables().Probe(game.Position())
		if err != nil {
			t.Fatalf("%v after\n%s", err, record.New(game))
		}
		return v
	}
	spoilt := 0
	for i := range 300 {
		for game := rules.NewGame(rules.Standard().Start()); game.Len() < exact.BookTurns; {
			moves, before, ours := game.Position().AppendMoves(nil), value(game), game.Len()%2 == i%2
			if !ours {
				moves = moves[dice.IntN(len(moves)):][:1]
			}
			thought, err := engine.Think(t.Context(), Request{Game: game, Among: moves, Depth: 1, Seed: dice.Uint64()})
			if err != nil || game.Play(thought.Line[0]) != nil || ours && -value(game) != before {
				t.Fatalf("%v: it gave away a %s in\n%s", err, before, record.New(game))
			} else if -value(game) != before {
				spoilt++
			}
		}
	}
	if spoilt < 100 {
		t.Errorf("chance erred only %d times, so the book was hardly tried", spoilt)
	}
}

func TestExactDataIsUsedOnlyUnderItsOwnRules(t *testing.T) {
	for text, want := range map[string]bool{
		"standard": true, "standard,first=dark,quiet=30": true,
		"navy": false, "fly=off": false, "double=each": false, "reform=wait": false, "hop=on": false, "men=8": false, "lasker,men=9": false,
	} {
		set, err := rules.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		p, err := record.ParseFEN(set, "@*@*****/*****O*O/**@***O* w p p 3 5 3 5 0 0 0 0 0 0 0 0 4")
		if _, unknown := exact.Tables().Probe(p); err != nil || (unknown == nil) != want || exact.Covers(set) != want {
			t.Errorf("%s: got %v and %v", text, err, unknown)
		}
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
