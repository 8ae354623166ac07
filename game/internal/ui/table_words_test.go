//go:build !js

package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

var pointName = regexp.MustCompile(`\b[a-g][1-7]\b`)

// statusCard returns the words that the status gives to be drawn.
func (p *player) statusCard() string {
	s := p.Status()
	return strings.Join(slices.Concat([]string{s.Title}, s.Urgent, s.Lines, s.Asides), " ")
}

func (p *player) hears(pattern string) {
	p.t.Helper()
	if !p.has(strings.Join(p.announced, " "), pattern) {
		p.t.Fatalf("want %q in what a screen reader heard: %q", pattern, p.announced)
	}
}

func TestTheLastMoveIsToldPlainlyAndHeardWithItsPoints(t *testing.T) {
	const milled = "d7 a1 g7 d1 c5 g1xc5"
	for _, c := range []struct{ pgn, seen, heard string }{
		{versusAI + "d7 a1", msg("recap.place", "Name", alewife), msg("did.place", "Name", alewife, "To", "a1")},
		{versusAI + milled, msg("recap.take-yours", "Name", alewife, "Count", "1"), msg("did.take", "Lines", "a1–d1–g1", "Points", "c5")},
		{milled, msg("recap.take", "Name", dark, "Count", "1"), msg("did.take", "Points", "c5")},
		{`[Rules "wetton"] a7 b2 d7 d2 g4 c3 g1 e3 g7xb2xd2`, msg("recap.take", "Name", light, "Count", "2"), msg("did.place", "To", "g7")},
		{sliding + "d5-c5", msg("recap.slide", "Name", light), msg("did.slide", "From", "d5", "To", "c5")},
		{hopping + "d7-d5xd6", msg("recap.hop", "Name", dark), msg("did.hop", "Over", "d6")},
	} {
		p := launch(t, c.pgn)
		p.sees(c.seen)
		p.seesNo(c.heard)
		p.hears(c.heard)
		if strings.Contains(p.Status().String(), p.Status().Asides[0]) {
			t.Errorf("the move is heard twice: %q", p.Status())
		}
		p.Settings.Change(func(s *settings.Settings) { s.Notation = true })
		p.do()
		p.sees(c.heard)
	}
}

func TestANoteSaysWhoseMillItIs(t *testing.T) {
	const safe = `[Rules "navy"] d7 a1 g7 d1 c5 g1xc5 `
	p := launch(t, versusAI+safe)
	p.write("a7\n")
	p.sees(msg("recap.you-mill"), msg("note.you-nothing-to-take"))
	p.relaunch(`[Site "Merels"] [WhiteLevel "3"] ` + safe + "a7")
	p.says("note.nothing-to-take", "Name", alewife)
}

func TestOnlyANewcomersOwnGameOffersTheLesson(t *testing.T) {
	p := launch(t, "")
	p.sees(msg("status.learn"), msg("status.aim.two-men"))
	p.relaunch("d6 d2")
	p.saysNo("status.learn")
}

func TestTheOpponentTalksUntilThePlayerTurnsThatOff(t *testing.T) {
	hello := anyOf(msg("talk.3.hello"), msg("talk.3.hello-again"))
	p := launch(t, versusAI+"d7 a1")
	p.sees(hello)
	p.hears(msg("taunt.said", "Name", alewife, "Line", hello))
	p.relaunch(versusAI + "d7 a1 g7 d1 c5 g1xc5")
	p.says("talk.3.mill")
	p.relaunch(versusAI + "d7 a1 g7 c3")
	p.seesNo(hello)
	p.write("a7\n")
	p.says("talk.3.your-mill")
	p.write("a1\n")
	p.rest()
	p.says("talk.3.your-mill")
	p.press("tool.menu", "settings.talk")
	p.key(input.Escape)
	p.reload()
	p.saysNo("talk.quoted")
	p.press("menu.resign", "resign.confirm")
	p.saysNo("talk.quoted")
}

func TestTalkMovesNothingOnAPhone(t *testing.T) {
	for _, size := range []paint.Vec{{X: 320, Y: 568}, {X: 390, Y: 664}, {X: 390, Y: 844}, {X: 844, Y: 390}} {
		p := launch(t, versusAI+"d7 a1 g7 d1 c5 g1xc5")
		p.size = size
		p.rest()
		talking := slices.Clone(p.picture)
		p.Settings.Change(func(s *settings.Settings) { s.Talk = false })
		p.rest()
		for _, item := range p.picture {
			line, isText := item.Op.(paint.Text)
			if isText && !slices.ContainsFunc(talking, func(other paint.Item) bool { return other.Op == item.Op }) {
				t.Errorf("at %v, talk displaces %q", size, line.Text)
			}
		}
	}
}

func TestAPhoneShowsTheMenInHandBesideTheClocks(t *testing.T) {
	for _, language := range []string{"en", "de"} {
		for _, width := range []float64{320, 360, 390} {
			p := launch(t, versusAI+timed+"d6 d2")
			p.size = paint.XY(width, 664)
			p.Settings.Change(func(s *settings.Settings) { s.Language = language })
			p.do()
			inHand := anyOf(msgIn(language, "player.hand", "Count", "8"), msgIn(language, "player.hand-short", "Count", "8"))
			if p.count(p.text(), inHand) != 2 {
				t.Errorf("at %v: %q", p.size, p.text())
			}
		}
	}
}

func TestUndoAndResignKeepTheirCaptionsInGerman(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.size = paint.XY(1100, 720)
	p.Settings.Change(func(s *settings.Settings) { s.Language = "de" })
	p.do()
	p.sees(msgIn("de", "tool.undo"), msgIn("de", "tool.resign"))
}
