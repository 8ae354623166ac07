package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"merels/game/internal/store"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// houseRules is the editor of a rule set.
type houseRules struct {
	*App
	set  *rules.Set
	name string
}

func (a *App) openHouseRules(set *rules.Set, use func(*rules.Set)) {
	h := &houseRules{App: a}
	h.startFrom(set)
	a.open(func() sheet {
		return sheet{title: a.Say("house.title"), width: 680, body: h.show, footer: []action{
			a.action("house.use", nil, func() {
				h.keep()
				a.closeSheet()
				use(h.set)
			}).primary(),
		}}
	})
}

func (h *houseRules) startFrom(set *rules.Set) {
	h.set, h.name = set, ""
	for _, house := range h.settings.HouseRules {
		if house.Rules == set.String() {
			h.name = house.Name
		}
	}
}

func (h *houseRules) show(c *widget.Column) {
	browse := func() { h.openGallery(h.set, h.startFrom) }
	showTiles(c, h.rulesTile("game", h.set, browse))
	buttons(c, h.action("house.from", nil, browse), h.action("house.read", nil, func() {
		h.open(func() sheet { return h.rulesSheetOf(h.set) })
	}))
	h.showWettonsGames(c, h.set, func(set *rules.Set) { h.set = set })
	for _, option := range rules.Options() {
		c.Section(h.Say("option." + string(option) + ".title"))
		h.edit(c, option)
	}

	c.Section(h.Say("house.keep"))
	h.name, _ = c.Field("house.name", h.Say("house.name"), h.name, 30)
	if name := strings.TrimSpace(h.name); slices.ContainsFunc(h.settings.HouseRules, named(name)) {
		c.Write(h.Say("house.replaces", "Name", name), c.Small())
		buttons(c, h.action("house.forget", nil, func() {
			h.name = ""
			h.change(func(s *store.Settings) { s.HouseRules = slices.DeleteFunc(slices.Clone(s.HouseRules), named(name)) })
		}))
	} else {
		c.Write(h.Say("house.named"), c.Small())
	}
}

func named(name string) func(store.HouseRules) bool {
	return func(house store.HouseRules) bool { return house.Name == name }
}

func (h *houseRules) keep() {
	if house := (store.HouseRules{Name: strings.TrimSpace(h.name), Rules: h.set.String()}); house.Name != "" {
		h.change(func(s *store.Settings) {
			s.HouseRules = append(slices.DeleteFunc(slices.Clone(s.HouseRules), named(house.Name)), house)
		})
	}
}

func (h *houseRules) edit(c *widget.Column, option rules.Option) {
	id, value := widget.ID("option/"+option), h.set.Value(option)
	if values := option.Values(); values != nil {
		if chosen, ok := widget.Choice(c, id, values, value, func(v string) string { return h.optionValue(option, v) }); ok {
			h.set = withOption(h.set, option, chosen)
		}
		return
	}
	number, _ := strconv.Atoi(value) // an option with no list of values holds a number
	stride := 10
	if option == rules.OptionMen {
		stride = 1
	}
	lower, tooLow := h.set.With(fmt.Sprintf("%s=%d", option, (number+stride-1)/stride*stride-stride))
	higher, tooHigh := h.set.With(fmt.Sprintf("%s=%d", option, number/stride*stride+stride))
	switch c.Stepper(id, h.optionValue(option, value), tooLow == nil, tooHigh == nil) {
	case -1:
		h.set = lower
	case 1:
		h.set = higher
	}
}

// withOption changes an option, and takes away as many men as a smaller board needs.
func withOption(set *rules.Set, option rules.Option, value string) *rules.Set {
	for men := set.Men(); men > 0; men-- {
		if changed, err := set.With(fmt.Sprintf("%s=%s,men=%d", option, value, men)); err == nil {
			return changed
		}
	}
	return set
}

func (a *App) optionValue(option rules.Option, value string) string {
	number, _ := strconv.Atoi(value)
	switch {
	case option.Values() != nil:
		return a.Say("option." + string(option) + "." + value)
	case option == rules.OptionMen:
		return a.Count("player.men", number)
	case number == 0:
		return a.Say("house.never")
	}
	return a.Count("house.turns", number)
}

var wettonsBoards = []struct{ id, board, men string }{
	{"wetton.four", "16", "4"}, {"wetton.five", "16", "5"}, {"wetton.five-cross", "17", "5"},
	{"wetton.seven", "17", "7"}, {"wetton.nine", "24", "9"}, {"wetton.twelve", "24x", "12"},
}

// showWettonsGames offers the alternatives and the other boards of her account, if the set starts from it.
func (a *App) showWettonsGames(c *widget.Column, set *rules.Set, choose func(*rules.Set)) {
	if set.Preset() != "wetton" {
		return
	}
	offer := func(id string, selected bool, changes string) action {
		act := a.action(id, nil, func() {
			if changed, err := set.With(changes); err == nil {
				choose(changed)
			}
		})
		act.Selected = selected
		return act
	}
	alternative := func(id string, option rules.Option, value string) action {
		if set.Value(option) == value {
			return offer(id, true, string(option)+"="+presets()["wetton"].Value(option))
		}
		return offer(id, false, string(option)+"="+value)
	}
	c.Section(a.Say("wetton.alternatives"))
	buttons(c, alternative("wetton.other-line", rules.OptionReform, "other-line"), alternative("wetton.fly", rules.OptionFly, "on"))
	var boards []action
	for _, b := range wettonsBoards {
		boards = append(boards, offer(b.id, set.Value(rules.OptionBoard) == b.board && set.Value(rules.OptionMen) == b.men, "board="+b.board+",men="+b.men))
	}
	c.Section(a.Say("wetton.boards"))
	buttons(c, boards...)
}
