package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/ai"
	"merels/game/internal/engine"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match"
	"merels/game/internal/match/referee"
	"merels/game/internal/testkit/testengine"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

// puppet is an engine that answers when, and what, a test tells it to, even after a search has been cancelled.
type puppet struct {
	testengine.Silent
	searches []*search
}

type search struct{ answers []engine.Answer }

func (p *puppet) Start(engine.Request) engine.Search {
	p.searches = append(p.searches, new(search))
	return p.searches[len(p.searches)-1]
}

func (*search) Cancel() {}

func (s *search) Poll() []engine.Answer {
	answers := s.answers
	s.answers = nil
	return answers
}

type fixture struct {
	t *testing.T
	*match.Match
	ai  puppet
	now time.Time
}

func resume(t *testing.T, pgn string) *fixture {
	t.Helper()
	records, err := record.Read(strings.NewReader(pgn))
	if err != nil {
		t.Fatal(err)
	}
	game, err := savegame.Read(records[0])
	if err != nil {
		t.Fatal(err)
	}
	f := &fixture{t: t, now: time.Unix(1e9, 0)}
	f.Match = match.NewMatch(match.NewLocal(game, &f.ai))
	f.wait()
	return f
}

func (f *fixture) wait() {
	f.now = f.now.Add(time.Minute)
	f.Advance(match.Conditions{Attention: match.Present, Adviser: ai.Hardest}, f.now)
}

func (f *fixture) send(command referee.Command) {
	f.t.Helper()
	if err := f.Send(f.Actor(), command, f.now); err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) enter(move string) {
	f.t.Helper()
	if err := f.Try(testgames.Move(f.t, f.Game().Rules(), move), f.now); err != nil {
		f.t.Fatal(err)
	}
	f.wait()
}

// answer answers a search, by its number from 1.
func (f *fixture) answer(number int, move string, score int) {
	f.ai.searches[number-1].answers = []engine.Answer{{Move: testgames.Move(f.t, f.Game().Rules(), move), Score: score}}
	f.wait()
}

func (f *fixture) stands(moves int, takeOwed bool) {
	f.t.Helper()
	if m := f.Latest(); m.Moves != moves || (m.Takeable != 0) != takeOwed {
		f.t.Fatalf("got %d moves and the takeable %b, want %d and %v", m.Moves, m.Takeable, moves, takeOwed)
	}
}

const versusAI = `[BlackLevel "1"] d7 a1 g7 d1`

func TestUndoWhileATakeIsOwedUndoesThatStepAlone(t *testing.T) {
	f := resume(t, versusAI)
	f.enter("a7")
	f.stands(4, true)
	f.Undo(f.now)
	f.stands(4, false)
	f.Undo(f.now)
	f.stands(2, false)
	f.Redo(f.now)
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
		f.Undo(f.now)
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
	f.Undo(f.now)
	f.answer(1, "g1xb4", 0)
	f.stands(4, false)
	f.enter("b4")
	f.answer(1, "g1xb4", 0)
	f.stands(5, false)
	f.answer(2, "a7", 0)
	if f.MayMove() != nil {
		t.Error("the fresh answer did not land")
	}
}

func TestAFailedAnswerIsAskedForAgain(t *testing.T) {
	for _, bad := range []engine.Answer{{Err: errors.New("died")}, {Move: rules.Move{From: 3, To: 4}}} {
		f := resume(t, versusAI+" b4")
		f.ai.searches[0].answers = []engine.Answer{bad}
		f.wait()
		f.wait()
		if f.Trouble().Failure == nil || len(f.ai.searches) != 2 {
			t.Fatalf("after %+v it has asked %d times", bad, len(f.ai.searches))
		}
		f.answer(2, "a7", 0)
		f.stands(6, false)
		if err := f.Trouble().Failure; err != nil {
			t.Errorf("it still says %v", err)
		}
	}
}

func TestUndoFromEveryEndingRestoresAllAndRedoEndsItAgain(t *testing.T) {
	for _, row := range testgames.Rows(t, "../../rules/testdata/endings.tsv") {
		f := resume(t, `[Rules "`+row[0]+`"] `+row[3])
		game := f.State().Game
		before, outcome := game.At(game.Len()-1), game.Outcome()
		f.Undo(f.now)
		if game := f.State().Game; game.Position() != before || f.MayMove() != nil {
			t.Errorf("%s, %s: undo leaves %v", row[0], row[2], game.Outcome())
		}
		f.Redo(f.now)
		if game := f.State().Game; game.Outcome() != outcome || f.CanRedo() {
			t.Errorf("%s, %s: redo gives %v", row[0], row[2], game.Outcome())
		}
	}
	for _, end := range []referee.Command{referee.Resign{}, referee.OfferDraw{}} {
		f := resume(t, versusAI)
		f.send(end)
		if !f.State().Over() {
			f.answer(1, "b4", 200)
		}
		outcome := f.State().Game.Outcome()
		f.Undo(f.now)
		f.stands(4, false)
		f.Redo(f.now)
		if f.State().Game.Outcome() != outcome || !outcome.Over() {
			t.Errorf("got %v, want %v", f.State().Game.Outcome(), outcome)
		}
		f.Undo(f.now)
		f.enter("b4")
	}
}

func TestSteppingBackAndForthIsNoRepetition(t *testing.T) {
	const shuffle = " b2-a2 b3-c3 a2-b2 c3-b3"
	f := resume(t, `[Rules "three"] b2 b3 a1 c1 c2 a3`+shuffle)
	for range 5 {
		f.Undo(f.now)
		f.Redo(f.now)
		f.Browse(6)
		f.Browse(10)
	}
	for move := range strings.FieldsSeq(shuffle) {
		f.enter(move) // it fails if the game has ended early
	}
	if got := f.State().Game.Outcome().Reason; got != rules.Repetition {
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
		f.send(referee.OfferDraw{})
		f.answer(len(f.ai.searches), c.best, c.score)
		declined := slices.ContainsFunc(f.News(), func(n match.News) bool { return n.Kind == match.DrawDeclined })
		if f.State().Over() != c.accepts || declined == c.accepts {
			t.Errorf("%+v: got %v", c, f.State().Game.Outcome())
		}
	}
}
