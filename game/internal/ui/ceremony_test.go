//go:build !js

package ui

import (
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// hands returns the hands that the ceremony draws, from left to right.
func (p *player) hands() (hands []paint.Hand) {
	for _, item := range p.picture {
		if hand, ok := item.Op.(paint.Hand); ok {
			hands = append(hands, hand)
		}
	}
	return hands
}

func TestCeremoniesAreFairAndCanBeSkipped(t *testing.T) {
	slow(t)
	p := launch(t, "")
	p.write("n")
	p.press("new.gallery", "preset/andronicus", "opponent/friend", "new.start")
	p.says("ceremony.watch")
	p.rest()
	p.says("ceremony.two-hands.ask")
	p.press("ceremony.begin")
	for _, custom := range []widget.ID{"start/two-hands", "start/one-man"} {
		for _, hand := range []widget.ID{"ceremony.left", "ceremony.right"} {
			const games = 60
			first := 0
			for range games {
				p.write("n")
				p.press("new.side", custom, "new.start", hand, hand)
				p.until(func() bool { return p.control("ceremony.begin").Label == p.Kit.Say("ceremony.begin") })
				told := p.shows(anyOf(msg("ceremony.two-hands.first"), msg("ceremony.one-man.first")))
				p.press("ceremony.begin")
				if told != (p.match().Game().Host == rules.First) {
					t.Fatal("the game does not start as the ceremony said")
				}
				if told {
					first++
				}
			}
			if first < games/3 || first > 2*games/3 {
				t.Errorf("%s, %s: first in %d of %d", custom, hand, first, games)
			}
		}
	}
}

func TestTheCeremonyTellsNothingBeforeTheHandIsOpen(t *testing.T) {
	p := launch(t, "")
	p.write("n")
	p.press("opponent/friend", "new.side", "start/two-hands", "new.start")
	p.rest()
	p.announced = nil
	p.press("ceremony.right")
	for frames := 0; p.hands()[1].Open < 1; frames++ {
		said := p.text() + strings.Join(p.announced, " ")
		if p.has(said, anyOf(drawn(anyText), msg("ceremony.begin"))) || p.hands()[0].Holds || frames > 500 {
			t.Fatalf("with the hands at %+v: %s", p.hands(), said)
		}
		p.do()
	}
	p.rest()
	want := drawn(map[bool]string{true: light, false: dark}[p.hands()[1].Light])
	p.sees(want, msg("ceremony.begin"))
	if !p.has(strings.Join(p.announced, " "), want) {
		t.Errorf("a screen reader heard %q", p.announced)
	}
	if other := p.hands()[0]; other.Open < 1 || !other.Holds || other.Light == p.hands()[1].Light {
		t.Errorf("the other hand ends as %+v", other)
	}
}

func TestClosingTheCeremonyDoesNotDrawAgain(t *testing.T) {
	p := launch(t, "")
	for way, dismiss := range []func(){
		func() { p.key(input.Escape) },
		func() { p.press("dialog.close") },
		func() { p.clickAt(paint.XY(2, 2)) },
	} {
		p.write("n")
		p.press("opponent/friend", "new.side", "start/two-hands", "new.start")
		before := p.match()
		dismiss()
		if p.match() != before {
			t.Fatalf("way %d began a game with no hand chosen", way)
		}
		p.key(input.Escape)
		for range 6 {
			p.write("n")
			p.press("new.start", "ceremony.right")
			p.saysNo("ceremony.watch") // The first click only ends the shuffle.
			p.press("ceremony.right")
			p.until(func() bool { return p.hands()[1].Holds }) // The man can be glimpsed before the result is announced.
			before, light := p.match(), p.hands()[1].Light
			dismiss()
			if p.match() == before || p.Nav.Covered() || light != (p.match().Game().Host == rules.First) {
				t.Fatalf("way %d did not begin the game that was drawn", way)
			}
		}
	}
}
