package review_test

import (
	"context"
	"fmt"
	"strings"

	"merels/ai/review"
	"merels/game/record"
)

func ExampleJudge() {
	games, err := record.Read(strings.NewReader(`[Rules "three"] b2 a2 b1 a1 b3`))
	if err != nil {
		panic(err)
	}
	game := games[0].Game
	board, verdicts := game.Position().Rules().Board(), make([]review.Verdict, game.Len()+1)
	if err := review.Judge(context.Background(), game, review.Options{}, func(v review.Verdict) { verdicts[v.Moves] = v }); err != nil {
		panic(err)
	}
	for _, m := range review.Mistakes(game, verdicts) {
		fmt.Println(record.FormatMove(board, game.Move(m.Move))+m.Mark(), "and not", record.FormatMove(board, m.Better[0]))
	}
	// Output: a1?? and not b3
}
