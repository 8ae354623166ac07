package home

import (
	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/settings"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// explainSleep says what would wake the Oracle for the chosen game on this device, or that nothing can. In that case it
// offers the games in which the Oracle is awake.
func (f *homePage) explainSleep() {
	k, set := f.Kit, f.choice.Set()
	if f.Tables.State(set).Solvable {
		solver{f.Env}.open(set)
		return
	}
	why := "asleep.nowhere"
	if solve.InScope(set) {
		why = "asleep.not-here"
	}
	var awake []widget.Action
	for _, other := range rules.Presets() {
		if f.from == nil && f.Tables.BestLevel(other) == ai.Perfect {
			awake = append(awake, widget.Action{Button: widget.Button{ID: widget.ID("awake/" + other.Preset()), Label: k.RulesName(other)}, Do: func() {
				f.Nav.Close()
				f.chooseGame(other)
				f.change(func(g *settings.NewGame) { g.Levels[f.seat] = ai.Perfect })
			}})
		}
	}
	f.Nav.Open(func() kit.Dialog {
		return kit.Dialog{Title: k.Say("asleep.title"), Width: 520, Body: func(c *widget.Column) {
			c.Write(k.Say(why, "Name", k.RulesName(set)), c.Text.Body())
			if awake != nil {
				c.Section(k.Say("asleep.awake-in"))
				c.Actions(awake...)
			}
		}}
	})
}
