//go:build !js

package ui

import (
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

func (p *player) isAt(r screen.Route) {
	p.t.Helper()
	if !p.Nav.At(r) {
		p.t.Fatalf("want to be at %T, and see %q", r, p.text())
	}
}

func TestLeaveAndBackRetraceTheWayThatThePlayerCame(t *testing.T) {
	for name, way := range map[string]struct {
		presses []widget.ID
		back    []screen.Route
	}{
		"puzzles":    {[]widget.ID{"menu.puzzles", "puzzle.play", "puzzle.next", "puzzle.list", "puzzle.play"}, []screen.Route{screen.Puzzles{}, screen.Learn{}}},
		"an endgame": {[]widget.ID{"learn.endings", "ending/hold-three-four"}, []screen.Route{screen.Endgames{}, screen.Learn{}}},
		"a chapter":  {[]widget.ID{"learn.lessons", "chapter/early-mill", "course.skip", "puzzle.next"}, []screen.Route{screen.Course{}, screen.Learn{}}},
		"the lesson": {[]widget.ID{"menu.learn"}, []screen.Route{screen.Learn{}}},
		"a borrowed position": {
			[]widget.ID{"learn.openings", "tool.menu", "menu.edit", "menu.analyse"}, []screen.Route{screen.Editor{}, screen.Explorer{}, screen.Learn{}},
		},
		"a new way": {[]widget.ID{"puzzle.today", "tool.menu", "tool.home", "home.learn", "learn.openings"}, []screen.Route{screen.Learn{}}},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, "")
			p.press("tool.home", "home.learn")
			for _, id := range way.presses {
				p.sync()
				p.press(id)
			}
			for _, route := range append(way.back, screen.Game{}) {
				p.key(input.Back)
				p.isAt(route)
			}
		})
	}
}

func TestPractisingMistakesLeadsBackToTheReviewAndThenToMyGames(t *testing.T) {
	p := launch(t, `[Site "Merels"] [BlackLevel "8"] [Rules "three-diagonals"] a1 b2 a2 b3 c1 b1`)
	p.write("l")
	p.sync()
	p.press("game/0", "menu.review")
	p.rest()
	p.press("page/2", "mistakes.practise")
	p.isAt(screen.Practice{})
	p.press("mode.leave")
	p.isAt(screen.Study{})
	p.press("mode.leave")
	p.isAt(screen.MyGames{})
}
