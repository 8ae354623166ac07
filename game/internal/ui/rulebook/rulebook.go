// Package rulebook is the page that explains a rule set, with diagrams on its own board.
package rulebook

import (
	"strconv"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// rule is one part of the page of rules.
type rule struct {
	heading string
	texts   []string
	diagram boardview.Scene
}

// Open opens the page for a rule set.
func Open(k *kit.Kit, dialogs *dialog.Stack, set *rules.Set) {
	dialogs.Open(func() dialog.Dialog { return page(k, set) })
}

func page(k *kit.Kit, set *rules.Set) dialog.Dialog {
	return dialog.Dialog{Title: k.RulesName(set), Width: 720, Body: func(c *widget.Column) {
		for _, r := range newBook(k, set).all() {
			c.Section(r.heading)
			const gap = 16
			picture, beside := paint.Clamp(c.W/3.5, 168, 190), c.W >= 440*c.Text.Scale
			text := *c
			if beside {
				text.X, text.W = c.X+picture+gap, c.W-picture-gap
			}
			row := c.Row(picture)
			boardview.Diagram(&c.Picture, row.CutLeft(picture, 0), r.diagram)
			if !beside {
				text.Y = c.Y
			}
			for _, paragraph := range r.texts {
				text.Write(paragraph, c.Text.Body())
			}
			c.Y = max(c.Y, text.Y)
		}
	}}
}

// book writes the rules of one rule set, with diagrams on its own board.
type book struct {
	kit *kit.Kit
	set *rules.Set
	// outer holds the outer square's points, clockwise from the middle of its top side.
	outer [8]rules.Point
}

// The places in book.outer.
const (
	north = iota
	northEast
	east
	southEast
	south
	southWest
	west
	northWest
)

func newBook(k *kit.Kit, set *rules.Set) book {
	b := book{kit: k, set: set}
	for i := range b.outer {
		b.outer[i] = rules.Point(set.Board().Points().Count() - len(b.outer) + i)
	}
	return b
}

func (b book) at(places ...int) (points rules.Points) {
	for _, place := range places {
		points |= b.outer[place].Set()
	}
	return points
}

func (b book) step(from, to int) []boardview.Step {
	return []boardview.Step{{From: b.outer[from], To: b.outer[to]}}
}

func (b book) scene(own, theirs rules.Points) boardview.Scene {
	scene := b.kit.PlainScene(b.set)
	scene.Men = [2]rules.Points{own, theirs}
	return scene
}

// told returns the sentence for the value that an option has.
func (b book) told(option rules.Option) string {
	return b.kit.Say("rule." + string(option) + "." + b.set.Value(option))
}

func (b book) all() []rule {
	all := []rule{b.aim(), b.placing(), b.moving()}
	if b.set.Hop() != rules.HopOff {
		all = append(all, b.hopping())
	}
	if b.set.Flying() {
		all = append(all, b.flying())
	}
	if !b.set.FirstMillWins() {
		all = append(all, b.taking(), b.reforming())
	}
	return append(all, b.ending())
}

func (b book) aim() rule {
	top := b.at(northWest, north, northEast)
	scene := b.scene(top, b.at(west, south))
	scene.Mills = []rules.Points{top}
	return rule{b.kit.Say("rule.aim"), []string{b.kit.Say("rule.mill"), b.told(rules.OptionWin)}, scene}
}

func (b book) placing() rule {
	scene := b.scene(b.at(northWest), b.at(east))
	scene.Hints = []boardview.Step{{From: rules.Hand, To: b.outer[south]}}
	men := b.kit.Count("rule.men", b.set.Men(), "Colour", b.kit.Colour(b.set, rules.First))
	return rule{b.kit.Say("rule.placing"), []string{men, b.told(rules.OptionPlace)}, scene}
}

func (b book) moving() rule {
	scene := b.scene(b.at(north, southWest), b.at(northWest, southEast))
	scene.Hints = append(b.step(north, northEast), b.step(southWest, south)...)
	texts := []string{b.kit.Say("rule.slide")}
	if !b.set.Flying() {
		texts = append(texts, b.told(rules.OptionFly))
	}
	return rule{b.kit.Say("rule.moving"), texts, scene}
}

func (b book) hopping() rule {
	r := rule{b.kit.Say("rule.hopping"), []string{b.told(rules.OptionHop), b.kit.Say("rule.hop-details")}, b.scene(0, 0)}
	for _, line := range b.set.Board().Lines() {
		if len(line) < 3 {
			continue
		}
		from, over, to := line[0], line[1], line[2]
		// The men in hand keep both players from flying, and under any-time they may move all the same.
		trial, err := b.set.With("place=any-time,fly=off")
		if err != nil {
			continue
		}
		p, err := trial.Position(rules.Setup{Men: [2]rules.Points{from.Set(), over.Set()}, Hand: [2]int{2, 2}})
		if err == nil && p.Targets(from).Has(to) {
			r.diagram = b.scene(from.Set(), over.Set())
			r.diagram.Hints, r.diagram.Takeable = []boardview.Step{{From: from, To: to}}, over.Set()
			return r
		}
	}
	r.texts = []string{b.told(rules.OptionHop), b.kit.Say("rule.no-hop-here")}
	return r
}

func (b book) flying() rule {
	scene := b.scene(b.at(northWest, north, southWest), b.at(west, south, east))
	scene.Hints = b.step(southWest, northEast)
	return rule{b.kit.Say("rule.flying"), []string{b.told(rules.OptionFly)}, scene}
}

func (b book) taking() rule {
	scene, bottom := b.aim().diagram, b.at(southWest, south, southEast)
	scene.Men[rules.Second], scene.Protected = bottom, bottom
	if b.set.Men() > 3 {
		scene.Men[rules.Second], scene.Takeable = bottom|b.at(west), b.at(west)
	}
	texts := []string{b.kit.Say("rule.take"), b.told(rules.OptionTake)}
	if b.set.Men() >= 5 { // two mills need five men
		texts = append(texts, b.told(rules.OptionDouble))
	}
	return rule{b.kit.Say("rule.taking"), texts, scene}
}

func (b book) reforming() rule {
	scene := b.scene(b.at(northWest, north, east), b.at(southWest, south))
	if b.set.Reform() == rules.ReformWait {
		scene.Last, scene.Barred = b.step(northEast, east), b.step(east, northEast)
	} else {
		scene.Hints = b.step(east, northEast)
	}
	return rule{b.kit.Say("rule.reforming"), []string{b.told(rules.OptionReform)}, scene}
}

func (b book) ending() rule {
	texts := []string{b.kit.Say("rule.lost"), b.kit.Say("rule.drawn")}
	if 2*b.set.Men() == b.set.Board().Points().Count() {
		texts = append(texts, b.kit.Say("rule.full"))
	}
	for _, option := range []rules.Option{rules.OptionQuiet, rules.OptionQuietThree} {
		if turns, _ := strconv.Atoi(b.set.Value(option)); turns > 0 {
			texts = append(texts, b.kit.Count("rule."+string(option), turns))
		}
	}
	scene := b.scene(b.at(northWest, north, northEast), b.at(southWest, east))
	scene.Emptied = b.at(south)
	return rule{b.kit.Say("rule.ending"), texts, scene}
}
