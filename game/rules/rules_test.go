package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

func TestIllegalMovesNameTheirRule(t *testing.T) {
	const placed = "a7 b2 d7 f2 g7xb2 c3 b6 e3 f6 e5"
	for _, c := range []struct {
		rules, moves, move string
		want               rules.Violation
		text               string
	}{
		{"standard", "d6", "d6", rules.PointOccupied, "d6 is occupied"},
		{"standard", "d6 d2", "d6-d5", rules.MustPlace, "must place"},
		{"standard", "d6 d2", "a1xd2", rules.NoTakeOwed, "no mill"},
		{"standard", "d6 d2 b6 f4", "f6", rules.TakeOwed, "f6 completes a mill"},
		{"standard", "d6 d2 b6 f4", "f6xd6", rules.NotOpponentsMan, "no man on d6"},
		{"standard", "d6 d2 b6 f4", "f6xd2xf4", rules.NoTakeOwed, "no mill"},
		{"standard", "a1 b6 d1 d6 c3 f6xc3 c3 e5", "g1xd6", rules.ManProtected, "d6 stands in a mill"},
		{"men=5", placed, "a1", rules.HandEmpty, "no man in hand"},
		{"men=5", placed, "c3-c4", rules.NotOwnMan, "no man on c3"},
		{"men=5", placed, "a7-a1", rules.NotAdjacent, "a1 is not adjacent"},
		{"wetton,men=5", placed + " g7-g4 f2-d2", "g4-g7xc3", rules.MillTooSoon, "reform=wait"},
		{"men=5,reform=no-seesaw", placed + " d7-d6xe5 f2-f4", "d6-d7xc3", rules.MillSeesaw, "no-seesaw"},
		{"andronicus,men=4", "a7 a4 d7 d6 b4 g4 f4 c3", "a7-a1xa4", rules.HopToCorner, "corner"},
		{"andronicus,men=4", "a7 a4 d7 d6 b4 g4 f4 c3", "d7-d5", rules.HopTakesJumped, "on d6"},
		{"andronicus,men=5", "d7 b6 a1 d6 g1 f6xg1 c3 e3 f2 b2", "d7-d5xd6", rules.HopOverProtected, "d6 stands in a mill"},
		{"three", "a1 b1 a2 b2 a3", "b3", rules.GameOver, "over"},
	} {
		game := testgames.Play(t, c.rules, c.moves)
		before := game.Position()
		err := game.Play(testgames.Move(t, before.Rules(), c.move))
		illegal, ok := errors.AsType[*rules.IllegalMoveError](err)
		if !ok || illegal.Rule != c.want || !strings.Contains(err.Error(), c.text) || game.Position() != before {
			t.Errorf("%s, %s then %s: got %v, want %q", c.rules, c.moves, c.move, err, c.text)
		}
	}
}

func TestBadRuleSetsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "no rule set",
		"chess":             `unknown preset "chess"`,
		"standard,jump=on":  `unknown option "jump"`,
		"standard,fly=yes":  "one of on, off",
		"standard,fly":      "option=value",
		"standard,men=13":   "3 to 12 men",
		"standard,board=9":  "3 to 4 men",
		"standard,men=nine": "whole number",
		"standard,quiet=-1": "quiet limit",
		"fly=on,fly=off":    "twice",
	} {
		if _, err := rules.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestDeclaredEndingsAreUndoneAlone(t *testing.T) {
	game := testgames.Play(t, "standard", "d6 d2")
	game.Resign(rules.First)
	game.Declare(rules.Outcome{Reason: rules.Agreement})
	if want := (rules.Outcome{Reason: rules.Resignation, Winner: rules.Second}); game.Outcome() != want {
		t.Fatalf("got %v, want %v", game.Outcome(), want)
	}
	game.Undo()
	if game.Outcome().Over() || game.Len() != 2 {
		t.Errorf("after undo: %v with %d moves", game.Outcome(), game.Len())
	}
}

func TestMovesAllocateNothing(t *testing.T) {
	p := testgames.Play(t, "wetton,hop=on", "a7 b6 d7 f6 g4 b2 g1 f2").Position()
	buffer := make([]rules.Move, 0, 256)
	allocations := testing.AllocsPerRun(10, func() {
		for _, m := range p.AppendMoves(buffer) {
			if p.After(m).Outcome().Over() {
				t.Error("the game ends early")
			}
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}

func BenchmarkPerft(b *testing.B) {
	p := testgames.Play(b, "standard", "b4 d2 d6 f4 b6 f6 f2 b2 d7 d5 a4 c4 g4 e4 d3 c5").Position()
	for b.Loop() {
		p.Perft(5)
	}
}

func ExampleParse() {
	set, _ := rules.Parse("Wetton, fly = on")
	fmt.Println(set, set.Men(), set.Start().Perft(2))
	// Output: wetton,fly=on 9 552
}
