package solve_test

import (
	"archive/zip"
	"fmt"
	"os"
	"testing"

	"merels/ai/solve"
	"merels/game/rules"
)

func ExampleOpen() {
	set, _ := rules.Parse("achi")
	tablebase, err := solve.Open(set, "") // a game this small needs no folder
	if err != nil {
		panic(err)
	}
	defer tablebase.Close()
	fmt.Println(tablebase.Probe(set.Start()))
	// Output: win <nil>
}

// Each archive holds a tablebase as version 1 of the format wrote it, and must never be changed.
func TestTablesOfFormatOneStillOpen(t *testing.T) {
	stillOpens(t, "format-1.zip", "four")
	stillOpens(t, "format-1-bans.zip", "wetton,board=16,men=4,fly=on")
}

func stillOpens(t *testing.T, name, text string) {
	archive, err := zip.OpenReader("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	set, _ := rules.Parse(text)
	dir := t.TempDir()
	if err := os.CopyFS(dir, archive); err != nil {
		t.Fatal(err)
	}
	if cost, err := solve.Estimate(set, dir); err != nil || cost.Missing != 0 {
		t.Errorf("got %+v and %v", cost, err)
	}
	onDisk, _ := solve.Open(set, dir)
	inMemory, _ := solve.Load(set, archive)
	for _, tablebase := range []*solve.Tables{onDisk, inMemory} {
		if _, err := tablebase.Check(t.Context(), 3000, 1); err != nil {
			t.Error(err)
		}
		tablebase.Close()
	}
}
