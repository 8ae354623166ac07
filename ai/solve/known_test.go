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
	"merels/ai/solve/internal/layout"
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

func (t *Tables) whole(s sector) layout.Values {
	whole := make(layout.Values, layout.Words(t.game.Size(s)))
	return must(whole, t.store.read(s, 0, whole))
}

// counts returns the wins, draws and losses over every placement of the men, with no symmetry.
func counts(of layout.Shape, values layout.Values) string {
	var wins, losses int
	for row := range of.Rows() {
		images := len(of.Symmetries) / (1 + bits.OnesCount16(of.Classes().Fixes[row]))
		for words := range slices.Chunk(values.Run(of.Run(row)), 2) {
			wins, losses = wins+images*bits.OnesCount64(words[0]), losses+images*bits.OnesCount64(words[1])
		}
	}
	return fmt.Sprint(wins, kernel.Choose(of.Points, of.Opponents)*of.Columns-wins-losses, losses)
}

func TestTheStandardGameAgainstKnownAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	tablebase, wantSectors, wantValues := must(Open(rules.Standard(), *fullTablebase)), 49, len(vectors("values.tsv"))
	defer tablebase.Close()
	if *fullTablebase == "" {
		tablebase, _ = solved(t, "standard", Options{UpTo: 5})
		wantSectors, wantValues = 9, 100
	}
	sectors, values := 0, 0
	for _, row := range vectors("sectors.tsv") {
		s := sector{Movers: must(strconv.Atoi(row[0])), Opponents: must(strconv.Atoi(row[1]))}
		if !tablebase.store.has(s) {
			continue
		}
		sectors++
		whole, longest := tablebase.whole(s), 0
		if got, want := counts(tablebase.game.ShapeOf(s), whole), strings.Join(row[2:5], " "); got != want {
			t.Errorf("%s: got %s, want %s", s, got, want)
		}
		if s.Movers+s.Opponents > 11 {
			continue // their distances would take as long as the solve
		}
		if err := tablebase.solveDistances(t.Context(), tablebase.game.Group(s)); err != nil {
			t.Fatal(err)
		}
		for index, distance := range tablebase.known[s] {
			if int(distance) > longest && Value(whole.At(index)) == Win {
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
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	for _, row := range vectors("solved.tsv") {
		if row[0] == "standard" {
			continue
		}
		tablebase, _ := solved(t, row[0], Options{})
		if value, err := tablebase.Probe(tablebase.game.Set.Start()); err != nil || value.String() != row[1] {
			t.Errorf("%s: got %s, %v, want %s", row[0], value, err, row[1])
		}
	}
}

func inMemory(text, dir string) *Tables { return must(Load(must(rules.Parse(text)), os.DirFS(dir))) }
