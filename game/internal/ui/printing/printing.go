// Package printing is the page that saves a set to print.
package printing

import (
	"strconv"

	"merels/game/internal/printout"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/rulebook"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Page is what the page is handed.
type Page struct {
	Kit     *kit.Kit
	Dialogs *dialog.Stack
	// Save gives the player a file, and returns the outcome in words.
	Save func(extension string, data []byte) (message string)
}

// form is the page while it is open.
type form struct {
	page    Page
	set     *rules.Set
	layout  printout.Layout
	message string
}

// Open opens the page for a rule set.
func (p Page) Open(set *rules.Set) {
	f := &form{page: p, set: set, layout: printout.Layout{Paper: printout.A4, Inches: printout.Sizes[0]}}
	p.Dialogs.Open(func() dialog.Dialog {
		return dialog.Dialog{
			Title: p.Kit.Say("menu.print"), Width: 560, Body: f.show,
			Footer: []widget.Action{p.Kit.Action("print.save", nil, f.save).AsPrimary()},
		}
	})
}

func (f *form) show(c *widget.Column) {
	k, top := f.page.Kit, c.Y
	c.Write(k.Say("print.about", "Name", k.RulesName(f.set)), c.Text.Body())
	c.Section(k.Say("print.size"))
	if inches, chosen := widget.Choice(c, "print.size", printout.Sizes, f.layout.Inches, f.sizeName); chosen {
		c.Later(func() { f.layout.Inches, f.message = inches, "" })
	}
	c.Section(k.Say("print.paper"))
	if paper, chosen := widget.Choice(c, "print.paper", printout.Papers, f.layout.Paper, paperName); chosen {
		c.Later(func() { f.layout.Paper, f.message = paper, "" })
	}
	columns, rows := f.layout.Tiles()
	c.Write(k.Count("print.sheets", columns*rows,
		"Total", strconv.Itoa(f.layout.Sheets()), "Width", strconv.Itoa(f.layout.ManWidth(f.set.Board()))), c.Text.Body())
	if f.message != "" {
		c.Write(f.message, c.Text.Strong().In(c.Colours.Accent))
		c.Follow(f.message, c.Y-top, c.Y-top+2*widget.Gap)
	}
}

func (f *form) sizeName(inches int) string {
	centimetres := printout.Layout{Inches: inches}.Centimetres()
	return f.page.Kit.Say("print.side", "Inches", strconv.Itoa(inches), "Centimetres", strconv.Itoa(centimetres))
}

func paperName(paper printout.Paper) string { return string(paper) }

func (f *form) save() {
	k := f.page.Kit
	game := printout.Game{Set: f.set, Name: k.RulesName(f.set), Rules: rulebook.Text(k, f.set)}
	f.message = f.page.Save(".pdf", printout.PDF(game, f.layout, k.Words))
}
