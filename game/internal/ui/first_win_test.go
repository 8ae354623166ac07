//go:build !js

package ui

import (
	"slices"
	"testing"
	"time"

	"merels/ai"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// reachAWin starts games of a small kind against the Shepherd until the player can win with one move, and returns that move.
// prepare is called at the start of each game.
func (p *player) reachAWin(prepare func()) rules.Move {
	p.t.Helper()
	p.Settings.Change(func(s *settings.Settings) {
		s.NewGame.Rules, s.NewGame.Opponent, s.NewGame.Levels[0], s.NewGame.Start = "three-diagonals", settings.Computer, ai.Easiest, settings.Light
	})
	for range 50 {
		p.StartGame(p.Current.GameMaker.Chosen())
		p.rest()
		prepare()
		for p.game().Len() < 12 && !p.game().Outcome().Over() {
			position := p.game().Position()
			moves := position.AppendMoves(nil)
			for _, move := range moves {
				if position.Rules().Board().InMills(position.After(move).Men(position.Turn())) != 0 {
					return move
				}
			}
			p.enter(moves[p.rng.IntN(len(moves))])
			p.rest()
		}
	}
	p.t.Fatal("the Shepherd leaves no win")
	return rules.Move{}
}

func (p *player) winAlone() { p.enter(p.reachAWin(func() {})) }

func (p *player) winWithAHint() {
	p.enter(p.reachAWin(func() {
		p.write("h")
		p.rest()
	}))
}

// awaitMinting waits until the blank of a medal is on the screen.
func (p *player) awaitMinting() {
	p.t.Helper()
	p.sync()
	p.until(p.Nav.Covered)
}

// medalsStruck lets the screen come to rest, and counts the blows since it was last called.
func (p *player) medalsStruck() int {
	p.rest()
	all := len(p.heard)
	blows := all - len(slices.DeleteFunc(p.heard, func(c sound.Cue) bool { return c == sound.Strike }))
	p.heard = nil
	return blows
}

func (p *player) strikes(want int, when string) {
	p.t.Helper()
	if got := p.medalsStruck(); got != want || p.Nav.Covered() != (want > 0) {
		p.t.Fatalf("%s: %d medals are struck, want %d; showing %q", when, got, want, p.text())
	}
}

// tourOfAFirstWin shows the scene with its longest words, which are for a helped win.
func tourOfAFirstWin(p *player, visit func(string, ...widget.ID)) {
	p.relaunch(`[Site "Merels"] [BlackLevel "7"] [Rules "three"] a1 a3 b1 b3`)
	p.StartGame(p.Current.GameMaker.PlayOn(p.match().Game(), p.game(), rules.First))
	p.write("c1\n")
	p.awaitMinting()
	visit("a first win")
	visit("the board after a first win", "award.close")
}

func TestAFirstWinStrikesTheMedalAndLeadsToTheNextOpponent(t *testing.T) {
	p := launch(t, "")
	p.winAlone()
	p.awaitMinting()
	p.until(func() bool { return slices.Contains(p.heard, sound.Strike) })
	inTheMiddle := func(item paint.Item) bool {
		medal, ok := item.Op.(paint.Medal)
		return ok && medal.Level == 1 && !medal.Blank && medal.Opacity == 1 && medal.At.Sub(p.Kit.Screen.Middle()).Len() < 15
	}
	if !slices.ContainsFunc(p.picture, inTheMiddle) {
		t.Error("the medal is not in the middle of the screen at the blow")
	}
	p.strikes(1, "a first win")
	p.sees(msg("level.1.beaten"), msg("award.medal-and-star"), msg("talk.1.loses"), milkmaid)
	p.hears(msg("level.1.beaten") + "." + msg("award.medal-and-star"))
	p.press("result.next")
	if p.Nav.Covered() || p.game().Len() != 0 || p.match().Seats()[rules.Second].Level != 2 {
		t.Errorf("the next game is %+v", p.match().Seats())
	}
}

func TestAMedalIsStruckOnlyOnce(t *testing.T) {
	p := launch(t, "")
	last := p.reachAWin(func() {})
	p.reload()
	p.enter(last)
	p.strikes(1, "a first win, in a game that a reload has interrupted")
	p.reload()
	p.strikes(0, "after a reload")
	p.write("u")
	p.write("r")
	p.strikes(0, "after a redo")
	p.write("u")
	p.reload()
	p.enter(last)
	p.strikes(0, "after playing the last move again")
	p.winAlone()
	p.strikes(0, "a second win")
}

func TestAHelpedWinEarnsTheMedalAndAWinAloneItsStar(t *testing.T) {
	p := launch(t, "")
	p.winWithAHint()
	p.strikes(1, "a helped win")
	p.says("award.medal")
	p.press("award.close")
	p.winWithAHint()
	p.strikes(0, "a second helped win")
	p.winAlone()
	p.strikes(1, "a win alone")
	p.says("award.star")
}

func TestAWinInAnotherWindowCounts(t *testing.T) {
	p := launch(t, "")
	other := p.newTab()
	last := p.reachAWin(func() {})
	other.winAlone()
	other.strikes(1, "the first win")
	p.enter(last)
	p.strikes(0, "the second win")
}

func TestAnImportedGameStrikesNoMedal(t *testing.T) {
	const almostWon = versusAI + `[Rules "three"] a1 a3 b1 b3 `
	launch(t, almostWon+"c1").strikes(0, "an imported win")
	p := launch(t, almostWon)
	p.write("c1\n")
	p.strikes(0, "an imported game that is won here")
}

func TestTheStrikingCanBeSkippedButNotPressedThrough(t *testing.T) {
	for name, skip := range map[string]func(*player){
		"a double click": func(p *player) { p.doubleClick(paint.XY(640, 610)) },
		"Enter twice":    func(p *player) { p.key(input.Enter, input.Enter) },
	} {
		p := launch(t, "")
		p.winAlone()
		p.awaitMinting()
		p.saysNo("award.close")
		skip(p)
		p.says("award.close")
		p.strikes(1, name)
		p.key(input.Escape)
		p.sees(msg("level.1.beaten"), msg("status.rematch"))
	}
}

func TestWithReducedMotionTheMedalIsThereAtOnceAndStill(t *testing.T) {
	p := launch(t, "")
	p.Settings.Change(func(s *settings.Settings) { s.Animation = settings.Off })
	p.winAlone()
	p.awaitMinting()
	p.says("award.close")
	first := slices.Clone(p.Kit.UI.TopLayer())
	p.wait(time.Second)
	if !slices.Equal(first, p.Kit.UI.TopLayer()) {
		t.Error("the picture has moved")
	}
	p.strikes(1, "with no motion")
	p.key(input.Enter)
	p.says("status.place")
}

func TestALossIsQuietAndLeadsToTheReview(t *testing.T) {
	p := launch(t, `[Site "Merels"] [BlackLevel "1"] d6 d2 f4 b4 a1 g7`)
	p.press("menu.resign", "resign.confirm")
	p.strikes(0, "a loss")
	p.sees(msg("talk.1.wins"), msg("result.review"))
	if first := p.Status().Actions[0]; first.ID != "menu.review" || !first.Primary {
		t.Errorf("the first button is %+v", first.Button)
	}
}
