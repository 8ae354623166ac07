package kit

import (
	"fmt"
	"sync"

	"merels/game/internal/settings"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// This file is the page on which a rule set is chosen, and its tiles.

var presets = sync.OnceValue(func() map[string]*rules.Set {
	byName := map[string]*rules.Set{}
	for _, set := range rules.Presets() {
		byName[set.Preset()] = set
	}
	return byName
})

// Preset returns a preset by its name.
func Preset(name string) *rules.Set { return presets()[name] }

var groups = []struct {
	id      string
	presets []string
}{
	{"gallery.today", []string{"standard", "lasker", "morabaraba", "twelve", "eleven"}},
	{"gallery.accounts", []string{"wetton", "andronicus", "navy", "navy-1"}},
	{"gallery.small", []string{"seven", "six", "five", "four", "achi", "nine-holes", "three-diagonals", "three"}},
}

// GalleryPage shows every game.
type GalleryPage struct {
	Kit      *Kit
	Dialogs  *Stack
	Settings *settings.File
}

// Open opens the page, which closes when a game is chosen.
func (p GalleryPage) Open(current *rules.Set, choose func(*rules.Set)) {
	k := p.Kit
	choice := func(id string, set *rules.Set) Tile {
		t := RulesTile(k, widget.ID(id), set, func() {
			p.Dialogs.Close()
			choose(set)
		})
		t.Selected = set.String() == current.String()
		return t
	}
	p.Dialogs.Open(func() Dialog {
		return Dialog{Title: k.Say("gallery.title"), Width: 1000, Body: func(c *widget.Column) {
			if kept := p.houseTiles(choice); kept != nil {
				c.Section(k.Say("gallery.house"))
				ShowTiles(c, kept...)
			}
			for _, group := range groups {
				var tiles []Tile
				for _, name := range group.presets {
					tiles = append(tiles, choice("preset/"+name, Preset(name)))
				}
				c.Section(k.Say(group.id))
				ShowTiles(c, tiles...)
			}
		}}
	})
}

func (p GalleryPage) houseTiles(choice func(id string, set *rules.Set) Tile) (tiles []Tile) {
	for i, house := range p.Kit.Settings.HouseRules {
		set, err := rules.Parse(house.Rules)
		if err != nil {
			continue
		}
		t := choice(fmt.Sprint("house/", i), set)
		choose := t.Do
		t.Name, t.Do = house.Name, func() {
			p.Settings.Change(func(s *settings.Settings) { s.PreferHouseRules(house) })
			choose()
		}
		tiles = append(tiles, t)
	}
	return tiles
}
