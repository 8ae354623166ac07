// Package dialog lays dialogs over the table, one on another.
package dialog

import (
	"fmt"
	"slices"

	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

// Dialog is what one pass shows of it.
type Dialog struct {
	Title  string
	Width  float64
	Body   func(*widget.Column)
	Footer []widget.Action
	// OnClose, if set, is called after the player has dismissed the dialog by Escape, the backdrop or the cross.
	OnClose func()
}

// Stack is the dialogs that are open. Only the top one is shown.
type Stack struct {
	kit    *kit.Kit
	open   []entry
	opened int // so far, which gives each an id of its own
}

type entry struct {
	build  func() Dialog
	id     widget.ID
	opener widget.ID
	spoken string
}

// NewStack returns one with no dialog.
func NewStack(k *kit.Kit) *Stack { return &Stack{kit: k} }

// Open adds a dialog, and returns its id. build is called in every pass, so that it follows the state and the language.
func (s *Stack) Open(build func() Dialog) widget.ID {
	focused, _ := s.kit.UI.Focus.Control()
	s.opened++
	id := widget.ID(fmt.Sprint("dialog/", s.opened))
	s.open = append(s.open, entry{build: build, id: id, opener: focused.ID})
	s.kit.UI.Focus.To("")
	return id
}

// Len returns how many are open.
func (s *Stack) Len() int { return len(s.open) }

// IsOpen reports whether a dialog is still on the stack.
func (s *Stack) IsOpen(id widget.ID) bool {
	return slices.ContainsFunc(s.open, func(e entry) bool { return e.id == id })
}

// Close closes the top one, if there is any.
func (s *Stack) Close() {
	if len(s.open) == 0 {
		return
	}
	top := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	s.kit.UI.Scrolls.Forget(top.id)
	s.kit.UI.Focus.To(top.opener)
}

// Dismiss closes the top one for the player.
func (s *Stack) Dismiss() {
	if len(s.open) == 0 {
		return
	}
	onClose := s.open[len(s.open)-1].build().OnClose
	s.Close()
	if onClose != nil {
		onClose()
	}
}

// Remove closes a dialog wherever it is on the stack, if it is still open.
func (s *Stack) Remove(id widget.ID) {
	if len(s.open) > 0 && s.open[len(s.open)-1].id == id {
		s.Close()
	}
	s.open = slices.DeleteFunc(s.open, func(e entry) bool { return e.id == id })
}

// CloseAll closes every one, and gives the focus to the first control beneath them.
func (s *Stack) CloseAll() {
	for len(s.open) > 0 {
		s.Close()
	}
	s.kit.UI.Focus.To("")
}

// Ask opens a question with two answers, of which the first only closes it. All but text are ids of messages.
func (s *Stack) Ask(title, text, no, yes string, do func()) {
	k := s.kit
	agree := func() {
		s.Close()
		do()
	}
	s.Open(func() Dialog {
		return Dialog{
			Title: k.Say(title), Width: 420,
			Body:   func(c *widget.Column) { c.Write(text, c.Text.Body()) },
			Footer: []widget.Action{k.Action(no, nil, s.Close), k.Action(yes, nil, agree).AsPrimary()},
		}
	})
}

// Spoken returns the whole text of the top one, as it was when it opened, for a screen reader.
func (s *Stack) Spoken() string { return s.open[len(s.open)-1].spoken }

// Show draws the top one. If clocks is not nil, it is given a strip above the title.
func (s *Stack) Show(clocks func(strip paint.Rect)) {
	const margin = 16
	u, screen, top := s.kit.UI, s.kit.Screen, &s.open[len(s.open)-1]
	d := top.build()
	u.Add(paint.Box(screen.Inset(-2, -2), 0, theme.Fade(theme.Black, 0.6)))

	bar := u.ControlHeight() + 2*widget.Gap
	strip, foot := 0.0, float64(widget.Gap)
	if clocks != nil {
		strip = 24 + widget.Gap
	}
	if len(d.Footer) > 0 {
		foot += bar - widget.Gap/2
	}
	room := screen.Inset(paint.Clamp((screen.W-400)/10, 0, 24), paint.Clamp((screen.H-480)/10, 0, 32))
	frame := paint.Around(room.Middle(), min(d.Width*u.Text.Scale, room.W), min(strip+bar+u.Scrolls.ContentHeight(top.id)+foot, room.H))
	if u.Register(widget.Control{ID: "backdrop", Box: screen, PointerOnly: true}).Used {
		u.Later(s.Dismiss)
	}
	u.Register(widget.Control{ID: "frame", Box: frame, PointerOnly: true})
	u.Add(paint.Box(frame.Moved(paint.XY(0, 10)), 24, theme.Fade(theme.Black, 0.6)).Soft(40))
	u.Add(paint.Box(frame, 14, u.Colours.Panel))
	u.Add(paint.Box(frame, 14, u.Colours.Edge).Outline(1))

	if clocks != nil {
		row := frame.CutTop(strip, 0).Inset(margin, 0)
		clocks(row.CutBottom(strip-widget.Gap, 0))
	}
	header := frame.CutTop(bar, 0).Inset(margin, widget.Gap)
	footer := frame.CutBottom(foot, 0).Inset(margin, widget.Gap)
	footer.H = u.ControlHeight()
	corner := header.CutRight(widget.Target, widget.Gap)
	u.Label(header.Inset(0, -widget.Gap/2), d.Title, u.Text.Title(), widget.Left)
	written := len(u.Items)
	u.Scroll(top.id, d.Title, frame, paint.XY(margin, widget.Gap), d.Body)
	if top.spoken == "" {
		top.spoken = d.Title + ". " + paint.TextOf(u.Items[written:])
	}
	u.ActionRow(footer.CutRight(float64(len(d.Footer))*220*u.Text.Scale, 0), d.Footer...)
	u.ActionRow(paint.Around(corner.Middle(), corner.W, widget.Target), s.kit.Action("dialog.close", widget.Close, s.Dismiss).As(widget.IconOnly))
}
