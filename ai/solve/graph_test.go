package solve

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"merels/game/record"
	"merels/game/rules"
)

var more = flag.Bool("more", false, "search larger graphs too, which takes minutes")

// plainGraph is every position that a game can reach, as package rules has them: no sectors, and no symmetry.
type plainGraph struct {
	positions  []rules.Position
	successors [][]int32
}

func graphOf(starts ...rules.Position) (g plainGraph) {
	numbers := map[uint64]int32{}
	number := func(p rules.Position) int32 {
		if _, seen := numbers[p.Hash()]; !seen {
			numbers[p.Hash()], g.positions = int32(len(g.positions)), append(g.positions, p)
		}
		return numbers[p.Hash()]
	}
	for _, p := range starts {
		number(p)
	}
	var moves []rules.Move
	for len(g.successors) < len(g.positions) {
		p := g.positions[len(g.successors)]
		moves = p.AppendMoves(moves[:0])
		successors := make([]int32, len(moves))
		for j, m := range moves {
			successors[j] = number(p.After(m))
		}
		g.successors = append(g.successors, successors)
	}
	return g
}

// values goes over the graph until nothing changes.
func (g plainGraph) values() []Value {
	values := make([]Value, len(g.positions))
	for changed := true; changed; {
		changed = false
		for i := len(values) - 1; i >= 0; i-- {
			if values[i] != Draw || len(g.successors[i]) == 0 && !g.positions[i].Outcome().Won() {
				continue
			}
			values[i] = Loss
			for _, next := range g.successors[i] {
				values[i] = max(values[i], -values[next])
			}
			changed = changed || values[i] != Draw
		}
	}
	return values
}

// compare returns the number of positions in which a ban is in force.
func (g plainGraph) compare(t *testing.T, tablebase *Tables) (banned int) {
	t.Helper()
	for i, want := range g.values() {
		p := g.positions[i]
		if got, err := tablebase.Probe(p); got != want || err != nil {
			t.Fatalf("%s: %s is a %s, but the tables say %s, %v", p.Rules(), record.FormatFEN(p), want, got, err)
		}
		if _, barred := p.Barred(p.Turn()); barred {
			banned++
		}
	}
	return banned
}

// manyOptions mixes the values of every option, on the boards that are built in.
func manyOptions() (texts []string) {
	step := 5
	if *more {
		step = 1
	}
	for i := 0; i < 3*64; i += step {
		text := fmt.Sprint("hop=", rules.OptionHop.Values()[i/64], ",board=9", strings.Repeat("x", i&1), ",men=", 3+(i>>1^i>>3)&1)
		for bit, option := range []rules.Option{rules.OptionFly, rules.OptionTake, rules.OptionDouble, rules.OptionPlace, rules.OptionWin} {
			text += fmt.Sprintf(",%s=%s", option, option.Values()[i>>(bit+1)&1])
		}
		texts = append(texts, text+",reform="+generalScope[rules.OptionReform][i%3])
	}
	return texts
}

func TestTheGeneralPathEqualsAPlainSearchOfTheGraph(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	t.Parallel()
	banned := 0
	for _, text := range manyOptions() {
		tablebase := must(Open(must(rules.Parse(text)), ""))
		banned += graphOf(tablebase.game.Set.Start()).compare(t, tablebase)
	}
	texts := []string{"wetton,board=16,men=4"}
	if *more {
		texts = append(texts, "wetton,board=16,men=5", "wetton,board=17,men=4,fly=on")
	}
	for _, text := range texts {
		_, dir := solved(t, text, Options{})
		tablebase := inMemory(text, dir)
		banned += graphOf(tablebase.game.Set.Start()).compare(t, tablebase)
	}
	if banned < 1000 {
		t.Errorf("only %d positions had a ban", banned)
	}
}

func TestTheTunedPathEqualsAPlainSearchOfTheGraph(t *testing.T) {
	if !*more {
		t.Skip("it needs -more")
	}
	const text = "wetton,men=3"
	_, dir := solved(t, text, Options{UpTo: 3})
	tablebase := inMemory(text, dir)
	start := must(record.ParseFEN(tablebase.game.Set, "*OOO****/********/*@@@**** w m s 3 0 3 0 0 0 0 0 0 0 0 0 1"))
	if banned := graphOf(start).compare(t, tablebase); banned < 1000 {
		t.Errorf("only %d positions had a ban", banned)
	}
}

func TestTablesAgreeWithALookAhead(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	t.Parallel()
	for _, text := range []string{
		"navy-1,men=4", "andronicus,men=5,double=each", "wetton,board=17,men=4,hop=on", "board=16,men=3,place=any-time,win=mill,hop=no-corner",
	} {
		_, dir := solved(t, text, Options{})
		if _, err := inMemory(text, dir).Check(t.Context(), 20000, 1); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
