package learnui

import (
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
)

// History returns the short history of the game.
func History(env *screen.Env) func() kit.Dialog {
	k := env.Kit
	return func() kit.Dialog {
		return kit.Dialog{Title: k.Say("menu.history"), Width: 640, Body: func(c *widget.Column) {
			for _, era := range Eras {
				c.Section(k.Say("history." + era + ".title"))
				c.Write(k.Say("history."+era+".text"), c.Text.Body())
			}
		}}
	}
}

// Eras names the parts of the history.
var Eras = []string{"origins", "kin", "middle-ages", "boards", "sea", "names", "solved"}
