//go:build !js

package content

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"merels/ai"
	"merels/ai/idea"
	"merels/game/internal/learn"
	"merels/game/internal/learn/endgame"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func builtIn(t *testing.T) *Content {
	t.Helper()
	c, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// everything returns every puzzle, exercise and endgame position, or in a short run every tenth of them.
func everything(c *Content) (all []puzzle.Puzzle) {
	for _, puzzles := range slices.Concat(slices.Collect(maps.Values(c.Puzzles)), slices.Collect(maps.Values(c.Topics))) {
		for i, p := range puzzles {
			if i%10 == 0 || !testing.Short() {
				all = append(all, p)
			}
		}
	}
	return all
}

func TestEveryLineReplays(t *testing.T) {
	ids := map[string]bool{}
	for _, p := range everything(builtIn(t)) {
		p = p.Unpacked()
		if ids[p.ID] {
			t.Errorf("%s is there twice", p.ID)
		}
		ids[p.ID] = true
		for i, step := range p.Steps() {
			at, _ := p.At(i)
			for _, m := range at.AppendMoves(nil) {
				if step.Find(m) < 0 {
					t.Fatalf("%s has no verdict on %v", p.ID, m)
				}
			}
			for j, try := range step {
				replay(t, p.ID, at, try.Line)
				if solves := try.Verdict == puzzle.Solves; j == 0 && !solves || j > 0 && solves && i+1 < p.Moves() || try.Verdict >= puzzle.Draws && len(try.Line) < 2 {
					t.Errorf("%s, step %d: %+v", p.ID, i, try)
				}
			}
		}
		if p.Moves() > 0 && puzzle.New(p.Lead, p.Wins, p.Steps()...).Theme != p.Theme {
			t.Errorf("%s does not show its theme, %v", p.ID, p.Theme)
		}
	}
}

func replay(t *testing.T, id string, p rules.Position, line []rules.Move) {
	t.Helper()
	game := rules.NewGame(p)
	for _, m := range line {
		if err := game.Play(m); err != nil {
			t.Fatalf("%s: %v", id, err)
		}
	}
}

func TestNoHintCallsForADefenceThatIsNotThere(t *testing.T) {
	for _, p := range everything(builtIn(t)) {
		if p.Moves() == 0 {
			continue
		}
		p = p.Unpacked()
		at, line := p.At(0)
		clue := p.Clue(0)
		replies := at.After(line[0]).AppendMoves(nil)
		if clue.Kind != idea.None && clue.Side != at.Turn() && slices.ContainsFunc(replies, func(m rules.Move) bool { return m.Takes != 0 }) {
			t.Errorf("%s warns of %v, but its solution allows a take too", p.ID, clue.Kind)
		}
		if idea.Of(at, line[:1]).Kind == idea.Block && clue.Ply > 0 {
			t.Errorf("%s starts with a block, and hints at %v", p.ID, clue.Kind)
		}
	}
}

func TestThereAreEnoughOfEachKind(t *testing.T) {
	c, lengths, themes := builtIn(t), map[int]int{}, map[idea.Kind]int{}
	for _, p := range c.ByID {
		lengths[p.Moves()]++
		themes[p.Theme]++
	}
	t.Log(len(c.ByID), lengths, themes)
	if len(c.ByID) < 2000 || !slices.Equal(slices.Sorted(maps.Keys(lengths)), []int{1, 2, 3, 4, 5}) || len(themes) != len(puzzle.Themes) {
		t.Error("some are missing")
	}
	for _, preset := range Presets {
		if len(c.Puzzles[preset]) < 400 {
			t.Errorf("%s has %d", preset, len(c.Puzzles[preset]))
		}
	}
	for _, chapter := range learn.Chapters {
		if _, exercises := c.Chapter(chapter); len(exercises) < 3 {
			t.Errorf("%s has %d", chapter, len(exercises))
		}
	}
	for _, e := range endgame.All {
		if all := c.Topics[e.Name]; len(all) < 2*endgame.ToMaster || all[0].Start().Left(rules.First) != e.Own || all[0].Start().Left(rules.Second) != e.Others {
			t.Errorf("%s has %v", e.Name, all)
		}
	}
}

// Players' settings hold the ids of these puzzles.
func TestThePuzzlesOfVersionOneKeepTheirIDsAndSolutions(t *testing.T) {
	c := builtIn(t)
	for _, row := range testgames.Rows(t, "../puzzle/testdata/version-1.tsv") {
		start, err := record.ParseFEN(rules.Standard(), row[3])
		line, _ := puzzle.ParseLine(start.Rules().Board(), row[4])
		p, found := c.ByID[fmt.Sprintf("%x", start.Key())]
		if err != nil || !found || p.Steps()[0][0].Line[0] != line[0] {
			t.Errorf("%s: %v", row[3], err)
		}
	}
}

// The seed here differs from the seeds that the ratings were made with.
func TestALevelSolvesFewerOfAHigherBand(t *testing.T) {
	if testing.Short() {
		t.Skip("the engine tries a thousand puzzles")
	}
	c, engine := builtIn(t), ai.New(1)
	all := slices.Concat(c.Puzzles["standard"], c.Puzzles["andronicus"])
	bands := []int{0, 600, 1000, 1400, 1800}
	for _, level := range []ai.Level{2, 4} {
		solved, tried := make([]int, len(bands)), make([]int, len(bands))
		for _, p := range all {
			band, _ := slices.BinarySearch(bands, p.Rating+1)
			tried[band-1]++
			a := puzzle.Start(p)
			for a.Stage == puzzle.Thinking && !a.Tried {
				thought, err := engine.Think(t.Context(), ai.Request{Game: a.Game(), Level: level, Seed: 7})
				if err != nil || a.Try(thought.Line[0], time.Time{}) != nil {
					t.Fatal(p.ID, err)
				}
				a.Update(time.Time{}.Add(time.Minute))
			}
			if !a.Spoilt {
				solved[band-1]++
			}
		}
		t.Logf("level %d solves %v of %v", level, solved, tried)
		for band := 1; band < len(bands); band++ {
			if solved[band]*tried[band-1] >= solved[band-1]*tried[band] {
				t.Errorf("level %d does no worse from %d on", level, bands[band])
			}
		}
	}
}

func TestTheDailyPuzzleGetsHarderThroughTheWeek(t *testing.T) {
	c, seen := builtIn(t), map[string]bool{}
	monday := time.Date(2027, 1, 4, 0, 5, 0, 0, time.FixedZone("east", 13*60*60))
	days := len(c.daily) / 7 * 7
	for day := range days {
		p := c.OfTheDay(monday.AddDate(0, 0, day))
		seen[p.ID] = true
		if day%7 > 0 && p.Rating < c.OfTheDay(monday.AddDate(0, 0, day-1)).Rating {
			t.Errorf("day %d is easier than the one before", day)
		}
	}
	evening := time.Date(2027, 1, 4, 23, 55, 0, 0, time.UTC)
	if len(seen) != days || c.OfTheDay(monday).ID != c.OfTheDay(evening).ID || c.OfTheDay(monday).Rating+500 > c.OfTheDay(monday.AddDate(0, 0, 6)).Rating {
		t.Errorf("%d of %d come up", len(seen), days)
	}
}

// asksForABlock reads the rules afresh. It reports whether some move of a solution takes nothing, does not end the game,
// and goes to a point on which the opponent could otherwise have taken a man.
func asksForABlock(t *testing.T, p puzzle.Puzzle) bool {
	t.Helper()
	p = p.Unpacked()
	for step := range p.Moves() {
		at, line := p.At(step)
		if line[0].Takes != 0 || at.After(line[0]).Outcome().Over() {
			continue
		}
		other := at.Turn().Other()
		passed, err := at.Rules().Position(rules.Setup{
			Men: [2]rules.Points{at.Men(rules.First), at.Men(rules.Second)}, Hand: [2]int{at.InHand(rules.First), at.InHand(rules.Second)},
			Turn: other, MoveNumber: 1,
		})
		if err != nil {
			t.Fatal(p.ID, err)
		}
		if barred, found := at.Barred(other); found {
			passed, _ = passed.WithBarred(other, barred)
		}
		if slices.ContainsFunc(passed.AppendMoves(nil), func(m rules.Move) bool { return m.To == line[0].To && m.Takes != 0 }) {
			return true
		}
	}
	return false
}

func TestNoDailyPuzzleAsksForABlock(t *testing.T) {
	c, seen := builtIn(t), map[string]bool{}
	for day := range len(c.daily) + 7 { // By then every band has been used up, so later dates bring no other puzzle.
		p := c.OfTheDay(time.Date(2027, 1, 1+day, 12, 0, 0, 0, time.UTC))
		seen[p.ID] = true
		if asksForABlock(t, p) {
			t.Errorf("%s asks for a block", p.ID)
		}
	}
	if len(seen) != len(c.daily) || len(seen) < 366 {
		t.Errorf("%d of %d puzzles come up, and a year needs 366", len(seen), len(c.daily))
	}
}

func TestTheNextPuzzleAsksForABlockOnlyIfBlockingIsChosen(t *testing.T) {
	c, rng, now := builtIn(t), rand.New(rand.NewPCG(1, 2)), time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, preset := range Presets {
		all := c.Puzzles[preset]
		blocks := slices.DeleteFunc(slices.Clone(all), func(p puzzle.Puzzle) bool { return p.Theme != idea.Block })
		progress, skipped := learn.Progress{Rating: 100 + rng.IntN(2000), Puzzles: map[string]learn.PuzzleRecord{}}, map[string]bool{}
		for range len(all) - len(blocks) + 50 { // The player goes on after the new puzzles have run out.
			p := progress.Next(all, skipped, now)
			if _, missed := progress.Puzzles[p.ID]; !missed && (p.Theme == idea.Block || asksForABlock(t, p)) {
				t.Fatalf("%s asks for a block", p.ID)
			}
			switch rng.IntN(8) {
			case 0:
				skipped[p.ID] = true
			case 1:
				progress.Miss(progress.Next(blocks, skipped, now), now)
			default:
				progress.Solve(p, now)
			}
		}
	}
}
