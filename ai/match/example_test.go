package match_test

import (
	"context"
	"fmt"

	"merels/ai/match"
	"merels/game/rules"
)

func ExampleMatch() {
	strong, _ := match.ParsePlayer("6")
	weak, _ := match.ParsePlayer("chance")
	score, err := match.Match{Players: [2]match.Player{strong, weak}, Rules: rules.Standard(), Pairs: 2, Seed: 1}.Play(context.Background())
	fmt.Println(score.Wins, "of", score.Games(), err)
	// Output: 4 of 4 <nil>
}
