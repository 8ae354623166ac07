package traps

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"merels/ai/solve"
	"merels/game/rules"
)

var tables = flag.String("tables", "", "a folder of tablebases, against which the rows of each solved game are checked")

func mustParse(t *testing.T, set *rules.Set, row string) (rules.Position, []rules.Move) {
	t.Helper()
	p, sound, err := ParseRow(set, row)
	if err != nil {
		t.Fatal(row, err)
	}
	return p, sound
}

func TestATrapIsFoundInAMirrorImageToo(t *testing.T) {
	set := rules.Standard()
	book, err := Read(set, "a7 d2 d7\tg7\n")
	if err != nil {
		t.Fatal(err)
	}
	p, want := mustParse(t, set, "g1 d6 d1\ta1")
	if got, found := book.Sound(p, p.AppendMoves(nil)); !found || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	other, _ := mustParse(t, set, "g1 d5 d1")
	if got, found := book.Sound(other, other.AppendMoves(nil)); found {
		t.Errorf("another position has the sound moves %v", got)
	}
}

func TestEveryRowIsLegalAndAgreesWithAnyTables(t *testing.T) {
	names, _ := files.ReadDir("files")
	for _, name := range names {
		set, err := rules.Parse(strings.TrimSuffix(name.Name(), ".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		tablebase, err := solve.Open(set, *tables)
		if err != nil {
			t.Fatal(err)
		}
		text, _ := files.ReadFile("files/" + name.Name())
		for row := range strings.Lines(string(text)) {
			p, sound := mustParse(t, set, row)
			legal := p.AppendMoves(nil)
			if len(sound) == 0 || len(sound) >= len(legal) || slices.ContainsFunc(sound, func(m rules.Move) bool { return !slices.Contains(legal, m) }) {
				t.Errorf("%s: %s", name.Name(), row)
			}
			if best, _, err := tablebase.Best(p, legal); *tables != "" && (err != nil || !slices.Equal(best, sound)) {
				t.Errorf("%s: by the tables, %v are sound in %s: %v", name.Name(), best, row, err)
			}
		}
		tablebase.Close()
	}
}
