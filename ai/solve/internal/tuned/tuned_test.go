package tuned

import (
	"flag"
	"slices"
	"testing"

	"merels/ai/solve/internal/general"
	"merels/ai/solve/internal/kernel"
	"merels/ai/solve/internal/layout"
	"merels/game/rules"
)

var more = flag.Bool("more", false, "compare the two paths in every sector, which takes minutes")

type solved map[layout.Sector]layout.Values

func (s solved) read(sector layout.Sector, values layout.Values) error {
	copy(values, s[sector])
	return nil
}

func gameOf(t *testing.T, text string) *layout.Game {
	t.Helper()
	set, err := rules.Parse(text + ",quiet=0")
	if err != nil {
		t.Fatal(err)
	}
	return layout.NewGame(set)
}

// solveEach solves groups in order, and passes each solution to a function.
func solveEach(t *testing.T, game *layout.Game, groups [][]layout.Sector, workers int, visit func(group []layout.Sector, all solved)) solved {
	t.Helper()
	all := solved{}
	solver := New(game, all.read, groups, workers)
	for _, group := range groups {
		solutions, err := solver.Solve(t.Context(), group, false)
		if err != nil {
			t.Fatal(err)
		}
		for i, sector := range group {
			all[sector] = slices.Clone(solutions[i].Values)
		}
		visit(group, all)
	}
	return all
}

func TestTheTunedPathEqualsTheGeneralOne(t *testing.T) {
	games := map[string][]string{
		"men=4,hop=on,fly=off": {"3+0-4+0", "2+2-2+2"},
		"andronicus,men=4":     {"3+0-3+0"},
		"men=4,reform=wait":    {"3+0-4+0", "2+1-4+0"},
		"wetton,men=5":         {"3+0-4+0", "4+1-3+1"},
	}
	if testing.Short() {
		games = map[string][]string{"andronicus,men=3": {"3+0-3+0", "2+1-2+1"}}
	} else if *more {
		games["men=5,double=each,hop=on"] = nil
	}
	for text, sectors := range games {
		game, compared := gameOf(t, text), 0
		solveEach(t, game, game.Plan(0), 2, func(group []layout.Sector, all solved) {
			if slices.ContainsFunc(group, func(s layout.Sector) bool { return slices.Contains(sectors, s.String()) }) {
				compared++
			} else if !*more {
				return
			}
			want, err := general.Solver{Game: game, Read: all.read, Workers: 2}.Solve(t.Context(), group, true)
			if err != nil {
				t.Fatal(err)
			}
			waves, err := New(game, all.read, nil, 2).Solve(t.Context(), group, true)
			if err != nil {
				t.Fatal(err)
			}
			for i, sector := range group {
				if !slices.Equal(all[sector], want[i].Values) || !slices.Equal(waves[i].Values, want[i].Values) {
					t.Errorf("%s: the values of %s differ", text, sector)
				}
				if game.Slides(sector) && !slices.Equal(waves[i].Distances, want[i].Distances) {
					t.Errorf("%s: the distances of %s differ", text, sector)
				}
			}
		})
		if compared != len(sectors) {
			t.Errorf("%s has only %d of %v", text, compared, sectors)
		}
	}
}

func TestTheKernelsInUseEqualThePlainOnes(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a tablebase")
	}
	defer func(best kernel.Set) { kernels = best }(kernels)
	game := gameOf(t, "wetton,men=4") // This rule set uses every kernel.
	fast := solveEach(t, game, game.Plan(0), 1, func([]layout.Sector, solved) {})
	kernels = kernel.Plain()
	solveEach(t, game, game.Plan(0), 3, func(group []layout.Sector, all solved) {
		for _, sector := range group {
			if !slices.Equal(all[sector], fast[sector]) {
				t.Errorf("%s differs", sector)
			}
		}
	})
}

func TestMillsAreThoseOfPackageRules(t *testing.T) {
	set := rules.Standard()
	b := newBoard(set)
	for _, men := range kernel.Subsets(kernel.SetBits, 6) {
		var twice rules.Points
		for p := range rules.Points(men).All() {
			if len(set.Board().MillsAt(rules.Points(men), p)) == 2 {
				twice |= p.Set()
			}
		}
		if b.inMills(men) != uint32(set.Board().InMills(rules.Points(men))) || b.inTwoMills(men) != uint32(twice) {
			t.Fatalf("%06x: %06x stand in a mill, and %06x in two", men, b.inMills(men), b.inTwoMills(men))
		}
	}
}
