package screen

import (
	"fmt"
	"runtime"
	"slices"

	"merels/game/internal/play"
	"merels/game/internal/ui/widget"
	"merels/game/internal/version"
)

// survive throws away all that a panic may have spoilt, and goes back to the game as it was last saved.
func (a *App) survive(cause any, stack []byte) {
	const mostInARow = 3
	a.stumbles++
	match, err := play.Resume(a.saved.Clone(), a.Thinker)
	if err != nil || a.stumbles > mostInARow {
		panic(cause)
	}
	a.Thinker.Cancel()
	a.game, a.away, a.sheets = a.newTable(match), nil, nil
	a.ui = widget.UI{Now: a.ui.Now, Prompt: a.ui.Prompt, Colours: a.ui.Colours, TextScale: a.ui.TextScale}
	a.Report(fmt.Sprintf("panic: %v\n\n%s", cause, stack))
}

// Report keeps the account of a fault in the data folder, and tells the player where.
func (a *App) Report(account string) {
	text, where := a.writeReport(account)
	news := ""
	a.open(func() sheet {
		return sheet{
			title: a.Say("mishap.title"), width: 520,
			body: func(c *widget.Column) {
				c.Write(a.Say("mishap.text"), c.Body())
				c.Write(where, c.Strong())
				c.Write(news, c.Strong().In(c.Colours.Accent))
			},
			footer: []action{
				a.action("mishap.save", nil, func() { news = a.save(".txt", text, nil) }),
				a.action("ask.play-on", nil, a.closeSheet).primary(),
			},
		}
	})
}

func (a *App) writeReport(account string) (text []byte, where string) {
	text = fmt.Appendf(nil, "merels %s, %s/%s\n\n%s\n\n%s", version.String(), runtime.GOOS, runtime.GOARCH, account, a.saved)
	return text, a.Store.Report(a.ui.Now, text)
}

// reportEngine tells of the first failure in a game. The engine starts again by itself.
func (t *table) reportEngine(cause error) {
	const id = "trouble.engine"
	if !slices.Contains(t.faults, id) {
		_, where := t.writeReport(fmt.Sprint("the engine failed: ", cause))
		t.faults = append(t.faults, id)
		t.notify(t.Say(id) + " " + t.Say("mishap.where", "File", where))
	}
}
