package kit

import (
	"fmt"
	"slices"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// This file lays pages and dialogs over the table, one on another.

// Dialog is what one pass shows of it.
type Dialog struct {
	Title  string
	Width  float64
	Body   func(*widget.Column)
	Footer []widget.Action
	// Stage names what it is waiting for, or the like. When that changes, a screen reader is told its text again.
	Stage string
	// OnClose is called when the player dismisses it, and not when one of its own buttons closes it.
	OnClose func()

	// Anchor makes it a pop-over beside a control, with no title and no footer.
	Anchor widget.ID
	// Tab makes it a page, which fills the screen: it is the id of the tab that leads to it.
	Tab widget.ID
	// Bar is pinned below a page's body. It takes its room from the bottom of what it is given, and returns what draws it.
	Bar func(room *paint.Rect) (show func())
}

// Stack is the dialogs that are open. Only the top one is shown, over the table or a page.
type Stack struct {
	kit *Kit
	// Tabs returns the buttons that go from one page to another.
	Tabs func() []widget.Action
	// OverGame reports whether the table has the player's game, and not a puzzle or the like.
	OverGame func() bool

	open   []entry
	opened int // so far, which gives each an id of its own
}

type entry struct {
	build         func() Dialog
	id            widget.ID
	opener        widget.ID
	anchor        paint.Rect
	screen        paint.Rect // when the anchor was found
	spoken, stage string
}

// NewStack returns one with no dialog.
func NewStack(k *Kit) *Stack { return &Stack{kit: k} }

// Open adds a dialog, and returns its id. build is called in every pass, so that it follows the state and the language.
func (s *Stack) Open(build func() Dialog) widget.ID {
	focused, _ := s.kit.UI.Focus.Control()
	s.opened++
	id := widget.ID(fmt.Sprint("dialog/", s.opened))
	e := entry{build: build, id: id, opener: focused.ID, screen: s.kit.Screen}
	if anchor := build().Anchor; anchor != "" {
		controls := s.kit.UI.Focus.Controls()
		if i := slices.IndexFunc(controls, func(c widget.Control) bool { return c.ID == anchor }); i >= 0 {
			e.anchor = controls[i].Box
		}
	}
	s.open = append(s.open, e)
	s.kit.UI.Focus.To("")
	return id
}

// Len returns how many are open.
func (s *Stack) Len() int { return len(s.open) }

// PageOnTop reports whether the top one is a page.
func (s *Stack) PageOnTop() bool { return len(s.open) > 0 && s.open[len(s.open)-1].build().Tab != "" }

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
	if len(s.open) > 0 { // it may have changed meanwhile
		s.open[len(s.open)-1].spoken = ""
	}
	s.kit.UI.Scrolls.Forget(top.id)
	s.kit.UI.Focus.To(top.opener)
}

// OpenPage closes all that is open, and opens a page. A keyboard that was on a tab stays there.
func (s *Stack) OpenPage(build func() Dialog) {
	focused, _ := s.kit.UI.Focus.Control()
	s.CloseAll()
	s.Open(build)
	if tab := build().Tab; focused.ID == tab {
		s.kit.UI.Focus.To(tab)
	}
}

// Dismiss closes the top one at the player's wish.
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

// Spoken returns the whole text of the top one, as it was when it came to the top or changed its stage, for a screen reader.
func (s *Stack) Spoken() string { return s.open[len(s.open)-1].spoken }
