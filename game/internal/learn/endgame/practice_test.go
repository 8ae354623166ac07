package endgame

import (
	"errors"
	"slices"
	"testing"
	"time"

	"merels/ai/idea"
	"merels/game/internal/engine"
	"merels/game/internal/match/referee"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

// The engine's scores are for the side to move, which after the player's move is the defender.
const defenderLoses, drawn, defenderWins = -10000, 0, 10000

const threeEach = "a7 c5 e3/d1 f2 g7"

// player practises against a scripted defender.
type player struct {
	*Practice
	t      *testing.T
	script *testengine.Scripted
	now    time.Time
}

func begin(t *testing.T, men string, wins bool) *player {
	script := new(testengine.Scripted)
	return &player{Start(Endgame{Wins: wins}, testgames.Position(t, "standard", men), script, 1), t, script, time.Unix(1e9, 0)}
}

func (p *player) move(text string) rules.Move { return testgames.Move(p.t, rules.Standard(), text) }

func (p *player) try(step string) {
	p.t.Helper()
	if err := p.Try(p.move(step), p.now); err != nil {
		p.t.Fatal(err)
	}
}

// hear gives the practice the engine's answer, and lets time pass until nothing more is due.
func (p *player) hear(answer engine.Answer) {
	p.script.Last().Answer(answer)
	for due := p.Update(p.now); !due.IsZero(); due = p.Update(p.now) {
		p.now = due
	}
}

func (p *player) exchange(move, reply string, score int) {
	p.t.Helper()
	p.try(move)
	p.hear(engine.Answer{Move: p.move(reply), Score: score})
}

func (p *player) is(stage Stage, plies, slips int) {
	p.t.Helper()
	if p.Stage != stage || p.Game().Len() != plies || p.Slips != slips {
		p.t.Fatalf("got stage %d, %d plies and %d slips, want %d, %d and %d", p.Stage, p.Game().Len(), p.Slips, stage, plies, slips)
	}
}

func TestOnlyAMoveThatGivesTheAimAwayIsASlip(t *testing.T) {
	for _, c := range []struct {
		wins  bool
		score int
		slips bool
	}{{true, defenderLoses, false}, {true, drawn, true}, {true, defenderWins, true}, {false, drawn, false}, {false, defenderWins, true}} {
		p := begin(t, threeEach, c.wins)
		p.exchange("c5-b6", "g7-g4", c.score)
		if !c.slips {
			p.is(Thinking, 2, 0)
			continue
		}
		p.is(Slipped, 1, 1)
		if p.Loses != (c.score == defenderWins) {
			t.Errorf("%+v: Loses is %v", c, p.Loses)
		}
		p.Undo()
		p.is(Thinking, 0, 1) // Taking a slip back does not count a second time.
	}
}

func TestTheReplyComesAfterAPauseInWhichThePlayerMayNotMove(t *testing.T) {
	p := begin(t, threeEach, false)
	p.try("c5-b6")
	p.script.Last().Answer(engine.Answer{Move: p.move("g7-g4")})
	due := p.Update(p.now)
	if err := p.Try(p.move("b6-c5"), p.now); !errors.Is(err, referee.NotYourTurn) || !due.After(p.now) {
		t.Errorf("a second move gets %v, and the reply is due at %v", err, due)
	}
	p.is(Waiting, 1, 0)
	p.Update(due)
	p.is(Thinking, 2, 0)
}

func TestASlipThatLosesInTwoShowsTheWholeLine(t *testing.T) {
	p := begin(t, threeEach, false)
	p.try("c5-b6")
	fork := p.move("g7-d2")
	p.hear(engine.Answer{Move: fork, Score: defenderWins, Best: engine.Line{Moves: []rules.Move{fork}, End: 2}})
	if line := p.Answer.Moves; len(line) != 3 || !idea.Wins(p.Game().Position(), line) {
		t.Errorf("got %v", line)
	}
}

func TestATakebackUndoesTheReplyTooAndCountsAsASlip(t *testing.T) {
	p := begin(t, threeEach, false)
	p.exchange("c5-b6", "g7-g4", drawn)
	p.exchange("b6-c5", "g4-f6", drawn)
	p.Undo()
	p.is(Thinking, 2, 1)
	p.try("b6-c5")
	p.Undo()
	p.hear(engine.Answer{Move: p.move("g4-f6")}) // This answer is too late.
	p.is(Thinking, 2, 2)
}

func TestAWinningTakeEndsThePracticeAndHalfOfItCanBeTakenBackForFree(t *testing.T) {
	p := begin(t, "a7 d7 e3/d1 f2 g4", true)
	p.try("e3-g7")
	p.Undo()
	p.is(Thinking, 0, 0)
	p.try("e3-g7")
	p.try("d1")
	p.is(Succeeded, 1, 0)
	if p.CanUndo() || len(p.script.Searches) > 0 {
		t.Error("the practice goes on after the win")
	}
}

func TestADrawByRepetitionHoldsADrawButFailsAWin(t *testing.T) {
	for wins, want := range map[bool]Stage{true: Repeated, false: Succeeded} {
		p := begin(t, threeEach, wins)
		for range 2 {
			p.exchange("c5-b6", "g7-g4", defenderLoses)
			p.exchange("b6-c5", "g4-g7", defenderLoses)
		}
		p.is(want, 8, 0)
	}
}

func TestADrawIsHeldAfterFifteenMoves(t *testing.T) {
	p := begin(t, threeEach, false)
	own, others := []string{"c5-b6", "b6-b4", "b4-c4", "c4-d5", "d5-c5"}, []string{"g7-g4", "g4-f6", "f6-g7"}
	for i := range 15 {
		p.is(Thinking, 2*i, 0)
		if p.MovesLeft() != 15-i {
			t.Fatalf("after %d moves, %d are left", i, p.MovesLeft())
		}
		p.exchange(own[i%len(own)], others[i%len(others)], drawn)
	}
	p.is(Succeeded, 29, 0)
}

func TestWithoutTheTablebaseNothingIsJudgedOrHinted(t *testing.T) {
	p := begin(t, threeEach, true)
	p.AskHint()
	p.hear(engine.Answer{Move: p.move("c5-b6"), Inexact: true})
	if p.Hint.Line != nil || !p.Fetching {
		t.Errorf("it hints %+v", p.Hint)
	}
	p.try("c5-b6")
	p.hear(engine.Answer{Move: p.move("g7-g4"), Score: defenderWins, Inexact: true})
	p.is(Waiting, 1, 0)
	p.hear(engine.Answer{Move: p.move("g7-g4"), Score: defenderLoses})
	p.is(Thinking, 2, 0)
	if p.Fetching {
		t.Error("it is still fetching")
	}
}

func TestAHintComesInTwoStepsCountsOnceAndLastsWhileItIsFollowed(t *testing.T) {
	for step, lasts := range map[string]bool{"e3-g7": true, "e3-b6": false} {
		p := begin(t, "a7 d7 e3/d1 f2 g4 b2", true)
		hinted := p.move("e3-g7xb2")
		p.AskHint()
		p.hear(engine.Answer{Move: hinted})
		if !slices.Equal(p.Hint.Line, []rules.Move{hinted}) || p.Hint.Shown || !p.CanHint() {
			t.Fatalf("the first hint is %+v", p.Hint)
		}
		p.AskHint()
		if !p.Hint.Shown || p.CanHint() {
			t.Fatalf("the second hint is %+v", p.Hint)
		}
		p.is(Thinking, 0, 1)
		p.try(step)
		if p.Hint.Shown != lasts {
			t.Errorf("after %s the hint is %+v", step, p.Hint)
		}
	}
}
