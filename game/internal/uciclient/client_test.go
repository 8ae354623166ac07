//go:build !js

package uciclient_test

import (
	"errors"
	"testing"

	"merels/game/internal/play"
	"merels/game/internal/testgames"
	"merels/game/internal/uciclient"
	"merels/game/record"
)

func await(c *uciclient.Client, woken chan struct{}) play.Answer {
	<-woken
	answer, _ := c.Poll()
	return answer
}

func TestAnswersAreWholeMovesAndCarryTheirIDs(t *testing.T) {
	woken := make(chan struct{}, 8)
	c := uciclient.New(uciclient.Local(t.Context()), nil, func() { woken <- struct{}{} })
	game := testgames.Play(t, "wetton", "a7 b2 d7 d2 g4 c3 g1 e3")
	turn, err := game.Position().Begin(testgames.Move(t, game.Position().Rules(), "g7xb2"))
	if err != nil {
		t.Fatal(err)
	}
	// With no level the first search has no end, unless the second question stops it.
	ids := []int{c.Ask(play.Question{Game: game}), c.Ask(play.Question{Game: game, Turn: &turn, Level: 3, Seed: 1})}
	var answer play.Answer
	for _, id := range ids {
		answer = await(c, woken)
		if _, err := game.Position().Play(answer.Move); answer.ID != id || errors.Join(err, answer.Err) != nil {
			t.Errorf("question %d: got %+v, %v", id, answer, err)
		}
	}
	if answer.Move.Takes.Count() != 2 || answer.Move.Takes&turn.Move().Takes == 0 {
		t.Errorf("%s does not finish the turn", record.FormatMove(game.Position().Rules().Board(), answer.Move))
	}
}

func TestADeadEngineIsStartedAgain(t *testing.T) {
	woken, starts := make(chan struct{}, 8), 0
	c := uciclient.New(func(hear func(string), died func(error)) func(string) {
		starts++
		if starts > 1 {
			return uciclient.Local(t.Context())(hear, died)
		}
		return func(string) { go died(errors.New("out of memory")) }
	}, nil, func() { woken <- struct{}{} })
	for _, fails := range []bool{true, false} {
		c.Ask(play.Question{Game: testgames.Play(t, "standard", ""), Level: 1})
		if answer := await(c, woken); (answer.Err != nil) != fails {
			t.Errorf("start %d: got %+v", starts, answer)
		}
	}
}
