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

	"merels/game/record"
	"merels/game/rules"
)

var wholeTables = flag.String("tables", "", "a folder with the whole standard game, to test in place of five men a side")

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

func solved(t *testing.T, text string, options Options) (tables *Tables, dir string) {
	t.Helper()
	set, dir := must(rules.Parse(text)), t.TempDir()
	if err := Solve(t.Context(), set, dir, options); err != nil {
		t.Fatal(err)
	}
	tables = must(Open(set, dir))
	t.Cleanup(tables.Close)
	return tables, dir
}

func (t *Tables) whole(s sector) *table {
	of := t.game.shapeOf(s)
	whole := &table{of, make([]uint64, of.size()/32)}
	return must(whole, t.shelf.read(s, 0, whole.words))
}

// counts returns the wins, draws and losses over every placement of the men, with no symmetry.
func (t *table) counts() string {
	var wins, losses int
	for row := range t.rows() {
		images := len(t.symmetries) / (1 + bits.OnesCount16(t.classes().fixes[row]))
		for g, words := 0, t.row(row); g < t.groups; g++ {
			wins, losses = wins+images*bits.OnesCount64(words[2*g]), losses+images*bits.OnesCount64(words[2*g+1])
		}
	}
	return fmt.Sprint(wins, choose(t.points, t.waiters)*t.columns-wins-losses, losses)
}

func TestTheStandardGameAgainstKnownAnswers(t *testing.T) {
	tables, wantSectors, wantValues := must(Open(rules.Standard(), *wholeTables)), 49, len(vectors("values.tsv"))
	defer tables.Close()
	if *wholeTables == "" {
		tables, _ = solved(t, "standard", Options{UpTo: 5})
		wantSectors, wantValues = 9, 100
	}
	sectors, values := 0, 0
	for _, row := range vectors("sectors.tsv") {
		s := sector{movers: must(strconv.Atoi(row[0])), waiters: must(strconv.Atoi(row[1]))}
		if !tables.shelf.has(s) {
			continue
		}
		sectors++
		whole, longest := tables.whole(s), 0
		if got, want := whole.counts(), strings.Join(row[2:5], " "); got != want {
			t.Errorf("%s: got %s, want %s", s, got, want)
		}
		if s.movers+s.waiters > 11 {
			continue // their distances would take as long as the solve
		}
		if err := tables.measure(t.Context(), tables.game.group(s)); err != nil {
			t.Fatal(err)
		}
		for index, distance := range tables.known[s] {
			if int(distance) > longest && whole.value(index) == Win {
				longest = int(distance)
			}
		}
		if strconv.Itoa(longest) != row[5] {
			t.Errorf("%s: the longest win takes %d turns, want %s", s, longest, row[5])
		}
	}
	for _, row := range vectors("values.tsv") {
		value, err := tables.Probe(must(record.ParseFEN(rules.Standard(), row[0])))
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
		tables, _ := solved(t, row[0], Options{})
		if value, err := tables.Probe(tables.game.set.Start()); err != nil || value.String() != row[1] {
			t.Errorf("%s: got %s, %v, want %s", row[0], value, err, row[1])
		}
	}
}

func TestTheTunedPathEqualsTheGeneralOne(t *testing.T) {
	for _, text := range []string{"men=4", "men=4,take=never,fly=off"} {
		tables, _ := solved(t, text, Options{})
		plain := *tables.game
		plain.tuned = nil
		groups, general := plain.plan(0), memory{}
		if err := newSolver(&plain, general, groups, 0).solveAll(t.Context(), groups, nil); err != nil {
			t.Fatal(err)
		}
		for s, words := range general {
			if !slices.Equal(words, tables.whole(s).words) {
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
		tables, samples := must(Open(must(rules.Parse(text)), "")), 300
		if !BuiltIn(tables.game.set) {
			tables, _ = solved(t, text, Options{})
			samples = 20000
		}
		if _, err := tables.Check(t.Context(), samples, 1); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
