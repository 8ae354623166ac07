package idea_test

import (
	"fmt"
	"strings"

	"merels/ai/idea"
	"merels/game/record"
)

func ExamplePlan() {
	games, err := record.Read(strings.NewReader("a7 d2 g1 b4"))
	if err != nil {
		panic(err)
	}
	p := games[0].Game.Position()
	plan := idea.Plan(p, idea.Forced(p, 2))
	fmt.Println(plan.Kind, "by", record.FormatMove(p.Rules().Board(), plan.Line[plan.Ply]))
	// Output: double-threat by g7
}
