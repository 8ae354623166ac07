package puzzle

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/rules"
)

func TestEveryPuzzleReplays(t *testing.T) {
	ids, grades := map[string]bool{}, map[Grade]int{}
	for _, p := range All() {
		game := rules.NewGame(p.Start)
		for _, m := range p.Line {
			if err := game.Play(m); err != nil {
				t.Errorf("%s: %v", p.ID, err)
			}
		}
		if ids[p.ID] || len(p.Line) < 3 || !slices.Contains(Grades, p.Grade) {
			t.Errorf("%+v is there twice, or has no line or no grade", p)
		}
		ids[p.ID], grades[p.Grade] = true, grades[p.Grade]+1
	}
	if len(ids) < 300 || len(grades) != len(Grades) {
		t.Errorf("there are %v", grades)
	}
}

func TestEachPuzzleHasItsDay(t *testing.T) {
	seen, morning := map[int]bool{}, time.Date(2027, 1, 1, 0, 5, 0, 0, time.FixedZone("east", 13*60*60))
	for day := range len(All()) {
		seen[OfTheDay(morning.AddDate(0, 0, day))] = true
	}
	if evening := time.Date(2027, 1, 1, 23, 55, 0, 0, time.UTC); len(seen) != len(All()) || OfTheDay(morning) != OfTheDay(evening) {
		t.Errorf("%d of %d come up", len(seen), len(All()))
	}
}

func TestEachGradeHasItsDepths(t *testing.T) {
	found := map[string]string{}
	for _, row := range strings.Split(strings.TrimSpace(puzzlesTSV), "\n")[1:] {
		cells := strings.Split(row, "\t")
		if !strings.Contains(found[cells[0]]+" ", " "+cells[1]+" ") {
			found[cells[0]] += " " + cells[1]
		}
	}
	if want := map[string]string{"easy": " 3 4", "medium": " 5 6 7", "hard": " 8 9 10 11"}; !maps.Equal(found, want) {
		t.Errorf("got %q", found)
	}
}
