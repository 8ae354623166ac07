package match_test

import (
	"testing"

	"merels/game/internal/engine"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match"
	"merels/game/internal/match/referee"
	"merels/game/internal/testkit/testgames"
)

func TestEachChangeToAGameIsNewsOfItsOwnKind(t *testing.T) {
	f := resume(t, "d7 a1 g7 d1")
	for i, step := range []struct {
		do       func()
		kind     match.Change
		announce bool
	}{
		{func() { f.enter("a7") }, match.Played, true},
		{func() { f.Undo(f.now) }, match.Retracted, false},
		{func() { f.enter("a7xa1") }, match.Played, true},
		{func() { f.Undo(f.now) }, match.Jumped, false},
		{func() { f.Redo(f.now) }, match.Jumped, false},
		{func() { f.send(referee.Resign{}) }, match.Declared, false},
	} {
		step.do()
		news := f.News()
		if len(news) != 1 || news[0].Kind != step.kind || (news[0].Step != nil) != step.announce || news[0].Ended != f.State().Over() {
			t.Fatalf("step %d gives %+v", i, news)
		}
	}
}

func TestAGameAgainstTheOracleWithoutItsTablesCountsAsOneAgainstTheLevelBelow(t *testing.T) {
	for inexact, want := range map[bool]int{false: 9, true: 8} {
		f := resume(t, `[BlackLevel "9"] d7`)
		f.ai.searches[0].answers = []engine.Answer{{Move: testgames.Move(t, f.Game().Rules(), "a1"), Inexact: inexact}}
		f.wait()
		f.stands(2, false)
		if game, err := savegame.Read(f.Game().FullRecord()); err != nil || int(game.Summary().Levels[1]) != want {
			t.Errorf("it counts as level %d, want %d (%v)", game.Summary().Levels[1], want, err)
		}
	}
}
