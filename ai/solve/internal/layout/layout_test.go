package layout

import (
	"maps"
	"testing"

	"merels/game/rules"
)

func gameOf(t *testing.T, text string) *Game {
	t.Helper()
	set, err := rules.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return NewGame(set)
}

func TestTheQuickSizeOfASectorWithBansIsItsSize(t *testing.T) {
	for _, text := range []string{"navy-1,men=6", "wetton,board=17,men=7,hop=on", "wetton,board=9x,men=4,place=any-time,fly=on"} {
		g := gameOf(t, text)
		for _, group := range g.Plan(0) {
			for _, s := range group {
				if bans := g.BansOf(s); bans != nil && g.Size(s) != bans.Size {
					t.Errorf("%s, %s: got %d, want %d", text, s, g.Size(s), bans.Size)
				}
			}
		}
	}
}

func TestEachPositionIsFoundAtItsIndex(t *testing.T) {
	for _, text := range []string{"wetton,board=17,men=4,hop=on", "navy-1,board=16,men=4"} {
		g := gameOf(t, text)
		for _, s := range []Sector{{Movers: 3, Opponents: 4}, {Movers: 4, Opponents: 3}} {
			for class := range g.ShapeOf(s).Rows() {
				positions := maps.Collect(g.Positions(s, class))
				for index, p := range positions {
					if positions[g.Index(p)] != p { // a step that would close two mills has two indexes
						t.Fatalf("%s, %s: position %d is looked for at %d", text, s, index, g.Index(p))
					}
				}
			}
		}
	}
}
