//go:build !js

package content

import (
	"testing"

	"merels/ai/idea"
	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
)

func TestAPuzzleClaimsOnlyWhatItsBoardShows(t *testing.T) {
	all, err := BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	var puzzles []puzzle.Puzzle
	for i := 0; i < len(all.Puzzles["standard"]); i += 4 {
		puzzles = append(puzzles, all.Puzzles["standard"][i])
	}
	for _, chapter := range learn.Chapters {
		puzzles = append(puzzles, all.Topics[string(chapter)]...)
	}
	aims, stops, elsewhere := map[puzzle.Gain]int{}, 0, 0
	for _, p := range puzzles {
		p = p.Unpacked()
		start, line := p.At(0)
		switch reason, threat := p.Reason(0), p.Idea(0); {
		case reason.Kind == idea.None:
			t.Errorf("%s has no reason", p.ID)
		case reason.Side != start.Turn():
			stops++
			if idea.Thwarting(start, line[0], reason).Kind == idea.None {
				t.Errorf("%s is said to stop a plan that it does not touch", p.ID)
			}
		case threat.Kind != idea.None && threat.Side != start.Turn():
			elsewhere++
		}
		game, taken := p.Lead.Clone(), [2]int{}
		for ply, m := range line {
			if err := game.PlayOn(m); err != nil {
				t.Fatal(err)
			}
			taken[ply%2] += m.Takes.Count()
		}
		aim, won := p.Aim(), game.Outcome().Won()
		aims[aim]++
		if aim == puzzle.Game && !won || aim == puzzle.Man && !won && taken[0] <= taken[1] || (aim == puzzle.Safety) == p.Wins {
			t.Errorf("%s promises gain %d, and ends with the takes %v", p.ID, aim, taken)
		}
	}
	if len(aims) != 4 || stops == 0 || elsewhere == 0 {
		t.Errorf("the sample has the aims %v, %d stops and %d moves elsewhere", aims, stops, elsewhere)
	}
}
