//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

func TestTheExplorerMergesImagesAndKnowsOwnGames(t *testing.T) {
	p := launch(t, versusAI+"f4 a1 1-0")
	p.learn("learn.openings")
	var rows []string
	for _, c := range p.controls() {
		if strings.HasPrefix(string(c.ID), "choice/") {
			rows = append(rows, c.Label)
		}
	}
	crossing := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "d6") })
	own, won := msg("opening.own"), msg("opening.own", "Tally", tally(1, 0))
	if len(rows) != 4 || p.count(strings.Join(rows, "\n"), own) != 1 || !p.has(rows[crossing], won) || !p.has(rows[0], msg("opening.draws")) {
		t.Errorf("got %q", rows)
	}
	p.click("d6", "a1", "b6")
	p.rest()
	p.do(input.Event{Kind: input.Wheel, At: p.reach("choice/0"), Scroll: 1e4})
	p.sees(anyOf(msg("opening.loses"), msg("opening.bad")), msg("opening.exact"))
	p.key(input.Left, input.Left, input.Right)
	p.played("d6 a1")
	p.write("i")
	p.press("mode.leave")
	p.says("learn.openings")
}

func TestTheExplorerCountsAContinuationOnlyFromWhereItBranches(t *testing.T) {
	slow(t)
	for name, playOn := range map[string]func(*player){
		"an undo": func(p *player) { p.write("u") },
		"a review": func(p *player) {
			p.write("v")
			p.rest()
			p.press("lead", "lead", "review.reveal", "review.play")
			p.rest()
			p.write("u")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, blundered)
			p.sync()
			playOn(p)
			p.click("b3")
			p.rest()
			p.press("tool.menu", "menu.resign", "resign.confirm")
			p.keeps(msg("games.lost"), msg("games.lost"))
			p.learn("learn.openings")
			p.says("opening.own", "Tally", tally(0, 1))
			p.click("b2", "a2", "b1")
			p.rest()
			if got := p.count(p.text(), tally(0, 1)); got != 2 {
				t.Errorf("%d moves have a game, in %q", got, p.text())
			}
		})
	}
}

func TestPageDownScrollsThePanelWhileTheBoardHasTheFocus(t *testing.T) {
	slow(t)
	p := launch(t, "")
	p.size = paint.XY(776, 552)
	p.learn("learn.openings")
	p.click("a7", "d7")
	p.rest()
	before := p.control("choice/0").Box.Y
	p.key(input.PageDown)
	if after := p.control("choice/0").Box.Y; after >= before {
		t.Errorf("the first row has gone from %v to %v", before, after)
	}
}
