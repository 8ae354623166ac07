package ai_test

import (
	"context"
	"fmt"
	"strings"

	"merels/ai"
	"merels/game/record"
)

func ExampleEngine_Think() {
	games, err := record.Read(strings.NewReader(`[Rules "three"] a1 a3 b1 b3`))
	if err != nil {
		panic(err)
	}
	game, engine := games[0].Game, ai.New(16)
	defer engine.Close()
	result, err := engine.Think(context.Background(), ai.Request{Game: game, Level: ai.Hardest})
	fmt.Println(record.FormatMove(game.Position().Rules().Board(), result.Line[0]), result.End, err)
	// Output: c1 1 <nil>
}
