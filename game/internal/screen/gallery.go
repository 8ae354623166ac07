package screen

import (
	"fmt"
	"math/rand/v2"
	"sync"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

var presets = sync.OnceValue(func() map[string]*rules.Set {
	byName := map[string]*rules.Set{}
	for _, set := range rules.Presets() {
		byName[set.Preset()] = set
	}
	return byName
})

// tile is a button with a picture of a board.
type tile struct {
	id         widget.ID
	scene      boardview.Scene
	name, line string
	selected   bool
	do         func()
}

func showTiles(c *widget.Column, tiles ...tile) {
	const pad, badge = 10, 14
	picture := paint.Clamp(c.W/4, 72, 104)
	textHeight := func(t tile, width float64) float64 {
		width -= picture + 3*pad + badge
		return widget.TextHeight(t.name, c.Strong(), width) + widget.TextHeight(t.line, c.Small(), width) - widget.Gap/2
	}
	boxes := c.Grid(len(tiles), 130+170*c.TextScale, func(i int, width float64) float64 {
		return max(picture, textHeight(tiles[i], width)) + 2*pad
	})
	for i, t := range tiles {
		if c.Button(boxes[i], widget.Button{ID: t.id, Label: t.name + ". " + t.line, Form: widget.Blank, Selected: t.selected}) {
			c.Later(t.do)
		}
		room := boxes[i].Inset(pad, pad)
		boardview.Diagram(&c.Picture, paint.Around(room.CutLeft(picture, pad).Middle(), picture, picture), t.scene)
		text := c.Within(paint.Around(room.Middle(), room.W, textHeight(t, boxes[i].W)))
		text.W -= badge
		text.Write(t.name, c.Strong())
		text.Write(t.line, c.Small())
	}
}

// sampleScene is a rule set's board with some of its men on it, always the same ones.
func (a *App) sampleScene(set *rules.Set) boardview.Scene {
	scene, count := a.plainScene(set), set.Board().Points().Count()
	order := rand.New(rand.NewPCG(uint64(len(set.Preset())), uint64(set.Men()))).Perm(count)
	for i, p := range order[:min(2*set.Men(), count*2/3)] {
		scene.Men[i%2] |= rules.Point(p).Set()
	}
	return scene
}

// rulesName returns the name that the player kept a rule set under, or that of its preset.
func (a *App) rulesName(set *rules.Set) string {
	name := a.Say("preset." + set.Preset() + ".name")
	if set.String() == set.Preset() {
		return name
	}
	for _, house := range a.settings.HouseRules {
		if house.Rules == set.String() {
			return house.Name
		}
	}
	return a.Say("rules.changed", "Name", name)
}

// rulesLine says what makes a rule set different.
func (a *App) rulesLine(set *rules.Set) string {
	line := ""
	for _, option := range rules.Options() {
		if value := set.Value(option); value != presets()[set.Preset()].Value(option) {
			line += fmt.Sprintf(" %s: %s.", a.Say("option."+string(option)+".title"), a.optionValue(option, value))
		}
	}
	if line == "" {
		return a.Say("preset." + set.Preset() + ".line")
	}
	return line[1:]
}

func (a *App) rulesTile(id widget.ID, set *rules.Set, do func()) tile {
	return tile{id: id, scene: a.sampleScene(set), name: a.rulesName(set), line: a.rulesLine(set), do: do}
}

var galleryGroups = []struct {
	id      string
	presets []string
}{
	{"gallery.today", []string{"standard", "lasker", "morabaraba", "twelve", "eleven"}},
	{"gallery.accounts", []string{"wetton", "andronicus", "navy", "navy-1"}},
	{"gallery.small", []string{"seven", "six", "five", "four", "achi", "nine-holes", "three-diagonals", "three"}},
}

// openGallery shows every game, and closes when one is chosen.
func (a *App) openGallery(current *rules.Set, choose func(*rules.Set)) {
	choice := func(id string, set *rules.Set) tile {
		t := a.rulesTile(widget.ID(id), set, func() { a.closeSheet(); choose(set) })
		t.selected = set.String() == current.String()
		return t
	}
	a.open(func() sheet {
		return sheet{title: a.Say("gallery.title"), width: 1000, body: func(c *widget.Column) {
			var kept []tile
			for i, house := range a.settings.HouseRules {
				if set, err := rules.Parse(house.Rules); err == nil {
					t := choice(fmt.Sprint("house/", i), set)
					t.name = house.Name
					kept = append(kept, t)
				}
			}
			if len(kept) > 0 {
				c.Section(a.Say("gallery.house"))
				showTiles(c, kept...)
			}
			for _, group := range galleryGroups {
				var tiles []tile
				for _, name := range group.presets {
					tiles = append(tiles, choice("preset/"+name, presets()[name]))
				}
				c.Section(a.Say(group.id))
				showTiles(c, tiles...)
			}
		}}
	})
}
