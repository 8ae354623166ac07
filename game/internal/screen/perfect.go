package screen

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// hardest returns the best level that can play a rule set here.
func (a *App) hardest(set *rules.Set) ai.Level {
	if a.Tables.State(set).Ready {
		return ai.Perfect
	}
	return ai.Hardest
}

// offerTables adds a button that says what a rule set's tables cost, if they can be made here.
func (a *App) offerTables(c *widget.Column, set *rules.Set) {
	state := a.Tables.State(set)
	offer := a.action("tables.title", nil, func() {
		a.open(func() sheet { return a.tablesSheet(set) })
		a.ui.Focus("tables.solve")
	})
	switch {
	case !state.Solvable:
		return
	case state.Solving:
		offer.Label = a.Say("tables.solving", "Percent", fmt.Sprint(int(100*state.Done)))
	case !state.Ready:
		offer.Label = a.Say("tables.offer", "Time", a.minutes(state.Cost), "Size", a.size(state.Missing))
	}
	c.Space(widget.Gap / 2)
	buttons(c, offer)
}

func (a *App) minutes(cost solve.Cost) string {
	return a.Count("tables.minutes", max(int(math.Ceil(cost.Time.Minutes())), 1))
}

func (a *App) size(bytes int64) string {
	if bytes < 1e9 {
		return fmt.Sprintf("%d\u00a0MB", bytes/1e6+1)
	}
	return strings.Replace(fmt.Sprintf("%.1f\u00a0GB", float64(bytes)/1e9), ".", a.Say("language.decimal"), 1)
}

func (a *App) tablesSheet(set *rules.Set) sheet {
	state := a.Tables.State(set)
	run := a.action("tables.solve", nil, func() { a.Tables.Solve(set) }).primary().when(!state.Busy)
	text := a.Say("tables.cost", "Time", a.minutes(state.Cost), "Size", a.size(state.Missing))
	if state.Bytes > 1e9 {
		text += " " + a.Say("tables.memory")
	}
	switch {
	case state.Solving:
		run.Label, run.do, run.Disabled = a.Say("tool.pause"), a.Tables.Pause, false
		text = a.Say("tables.solving", "Percent", fmt.Sprint(int(100*state.Done))) + " " + a.Say("tables.background")
	case state.Ready:
		run.Label, run.Primary = a.Say("tables.check"), false
		text = a.Say("tables.ready", "Size", a.size(state.Bytes))
	case state.Done > 0:
		run.Label = a.Say("tables.continue")
	}
	remove := a.action("tables.delete", nil, func() {
		a.ask("tables.delete", a.Say("tables.delete-text"), "tables.keep", "tables.confirm", func() {
			a.game.match.Interrupt()
			a.Thinker.Rest()
			a.Tables.Delete(set)
		})
	}).when(!state.Busy && state.Done > 0)
	return sheet{title: a.Say("tables.title"), width: 520, footer: []action{remove, run}, body: func(c *widget.Column) {
		c.Write(a.Say("tables.about", "Name", a.rulesName(set), "Level", a.Level(ai.Perfect)), c.Body())
		c.Space(widget.Gap)
		c.Write(text, c.Strong())
		c.Space(widget.Gap)
		showBar(c, state.Done)
		var disk *solve.DiskError
		switch {
		case errors.As(state.Err, &disk):
			c.Write(a.Say("tables.no-room", "Size", a.size(disk.Needed), "Free", a.size(disk.Free)), c.Body())
		case state.Err != nil:
			c.Write(a.Say("tables.failed", "Cause", state.Err.Error()), c.Body())
		case state.Busy && !state.Solving:
			c.Write(a.Say("tables.busy"), c.Body())
		}
	}}
}
