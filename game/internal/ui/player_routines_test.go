//go:build !js

package ui

import (
	"testing"

	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

func (p *player) learn(ids ...widget.ID) {
	p.t.Helper()
	if !p.Nav.Covered() {
		p.press("tool.menu", "tool.home")
	}
	p.press("home.learn")
	p.sync()
	p.press(ids...)
	p.rest()
}

func (p *player) content() *content.Content {
	all, err := content.BuiltIn()
	if err != nil {
		p.t.Fatal(err)
	}
	return all
}

// doExercise tries one move after another, as a beginner might, until a step of the first lesson is done.
func (p *player) doExercise(look func()) {
	p.t.Helper()
	for tries := 0; p.Status().Title != p.Kit.Say("lesson.well-done"); tries++ {
		if tries == 100 {
			p.t.Fatalf("stuck at %q", p.text())
		}
		if tries < 2 {
			look()
		}
		moves := p.game().Position().AppendMoves(nil)
		p.enter(moves[tries%len(moves)])
		p.rest()
	}
	look()
}

// startPuzzle lets the days pass until the daily puzzle wins a man in two moves, and ends with the take.
func (p *player) startPuzzle() puzzle.Puzzle {
	p.t.Helper()
	for {
		one := p.content().OfTheDay(p.now).Unpacked()
		if one.Aim() == puzzle.Man && one.Moves() == 2 && one.Steps()[1][0].Line[0].Takes != 0 && one.Steps()[0][0].Line[0].Takes == 0 {
			p.learn("puzzle.today")
			return one
		}
		p.now = p.now.AddDate(0, 0, 1)
	}
}

func wrongMove(one puzzle.Puzzle) rules.Move {
	step := one.Steps()[0]
	return step[len(step)-1].Line[0]
}

func (p *player) solve(one puzzle.Puzzle) {
	for _, step := range one.Steps() {
		p.enter(step[0].Line[0])
		p.rest()
	}
}

func (p *player) setNames(host, guest string) {
	p.press("tool.menu", "tool.home", "menu.settings", "settings.host")
	p.write(host)
	p.press("settings.guest")
	p.write(guest)
	p.key(input.Escape)
}

func (p *player) startGameForTwo() {
	p.write("n")
	p.press("opponent/friend", "where/friend", "new.start")
}

func (p *player) copyLink() string {
	p.write("s")
	p.press("share.copy-link")
	p.key(input.Escape)
	return p.clipboard
}

// friends returns two players who can exchange links. Ann starts with the given game.
func friends(t *testing.T, pgn string) (ann, bob *player) {
	ann, bob = launch(t, pgn), launch(t, "")
	ann.address, bob.address = "https://example.org/", "https://example.org/"
	return ann, bob
}
