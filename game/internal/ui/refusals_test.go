//go:build !js

package ui

import (
	"strings"
	"testing"
	"time"

	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
)

func TestARefusalIsShownOnceAndGoesAtTheNextAction(t *testing.T) {
	const (
		grounded = `[Rules "wetton"] [FEN "OO******/*O******/@**@**@* w m s 3 0 3 0 0 0 0 0 0 0 0 0 30"]`
		running  = `[Rules "wetton"] [FEN "@*@*@***/O***@*@*/OO*O***O w m s 5 0 5 0 0 0 0 0 0 0 0 0 10"] g7-g4 d3-c3`
	)
	actions := map[string]func(*player){
		"a key":      func(p *player) { p.write(",") },
		"typing":     func(p *player) { p.write("d") },
		"a button":   func(p *player) { p.press("tool.sound"); p.key(input.Escape) },
		"a language": func(p *player) { p.Settings.Change(func(s *settings.Settings) { s.Language = "en" }); p.do() },
	}
	for _, c := range []struct{ pgn, typed, refusal, note string }{
		{nearAMill, "d7\n", "refuse.must-place", ""},
		{nearAMill, "a1\n", "refuse.occupied-plain", ""},
		{nearAMill, "xa1\n", "refuse.no-take-plain", ""},
		{nearAMill, "d9\n", "refuse.not-a-move", ""},
		{nearAMill, "a7\nd7\n", "refuse.not-opponents", ""},
		{sliding, "a7\n", "refuse.hand-empty", ""},
		{sliding, "a7-a4\n", "refuse.not-own-plain", ""},
		{sliding, "d5-a7\n", "refuse.not-adjacent-plain", "note.sliding"},
		{grounded, "d5-a7\n", "note.no-fly", ""},
		{running, "g4-g7\n", "refuse.too-soon", "note.barred"},
		{`d7 a1 g7 d1 c5 g1xc5 e5 b4`, "a7\na1\n", "refuse.protected-plain", "note.protected"},
		{finished, "c3\n", "refuse.over", ""},
	} {
		p := launch(t, "")
		for name, act := range actions {
			p.Settings.Change(func(s *settings.Settings) { s.Language = "" })
			p.relaunch(c.pgn)
			p.write(c.typed)
			p.wait(time.Minute)
			if p.count(p.text(), msg(c.refusal)) != 1 || c.note != "" && p.shows(msg(c.note)) {
				t.Fatalf("want %s once in %q", c.refusal, p.text())
			}
			act(p)
			if p.has(strings.Join(p.Status().Urgent, " "), msg(c.refusal)) {
				t.Errorf("%s outlasts %s", c.refusal, name)
			}
		}
	}
}

func TestARefusalGoesWhenAManIsPickedUp(t *testing.T) {
	p := launch(t, sliding)
	p.click("a7")
	p.says("refuse.hand-empty")
	p.click("d5")
	p.saysNo("refuse.hand-empty")
}

func TestARefusalStaysWhileTheKeyboardLooksAround(t *testing.T) {
	p := launch(t, nearAMill)
	p.click("a1")
	p.key(input.Tab, input.Tab)
	p.says("refuse.occupied-plain")
}

func TestADeclinedDrawIsToldUntilThePlayerGoesOn(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.press("menu.draw")
	p.rest()
	p.says("draw.declined", "Name", alewife)
	p.press("tool.hint")
	p.saysNo("draw.declined")
}

func TestARefusalInALiveGameGoesWhenTheOtherPlayerChangesThings(t *testing.T) {
	c := newClub(t)
	ann, tom := c.member("Ann"), c.member("Tom")
	c.follow(tom, c.invite(ann, func(g *settings.NewGame) { g.Start = settings.Light }))
	c.press(tom, "lobby.sit")
	c.play(ann, tom, "d6 d2")
	ann.write("h")
	c.pass(time.Second)
	ann.says("live.no-help")
	c.press(tom, "menu.draw")
	ann.saysNo("live.no-help")
	ann.write("h")
	ann.says("live.no-help")
	c.press(tom, "menu.resign", "resign.confirm")
	ann.saysNo("live.no-help")
}
