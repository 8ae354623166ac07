package widget

import "merels/game/internal/ui/paint"

// Action is a button and the function that it calls. The call comes when the pass has ended.
type Action struct {
	Button
	Do func()
}

// AsPrimary returns the action with a highlighted button, which suggests it to the player.
func (a Action) AsPrimary() Action {
	a.Primary = true
	return a
}

// When returns the action disabled unless a condition holds.
func (a Action) When(enabled bool) Action {
	a.Disabled = !enabled
	return a
}

// As returns the action in another form.
func (a Action) As(form Form) Action {
	a.Form = form
	return a
}

// Flattened returns the action with a button that has no background until it is pointed at.
func (a Action) Flattened() Action {
	a.Flat = true
	return a
}

// Labelled returns the action with another label.
func (a Action) Labelled(label string) Action {
	a.Label = label
	return a
}

// Repeating returns the action with a button on which both clicks of a double click count.
func (a Action) Repeating() Action {
	a.Repeats = true
	return a
}

// ActionRow shares a box evenly among actions.
func (u *UI) ActionRow(box paint.Rect, actions ...Action) {
	for i, a := range actions {
		if u.Button(box.Column(i, len(actions), Gap), a.Button) {
			u.Later(a.Do)
		}
	}
}

// TabsWidth returns the room that [UI.Tabs] needs.
func (u *UI) TabsWidth(tabs ...Action) (width float64) {
	for _, tab := range tabs {
		width += u.Text.Strong().Width(tab.Label) + 28
	}
	return width
}

// Tabs shares a box among actions by the lengths of their labels.
func (u *UI) Tabs(box paint.Rect, tabs ...Action) {
	scale := u.Text.Scale
	defer func() { u.Text.Scale = scale }()
	for u.TabsWidth(tabs...)-8*float64(len(tabs)) > box.W && u.Text.Strong().Size > smallestText+1 { // all the labels shrink together
		u.Text.Scale -= 0.05
	}
	spare := (box.W - u.TabsWidth(tabs...)) / float64(len(tabs))
	for _, tab := range tabs {
		u.ActionRow(box.CutLeft(max(u.TabsWidth(tab)+spare, Target), 0), tab.As(Tab))
	}
}

// Actions adds a button for each action, in as many rows as the buttons need.
func (c *Column) Actions(actions ...Action) {
	all := make([]Button, len(actions))
	for i, a := range actions {
		all[i] = a.Button
	}
	if i, used := c.buttons(all...); used {
		c.Later(actions[i].Do)
	}
}
