package play_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/internal/testgames"
	"merels/game/record"
	"merels/game/rules"
)

// puppet is an AI that answers when, and what, a test tells it to.
type puppet struct {
	asked   int
	answers []play.Answer
}

func (p *puppet) Ask(play.Question) int { p.asked++; return p.asked }
func (p *puppet) Cancel()               {}
func (p *puppet) Rest()                 {}

func (p *puppet) Poll() (answer play.Answer, ok bool) {
	ok = len(p.answers) > 0
	if ok {
		answer, p.answers = p.answers[0], p.answers[1:]
	}
	return answer, ok
}

type fixture struct {
	t *testing.T
	*play.Match
	ai  puppet
	now time.Time
}

func resume(t *testing.T, pgn string) *fixture {
	t.Helper()
	records, err := record.Read(strings.NewReader(pgn))
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, now: time.Unix(1e9, 0)}
	f.Match, err = play.Resume(records[0], &f.ai)
	if err != nil {
		t.Fatal(err)
	}
	f.wait()
	return f
}

func (f *fixture) wait() {
	f.now = f.now.Add(time.Minute)
	f.Update(f.now)
}

func (f *fixture) enter(move string) {
	f.t.Helper()
	if err := f.Enter(testgames.Move(f.t, f.Rules(), move)); err != nil {
		f.t.Fatal(err)
	}
	f.wait()
}

func (f *fixture) answer(id int, move string, score int) {
	f.ai.answers = append(f.ai.answers, play.Answer{ID: id, Move: testgames.Move(f.t, f.Rules(), move), Score: score})
	f.wait()
}

func (f *fixture) stands(moves int, takeOwed bool) {
	f.t.Helper()
	if m := f.Live(); m.Moves != moves || (m.Takeable != 0) != takeOwed {
		f.t.Fatalf("got %d moves and the takeable %b, want %d and %v", m.Moves, m.Takeable, moves, takeOwed)
	}
}

const versusAI = `[BlackLevel "1"] d7 a1 g7 d1`

func TestUndoWhileATakeIsOwedUndoesThatStepAlone(t *testing.T) {
	f := resume(t, versusAI)
	f.enter("a7")
	f.stands(4, true)
	f.Undo()
	f.stands(4, false)
	f.Undo()
	f.stands(2, false)
	f.Redo()
	f.stands(4, false)
}

func TestUndoReturnsToTheHumansTurnFromAnyStepOfTheAIs(t *testing.T) {
	for steps := range 3 {
		f := resume(t, versusAI)
		f.enter("b4")
		if steps > 0 {
			f.answer(1, "g1xb4", 0)
			f.stands(5, true)
		}
		if steps > 1 {
			f.wait()
			f.stands(6, false)
		}
		f.Undo()
		f.wait()
		f.stands(4, false)
	}
	if f := resume(t, `[WhiteLevel "1"] d7`); f.CanUndo() {
		t.Error("the AI's first move can be undone, and would only be made again")
	}
}

func TestAnOldAnswerNeverLands(t *testing.T) {
	f := resume(t, versusAI)
	f.enter("b4")
	f.Undo()
	f.answer(1, "g1xb4", 0)
	f.stands(4, false)
	f.enter("b4")
	f.answer(1, "g1xb4", 0)
	f.stands(5, false)
	f.answer(2, "a7", 0)
	if f.Waiting() || !f.HumanToMove() {
		t.Error("the fresh answer did not land")
	}
}

func TestAFailedAnswerIsAskedForAgain(t *testing.T) {
	for _, bad := range []play.Answer{{ID: 1, Err: errors.New("died")}, {ID: 1, Move: rules.Move{From: 3, To: 4}}} {
		f := resume(t, versusAI+" b4")
		f.ai.answers = append(f.ai.answers, bad)
		f.wait()
		f.wait()
		if !slices.Contains(f.Events(), play.ThinkerFailed) || f.ai.asked != 2 {
			t.Errorf("after %+v it has asked %d times", bad, f.ai.asked)
		}
	}
}

func TestUndoFromEveryEndingRestoresAllAndRedoEndsItAgain(t *testing.T) {
	for _, row := range testgames.Rows(t, "../../rules/testdata/endings.tsv") {
		f := resume(t, `[Rules "`+row[0]+`"] `+row[3])
		game := f.Game()
		before, outcome := game.At(game.Len()-1), game.Outcome()
		f.Undo()
		if game.Position() != before || game.Outcome().Over() || !f.HumanToMove() {
			t.Errorf("%s, %s: undo leaves %v", row[0], row[2], game.Outcome())
		}
		f.Redo()
		if game.Outcome() != outcome || f.CanRedo() {
			t.Errorf("%s, %s: redo gives %v", row[0], row[2], game.Outcome())
		}
	}
	for _, end := range []func(*play.Match){(*play.Match).Resign, (*play.Match).AgreeDraw} {
		f := resume(t, versusAI)
		end(f.Match)
		outcome := f.Game().Outcome()
		f.Undo()
		f.stands(4, false)
		f.Redo()
		if f.Game().Outcome() != outcome || !outcome.Over() {
			t.Errorf("got %v, want %v", f.Game().Outcome(), outcome)
		}
		f.Undo()
		f.enter("b4")
	}
}

func TestSteppingBackAndForthIsNoRepetition(t *testing.T) {
	const shuffle = " b2-a2 b3-c3 a2-b2 c3-b3"
	f := resume(t, `[Rules "three"] b2 b3 a1 c1 c2 a3`+shuffle)
	for range 5 {
		f.Undo()
		f.Redo()
		f.Browse(6)
		f.Browse(10)
	}
	for move := range strings.FieldsSeq(shuffle) {
		f.enter(move) // it fails if the game has ended early
	}
	if got := f.Game().Outcome().Reason; got != rules.Repetition {
		t.Errorf("got %v", got)
	}
}

func TestTheAIAcceptsOnlyAFairDraw(t *testing.T) {
	const late = `[BlackLevel "1"] [FEN "O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 10"] `
	for _, c := range []struct {
		pgn, best string
		score     int
		accepts   bool
	}{
		{versusAI, "b4", 0, false}, {versusAI, "b4", 200, true},
		{late, "d5-e5", 0, true}, {late, "d5-e5", -200, false},
		{late + "d5-e5", "d3-c3", -200, true}, {late + "d5-e5", "d3-c3", 200, false},
	} {
		f := resume(t, c.pgn)
		f.OfferDraw()
		f.answer(f.ai.asked, c.best, c.score)
		if f.Game().Outcome().Over() != c.accepts || slices.Contains(f.Events(), play.DrawDeclined) == c.accepts {
			t.Errorf("%+v: got %v", c, f.Game().Outcome())
		}
	}
}

func TestASavedMatchKeepsItsPlayers(t *testing.T) {
	seats := play.Seats{Levels: [2]ai.Level{7, play.Human}, Host: rules.Second}
	m := play.New(rules.Standard().Start(), seats, 42, time.Unix(1e9, 0), &puppet{})
	m.SetName(rules.Second, `?Ann "]`+"\n[White")
	if f := resume(t, m.Record().String()); f.Seats() != seats || f.Seed() != 42 || f.Name(rules.Second) != `?Ann "] [White` {
		t.Errorf("got %+v from\n%s", f.Seats(), m.Record())
	}
}
