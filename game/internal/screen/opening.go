package screen

import (
	"strings"

	"merels/game/internal/play"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/record"
)

func (a *App) openingSheet() sheet {
	ways, how := []action{a.action("open.paste", nil, a.Exchange.Paste).primary()}, "open.how-desktop"
	if pick := a.Exchange.FilePicker(); pick != nil {
		ways, how = append(ways, a.action("open.pick", nil, pick)), "open.how-browser"
	}
	return sheet{title: a.Say("menu.open"), width: 480, body: func(c *widget.Column) {
		buttons(c, ways...)
		c.Write(a.Say(how), c.Body())
		c.Write(a.Say("open.forms"), c.Small())
	}}
}

// receive opens what was pasted, dropped or picked. If that fails, nothing changes.
func (a *App) receive(e input.Event) {
	if e.Err != nil {
		a.refuseImport(e.Name, e.Err)
		return
	}
	a.Store.Parse(e.Text, func(records []*record.Record, err error) {
		if err == nil {
			err = a.takeIn(records)
		}
		if err != nil {
			a.refuseImport(e.Name, err)
		}
	})
}

// takeIn makes one game the game in hand, and adds several to the kept ones.
func (a *App) takeIn(records []*record.Record) error {
	var warnings []string
	for _, r := range records {
		for _, warning := range r.Warnings() {
			warnings = append(warnings, a.Fault(warning))
		}
	}
	const mostWarnings = 5
	if more := len(warnings) - mostWarnings; more > 0 {
		warnings = append(warnings[:mostWarnings], a.Count("open.more", more))
	}
	if len(records) > 1 || play.Summarise(records[0]).Analysis {
		a.Store.Add(records)
		a.closeSheets()
		a.openLibrary().news = strings.Join(append([]string{a.Count("open.added", len(records))}, warnings...), " ")
		return nil
	}
	match, err := play.Resume(records[0], a.Thinker)
	if err != nil {
		return err
	}
	a.sitDown(match)
	for _, warning := range warnings {
		a.notify(warning)
	}
	return nil
}

func (a *App) refuseImport(name string, err error) {
	a.open(func() sheet {
		return sheet{
			title: a.Say("open.failed"), width: 480, footer: []action{a.action("status.dismiss", nil, a.closeSheet).primary()},
			body: func(c *widget.Column) {
				c.Write(name, c.Strong())
				c.Write(a.Fault(err), c.Body())
				c.Write(a.Say("open.untouched"), c.Small())
			},
		}
	})
}
