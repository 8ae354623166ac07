package study_test

import (
	"errors"
	"testing"
	"time"

	"merels/game/internal/engine"
	"merels/game/internal/study"
	"merels/game/internal/testkit/testengine"
)

var noon = time.Unix(1e9, 0)

func line(rank, depth int) engine.Answer {
	return engine.Answer{Early: true, Line: &engine.Line{Rank: rank, Depth: depth}}
}

func TestAnAnalysisHasTheDeepestLinesOfOnlyThePositionThatIsShown(t *testing.T) {
	s, script := open(t, "1. d6 d2 *", 2), new(testengine.Scripted)
	a := study.NewAnalysis(script)
	a.Update(s, noon)
	first := script.Last()
	first.Answer(line(0, 1), line(1, 1), line(0, 2))
	a.Update(s, noon)
	if got := a.Lines(s.At()); len(got) != 2 || got[0].Depth != 2 || got[1].Depth != 1 || len(script.Searches) != 1 {
		t.Fatalf("got %+v from %d searches", got, len(script.Searches))
	}
	s.StepBack()
	if got := a.Lines(s.At()); got != nil {
		t.Errorf("before the update, another position has the lines %+v", got)
	}
	first.Answer(line(0, 3))
	a.Update(s, noon)
	if got := a.Lines(s.At()); got != nil || !first.Cancelled || script.Last().Request.Game.Len() != 1 {
		t.Errorf("after the update it has %+v, and has asked %+v", got, script.Last().Request)
	}
}

func TestAFinishedGameIsNotAnalysed(t *testing.T) {
	script := new(testengine.Scripted)
	study.NewAnalysis(script).Update(open(t, blunder, 5), noon)
	if len(script.Searches) > 0 {
		t.Errorf("it has asked %+v", script.Last().Request)
	}
}

func TestAFailedAnalysisSaysWhyAndAsksAgain(t *testing.T) {
	s, script, cause := open(t, "1. d6 *", 1), new(testengine.Scripted), errors.New("out of memory")
	a := study.NewAnalysis(script)
	a.Update(s, noon)
	script.Last().Answer(engine.Answer{Err: cause})
	a.Update(s, a.Update(s, noon))
	if !errors.Is(a.Failure(), cause) || len(script.Searches) != 2 {
		t.Errorf("got %v after %d searches", a.Failure(), len(script.Searches))
	}
}
