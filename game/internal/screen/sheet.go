package screen

import (
	"fmt"
	"strings"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

// sheet lies over the table.
type sheet struct {
	title  string
	width  float64
	body   func(*widget.Column)
	footer []action
}

type openSheet struct {
	build  func() sheet // called in every pass, so that it follows the state and the language
	id     widget.ID
	opener widget.ID
	spoken string
}

func (a *App) open(build func() sheet) {
	focused, _ := a.ui.Focused()
	a.opened++
	id := widget.ID(fmt.Sprint("sheet/", a.opened))
	a.sheets = append(a.sheets, openSheet{build: build, id: id, opener: focused.ID})
	a.table().view.LetGo()
	a.ui.Focus("")
}

// opens returns a function that opens a sheet.
func (a *App) opens(build func() sheet) func() { return func() { a.open(build) } }

func (a *App) closeSheet() {
	top := a.sheets[len(a.sheets)-1]
	a.sheets = a.sheets[:len(a.sheets)-1]
	a.ui.Forget(top.id)
	a.ui.Focus(top.opener)
}

func (a *App) closeSheets() {
	for len(a.sheets) > 0 {
		a.closeSheet()
	}
	a.ui.Focus(boardID)
}

func (a *App) showSheet() {
	const margin = 16
	u, top := &a.ui, &a.sheets[len(a.sheets)-1]
	s := top.build()
	u.Add(paint.Box(a.screen.Inset(-2, -2), 0, theme.Fade(theme.Black, 0.6)))

	bar := u.ControlHeight() + 2*widget.Gap
	bars := bar + widget.Gap
	if len(s.footer) > 0 {
		bars += bar - widget.Gap/2
	}
	room := a.screen.Inset(paint.Clamp((a.screen.W-400)/10, 0, 24), paint.Clamp((a.screen.H-480)/10, 0, 32))
	frame := paint.Around(room.Middle(), min(s.width*u.TextScale, room.W), min(u.ContentHeight(top.id)+bars, room.H))
	if u.Register(widget.Control{ID: "veil", Box: a.screen, PointerOnly: true}).Used {
		u.Later(a.closeSheet)
	}
	u.Register(widget.Control{ID: "frame", Box: frame, PointerOnly: true})
	u.Add(paint.Box(frame.Moved(paint.XY(0, 10)), 24, theme.Fade(theme.Black, 0.6)).Soft(40))
	u.Add(paint.Box(frame, 14, u.Colours.Panel))
	u.Add(paint.Box(frame, 14, u.Colours.Edge).Outline(1))

	header := frame.CutTop(bar, 0).Inset(margin, widget.Gap)
	footer := frame.CutBottom(bars-bar, 0).Inset(margin, widget.Gap)
	footer.H = u.ControlHeight()
	leave := header.CutRight(widget.Target, widget.Gap)
	u.Label(header.Inset(0, -widget.Gap/2), s.title, u.Title(), widget.Left)
	written := len(u.Items)
	u.Scroll(top.id, s.title, frame, paint.XY(margin, widget.Gap), s.body)
	if top.spoken == "" { // a screen reader hears all of a sheet, once
		top.spoken = s.title + ". " + textOf(u.Items[written:])
	}
	a.buttonRow(footer.CutRight(float64(len(s.footer))*220*u.TextScale, 0), s.footer)
	a.button(paint.Around(leave.Middle(), leave.W, widget.Target), a.action("sheet.close", widget.Close, a.closeSheet).as(widget.IconOnly))
}

func textOf(items []paint.Item) string {
	var words []string
	for _, item := range items {
		if line, ok := item.Op.(paint.Text); ok {
			words = append(words, line.Text)
		}
	}
	return strings.Join(words, " ")
}

// ask opens a question with two answers, of which the first only closes it.
func (a *App) ask(title, text, no, yes string, do func()) {
	a.open(func() sheet {
		return sheet{
			title: a.Say(title), width: 420,
			body: func(c *widget.Column) { c.Write(text, c.Body()) },
			footer: []action{
				a.action(no, nil, a.closeSheet),
				a.action(yes, nil, func() { a.closeSheet(); do() }).primary(),
			},
		}
	})
}

func showBar(c *widget.Column, share float64) {
	bar := c.Row(12)
	c.Add(paint.Box(bar, 6, c.Colours.Hover))
	c.Add(paint.Box(bar.CutLeft(bar.W*share, 0), 6, c.Colours.Accent))
}
