package screen

import (
	"strconv"

	"merels/game/internal/ui/boardview"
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

func (t *table) rulesSheet() sheet { return t.rulesSheetOf(t.match.Rules()) }

func (a *App) rulesSheetOf(set *rules.Set) sheet {
	return sheet{title: a.rulesName(set), width: 720, body: func(c *widget.Column) {
		for _, r := range newRulebook(a, set).all() {
			c.Section(r.heading)
			const gap = 16
			picture, beside := paint.Clamp(c.W/3.5, 168, 190), c.W >= 440*c.TextScale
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
				text.Write(paragraph, c.Body())
			}
			c.Y = max(c.Y, text.Y)
		}
	}}
}

// rulebook writes the rules of one rule set, with diagrams on its own board.
type rulebook struct {
	*App
	set *rules.Set
	// outer holds the outer square's points, clockwise from the middle of its top side.
	outer [8]rules.Point
}

// The places in rulebook.outer.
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

func newRulebook(a *App, set *rules.Set) rulebook {
	b := rulebook{App: a, set: set}
	for i := range b.outer {
		b.outer[i] = rules.Point(set.Board().Points().Count() - len(b.outer) + i)
	}
	return b
}

func (b rulebook) at(places ...int) (points rules.Points) {
	for _, place := range places {
		points |= b.outer[place].Set()
	}
	return points
}

func (b rulebook) step(from, to int) []boardview.Step {
	return []boardview.Step{{From: b.outer[from], To: b.outer[to]}}
}

func (b rulebook) scene(own, theirs rules.Points) boardview.Scene {
	scene := b.plainScene(b.set)
	scene.Men = [2]rules.Points{own, theirs}
	return scene
}

// told returns the sentence for the value that an option has.
func (b rulebook) told(option rules.Option) string {
	return b.Say("rule." + string(option) + "." + b.set.Value(option))
}

func (b rulebook) all() []rule {
	all := []rule{b.aim(), b.placing(), b.moving()}
	if b.set.Value(rules.OptionHop) != "off" {
		all = append(all, b.hopping())
	}
	if b.set.Value(rules.OptionFly) == "on" {
		all = append(all, b.flying())
	}
	if b.set.Value(rules.OptionWin) != "mill" {
		all = append(all, b.taking(), b.reforming())
	}
	return append(all, b.ending())
}

func (b rulebook) aim() rule {
	top := b.at(northWest, north, northEast)
	scene := b.scene(top, b.at(west, south))
	scene.Mills = []rules.Points{top}
	return rule{b.Say("rule.aim"), []string{b.Say("rule.mill"), b.told(rules.OptionWin)}, scene}
}

func (b rulebook) placing() rule {
	scene := b.scene(b.at(northWest), b.at(east))
	scene.Hints = []boardview.Step{{From: rules.Hand, To: b.outer[south]}}
	men := b.Count("rule.men", b.set.Men(), "Colour", b.Colour(b.set, rules.First))
	return rule{b.Say("rule.placing"), []string{men, b.told(rules.OptionPlace)}, scene}
}

func (b rulebook) moving() rule {
	scene := b.scene(b.at(north, southWest), b.at(northWest, southEast))
	scene.Hints = append(b.step(north, northEast), b.step(southWest, south)...)
	texts := []string{b.Say("rule.slide")}
	if b.set.Value(rules.OptionFly) == "off" {
		texts = append(texts, b.told(rules.OptionFly))
	}
	return rule{b.Say("rule.moving"), texts, scene}
}

func (b rulebook) hopping() rule {
	r := rule{b.Say("rule.hopping"), []string{b.told(rules.OptionHop), b.Say("rule.hop-details")}, b.scene(0, 0)}
	for _, line := range b.set.Board().Lines() {
		if len(line) < 3 {
			continue
		}
		from, over, to := line[0], line[1], line[2]
		// The men in hand keep both players from flying, and under any-time they may move all the same.
		lab, err := b.set.With("place=any-time,fly=off")
		if err != nil {
			continue
		}
		p, err := lab.Position(rules.Setup{Men: [2]rules.Points{from.Set(), over.Set()}, Hand: [2]int{2, 2}})
		if err == nil && p.Targets(from).Has(to) {
			r.diagram = b.scene(from.Set(), over.Set())
			r.diagram.Hints, r.diagram.Takeable = []boardview.Step{{From: from, To: to}}, over.Set()
			return r
		}
	}
	r.texts = []string{b.told(rules.OptionHop), b.Say("rule.no-hop-here")}
	return r
}

func (b rulebook) flying() rule {
	scene := b.scene(b.at(northWest, north, southWest), b.at(west, south, east))
	scene.Hints = b.step(southWest, northEast)
	return rule{b.Say("rule.flying"), []string{b.told(rules.OptionFly)}, scene}
}

func (b rulebook) taking() rule {
	scene, bottom := b.aim().diagram, b.at(southWest, south, southEast)
	scene.Men[rules.Second], scene.Protected = bottom, bottom
	if b.set.Men() > 3 {
		scene.Men[rules.Second], scene.Takeable = bottom|b.at(west), b.at(west)
	}
	texts := []string{b.Say("rule.take"), b.told(rules.OptionTake)}
	if b.set.Men() >= 5 { // two mills need five men
		texts = append(texts, b.told(rules.OptionDouble))
	}
	return rule{b.Say("rule.taking"), texts, scene}
}

func (b rulebook) reforming() rule {
	scene := b.scene(b.at(northWest, north, east), b.at(southWest, south))
	if b.set.Value(rules.OptionReform) == "wait" {
		scene.Last, scene.Barred = b.step(northEast, east), b.step(east, northEast)
	} else {
		scene.Hints = b.step(east, northEast)
	}
	return rule{b.Say("rule.reforming"), []string{b.told(rules.OptionReform)}, scene}
}

func (b rulebook) ending() rule {
	texts := []string{b.Say("rule.lost"), b.Say("rule.drawn")}
	if 2*b.set.Men() == b.set.Board().Points().Count() {
		texts = append(texts, b.Say("rule.full"))
	}
	for _, option := range []rules.Option{rules.OptionQuiet, rules.OptionQuietThree} {
		if turns, _ := strconv.Atoi(b.set.Value(option)); turns > 0 {
			texts = append(texts, b.Count("rule."+string(option), turns))
		}
	}
	scene := b.scene(b.at(northWest, north, northEast), b.at(southWest, east))
	scene.Emptied = b.at(south)
	return rule{b.Say("rule.ending"), texts, scene}
}
