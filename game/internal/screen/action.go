package screen

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// action is a button, and what it does.
type action struct {
	widget.Button
	do func()
}

// action makes a button whose id is also that of its label.
func (a *App) action(id string, icon widget.Icon, do func()) action {
	return action{widget.Button{ID: widget.ID(id), Label: a.Say(id), Icon: icon}, do}
}

func (act action) primary() action {
	act.Primary = true
	return act
}

func (act action) when(enabled bool) action {
	act.Disabled = !enabled
	return act
}

func (act action) as(form widget.Form) action {
	act.Form = form
	return act
}

func (a *App) button(box paint.Rect, act action) {
	if a.ui.Button(box, act.Button) {
		a.ui.Later(act.do)
	}
}

// buttonRow shares a box evenly.
func (a *App) buttonRow(box paint.Rect, actions []action) {
	for i, act := range actions {
		a.button(box.Column(i, len(actions), widget.Gap), act)
	}
}

// buttons adds as many rows as it takes.
func buttons(c *widget.Column, actions ...action) {
	all := make([]widget.Button, len(actions))
	for i, act := range actions {
		all[i] = act.Button
	}
	if i, used := c.Buttons(all...); used {
		c.Later(actions[i].do)
	}
}
