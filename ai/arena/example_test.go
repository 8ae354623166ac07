package arena_test

import (
	"context"
	"fmt"

	"merels/ai/arena"
	"merels/game/rules"
)

func ExampleMatch() {
	strong, _ := arena.ParsePlayer("6")
	weak, _ := arena.ParsePlayer("chance")
	score, err := arena.Match{Players: [2]arena.Player{strong, weak}, Rules: rules.Standard(), Pairs: 2, Seed: 1}.Play(context.Background())
	fmt.Println(score.Wins, "of", score.Games(), err)
	// Output: 4 of 4 <nil>
}
