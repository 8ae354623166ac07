package network

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"merels/game/rules"
)

// someInputs are the positions of random games.
func someInputs(count int) (inputs []Input) {
	rng := rand.New(rand.NewPCG(1, 1))
	for len(inputs) < count {
		for p := rules.Standard().Start(); !p.Outcome().Over(); {
			moves := p.AppendMoves(nil)
			inputs, p = append(inputs, InputOf(p)), p.After(moves[rng.IntN(len(moves))])
		}
	}
	return inputs
}

func TestTheVectorCodeAgreesWithPlainGo(t *testing.T) {
	networks := Load()
	seen := map[int32]bool{}
	for _, in := range someInputs(20_000) {
		var rows [Active]uint16
		n := &networks[in.Phase()]
		head := &n.Heads[in.Head()]
		in.Select(&rows)
		got, want := forward(&n.First, &rows, head), forwardPlain(&n.First, &rows, head)
		seen[want] = true
		if got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
	if len(seen) < 5000 {
		t.Errorf("only %d different outputs were compared", len(seen))
	}
}

func TestTheWeightsSurviveTheirFile(t *testing.T) {
	networks := Load()
	var file bytes.Buffer
	again := new(Pair)
	if err := networks.Write(&file); err != nil {
		t.Fatal(err)
	}
	if err := again.Read(bytes.NewReader(file.Bytes())); err != nil || *again != *networks {
		t.Errorf("they changed: %v", err)
	}
	if again.Read(bytes.NewReader(file.Bytes()[:file.Len()/2])) == nil {
		t.Error("half a file was accepted")
	}
}

func BenchmarkForward(b *testing.B) {
	networks := Load()
	inputs := someInputs(1 << 12)
	for name, run := range map[string]func(*[Rows][Width]uint8, *[Active]uint16, *Head) int32{"best": forward, "plain": forwardPlain} {
		b.Run(name, func(b *testing.B) {
			var rows [Active]uint16
			for i := 0; b.Loop(); i++ {
				in := inputs[i%len(inputs)]
				n := &networks[in.Phase()]
				in.Select(&rows)
				run(&n.First, &rows, &n.Heads[in.Head()])
			}
		})
	}
}
