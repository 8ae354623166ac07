//go:build !js

package ui

import (
	"slices"
	"testing"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/ui/input"
	"merels/game/rules"
)

func TestAnEndingSaysAtOnceWhatGivesItAway(t *testing.T) {
	slow(t)
	p, engine := launch(t, ""), ai.New(1)
	think := func() ai.Result {
		thought, err := engine.Think(t.Context(), ai.Request{Game: p.game(), Level: ai.Perfect, Nodes: 100, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		return thought
	}
	playOut := func(end string) {
		for moves := 0; moves < 20 && !p.shows(end); moves++ {
			p.enter(think().Line[0])
			p.rest()
		}
		p.sees(end)
	}
	p.learn("learn.endings", "ending/win-three-three")
	values, moves := think().Values, p.game().Position().AppendMoves(nil)
	p.enter(moves[slices.IndexFunc(moves, func(m rules.Move) bool { return values[m] == solve.Loss })])
	p.rest()
	if title := p.Status().Title; !p.has(title, msg("endings.loses-in")) {
		t.Errorf("it says %q", title)
	}
	p.key(input.Enter)
	playOut(msg("status.you-win"))
	p.says("endings.not-clean")
	for range 3 {
		p.press("puzzle.next")
		playOut(msg("status.you-win"))
	}
	p.press("puzzle.list", "ending/hold-three-four")
	p.says("endings.hold", "Count", "15")
	playOut(msg("endings.held"))
	p.learn()
	p.says("learn.mastered", "Done", "1", "Total", "9")
}

func TestAnEndingNamesAndPlaysOutTheDoubleThreatThatASlipAllows(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.endings", "ending/win-three-three")
	p.write("c5-a1\n")
	p.rest()
	p.sees(msg("endings.loses-in", "Count", "2"), msg("they.double-threat"))
	if shown := p.Nav.Mode().View().Board.Moment(); !shown.Outcome.Won() {
		t.Errorf("the line is not played out: the board is at ply %d", shown.Moves)
	}
}

func TestAnEndingsHintComesInTwoStepsAndCountsAsHelp(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.endings", "ending/win-three-three")
	for moves := 0; moves < 10 && !p.shows(msg("status.you-win")); moves++ {
		p.write("h")
		p.rest()
		if hints := p.scene().Hints; hints != nil {
			t.Fatalf("the first hint shows %v", hints)
		}
		p.press("tool.hint")
		steps := p.scene().Hints
		move := rules.Move{From: steps[0].From, To: steps[0].To}
		for _, take := range steps[1:] {
			move.Takes |= take.To.Set()
		}
		p.enter(move)
		p.rest()
	}
	p.sees(msg("status.you-win"), msg("endings.not-clean"))
}
