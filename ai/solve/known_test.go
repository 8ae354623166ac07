package solve

import (
	"errors"
	"flag"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"merels/ai/solve/internal/kernel"
	"merels/game/record"
	"merels/game/rules"
)

var fullTablebase = flag.String("tables", "", "a folder with the whole standard game, to test in place of five men a side")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func vectors(name string) (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/" + name)))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\n"), "\t"))
	}
	return rows[1:]
}

func solved(t *testing.T, text string, options Options) (tablebase *Tables, dir string) {
	t.Helper()
	set, dir := must(rules.Parse(text)), t.TempDir()
	if err := Solve(t.Context(), set, dir, options); err != nil {
		t.Fatal(err)
	}
	tablebase = must(Open(set, dir))
	t.Cleanup(tablebase.Close)
	return tablebase, dir
}

func (t *Tables) whole(s sector) *sectorValues {
	of := t.game.shapeOf(s)
	whole := &sectorValues{of, make([]uint64, of.size()/32)}
	return must(whole, t.store.read(s, 0, whole.words))
}

// counts returns the wins, draws and losses over every placement of the men, with no symmetry.
func (t *sectorValues) counts() string {
	var wins, losses int
	for row := range t.rows() {
		images := len(t.symmetries) / (1 + bits.OnesCount16(t.classes().fixes[row]))
		for g, words := 0, t.row(row); g < t.groups; g++ {
			wins, losses = wins+images*bits.OnesCount64(words[2*g]), losses+images*bits.OnesCount64(words[2*g+1])
		}
	}
	return fmt.Sprint(wins, kernel.Choose(t.points, t.opponents)*t.columns-wins-losses, losses)
}

func TestTheStandardGameAgainstKnownAnswers(t *testing.T) {
	tablebase, wantSectors, wantValues := must(Open(rules.Standard(), *fullTablebase)), 49, len(vectors("values.tsv"))
	defer tablebase.Close()
	if *fullTablebase == "" {
		tablebase, _ = solved(t, "standard", Options{UpTo: 5})
		wantSectors, wantValues = 9, 100
	}
	sectors, values := 0, 0
	for _, row := range vectors("sectors.tsv") {
		s := sector{movers: must(strconv.Atoi(row[0])), opponents: must(strconv.Atoi(row[1]))}
		if !tablebase.store.has(s) {
			continue
		}
		sectors++
		whole, longest := tablebase.whole(s), 0
		if got, want := whole.counts(), strings.Join(row[2:5], " "); got != want {
			t.Errorf("%s: got %s, want %s", s, got, want)
		}
		if s.movers+s.opponents > 11 {
			continue // their distances would take as long as the solve
		}
		if err := tablebase.solveDistances(t.Context(), tablebase.game.group(s)); err != nil {
			t.Fatal(err)
		}
		for index, distance := range tablebase.known[s] {
			if int(distance) > longest && whole.value(index) == Win {
				longest = int(distance)
			}
		}
		if strconv.Itoa(longest) != row[5] {
			t.Errorf("%s: the longest win takes %d turns, want %s", s, longest, row[5])
		}
	}
	for _, row := range vectors("values.tsv") {
		value, err := tablebase.Probe(must(record.ParseFEN(rules.Standard(), row[0])))
		if errors.Is(err, ErrUnknown) {
			continue
		}
		values++
		if err != nil || value.String() != row[1] {
			t.Errorf("%s: got %s, %v, want %s", row[0], value, err, row[1])
		}
	}
	if sectors != wantSectors || values < wantValues {
		t.Errorf("compared %d sectors and %d values", sectors, values)
	}
}

func TestTheSmallGamesAgainstKnownAnswers(t *testing.T) {
	for _, row := range vectors("solved.tsv") {
		if row[0] == "standard" {
			continue
		}
		tablebase, _ := solved(t, row[0], Options{})
		if value, err := tablebase.Probe(tablebase.game.set.Start()); err != nil || value.String() != row[1] {
			t.Errorf("%s: got %s, %v, want %s", row[0], value, err, row[1])
		}
	}
}

func TestTheTunedPathEqualsTheGeneralOne(t *testing.T) {
	for _, text := range []string{"men=4", "men=4,take=never,fly=off"} {
		tablebase, _ := solved(t, text, Options{})
		if tablebase.game.tuned == nil {
			t.Fatalf("%s is not on the tuned path", text)
		}
		plain := *tablebase.game
		plain.tuned = nil
		groups, general := plain.plan(0), memoryStore{}
		if err := newSolver(&plain, general, groups, 0).solveAll(t.Context(), groups, nil); err != nil {
			t.Fatal(err)
		}
		for s, words := range general {
			if !slices.Equal(words, tablebase.whole(s).words) {
				t.Errorf("%s: %s differs", text, s)
			}
		}
	}
}

func TestTablesAgreeWithALookAheadUnderEveryOption(t *testing.T) {
	texts := []string{"navy,men=5", "board=17,men=4,hop=on,double=each,take=never", "board=16,men=4,place=any-time,win=mill,hop=no-corner"}
	for i := range 3 * 64 {
		text := fmt.Sprint("hop=", rules.OptionHop.Values()[i/64], ",board=9", strings.Repeat("x", i&1), ",men=", 3+(i>>1^i>>3)&1)
		for bit, option := range []rules.Option{rules.OptionFly, rules.OptionTake, rules.OptionDouble, rules.OptionPlace, rules.OptionWin} {
			text += fmt.Sprintf(",%s=%s", option, option.Values()[i>>(bit+1)&1])
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		tablebase, samples := must(Open(must(rules.Parse(text)), "")), 300
		if !BuiltIn(tablebase.game.set) {
			tablebase, _ = solved(t, text, Options{})
			samples = 20000
		}
		if _, err := tablebase.Check(t.Context(), samples, 1); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
