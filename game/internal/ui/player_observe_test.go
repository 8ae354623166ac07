//go:build !js

package ui

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"merels/game/internal/match"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// kept returns the files of My games.
func (p *player) kept() []string {
	p.services.Store.Flush()
	files, _ := filepath.Glob(filepath.Join(p.dir, "games", "*.pgn"))
	return files
}

func (p *player) checkPicture() {
	for _, item := range p.picture {
		if b := item.Op.Bounds(); min(b.W, b.H) < 0 || math.IsNaN(b.X+b.Y+b.W+b.H) {
			p.t.Fatalf("at %v: %+v", p.size, item)
		}
	}
	if p.crashes.panics > 0 || p.crashes.engineReport != "" {
		p.failWithReport()
	}
}

func (p *player) mode() string   { return fmt.Sprintf("%T", p.Nav.Mode()) }
func (p *player) studying() bool { return p.mode() == "*studyui.analysisMode" }

func (p *player) controls() []widget.Control { return p.Kit.UI.Focus.Controls() }
func (p *player) view() *boardview.View      { return &p.Table.View }
func (p *player) scene() boardview.Scene     { return p.Nav.Mode().View().Board.Scene() }
func (p *player) rules() *rules.Set          { return p.Nav.Mode().View().Board.Moment().Rules() }
func (p *player) match() *match.Match        { return p.Current.Match }

// told returns the notices that are waiting for the player.
func (p *player) told() []string {
	return append(p.Notices.Texts(), p.App.game.Status().Notices.Texts()...)
}

// game returns the current game. In another mode, it returns the moves that lead to the position on the board.
func (p *player) game() *rules.Game {
	if subject, err := p.Nav.Mode().Subject(); err == nil && !p.Nav.InGame() {
		return subject.Shown
	}
	return p.match().State().Game
}

// pgn returns the record that Share would give in the current mode.
func (p *player) pgn() string {
	subject, _ := p.Nav.Mode().Subject()
	return subject.Game.Shared().String()
}

func (p *player) text() string { return paint.TextOf(p.Kit.UI.TopLayer()) }

// myGames opens My games, and returns the text of each row.
func (p *player) myGames() (games []string) {
	p.write("l")
	p.sync()
	for _, c := range p.controls() {
		if strings.HasPrefix(string(c.ID), "game/") {
			games = append(games, c.Label)
		}
	}
	p.key(input.Escape)
	return games
}

func (p *player) control(id widget.ID) widget.Control {
	p.t.Helper()
	i := slices.IndexFunc(p.controls(), func(c widget.Control) bool { return c.ID == id })
	if i < 0 {
		p.t.Fatalf("there is no %s in %q", id, p.text())
	}
	return p.controls()[i]
}

func (p *player) moves() string {
	var moves []string
	for i, game := 0, p.game(); i < game.Len(); i++ {
		moves = append(moves, record.FormatMove(p.rules().Board(), game.Move(i)))
	}
	return strings.Join(moves, " ")
}

func (p *player) played(want string) {
	p.t.Helper()
	if p.moves() != want {
		p.t.Fatalf("the moves are %q, want %q; showing %q", p.moves(), want, p.text())
	}
}

func (p *player) playedLast(want string) {
	p.t.Helper()
	if !strings.HasSuffix(p.moves(), want) {
		p.t.Fatalf("the moves are %q, want them to end in %q; showing %q", p.moves(), want, p.text())
	}
}

// men returns the men that are drawn near a place.
func (p *player) men(near paint.Vec) (men []paint.Man) {
	for _, item := range p.picture {
		if m, ok := item.Op.(paint.Man); ok && m.At.Sub(near).Len() < 8 {
			men = append(men, m)
		}
	}
	return men
}

func (p *player) houseRules() []settings.HouseRules { return p.Kit.Settings.HouseRules }
