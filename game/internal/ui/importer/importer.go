// Package importer is the page that opens records, and what is said of how that went.
package importer

import (
	"errors"
	"fmt"
	"strings"

	"merels/game/internal/library"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/record"
)

// Source brings texts and files from other programs. They come as events.
type Source interface {
	// Paste asks for the clipboard's text.
	Paste()
	// FilePicker returns a function that asks for files, or nil if there is no way to.
	FilePicker() func()
}

// Needs is what an [Importer] is handed.
type Needs struct {
	Kit     *kit.Kit
	Dialogs *dialog.Stack
	Library *library.Library
	Source  Source

	// Play is given a game that came alone, how many moves it came with, and any warnings about it.
	Play func(k library.Kept, moves int, warnings []string)
	// ShowGames opens My games with a message about several.
	ShowGames func(message string)
}

// Importer takes in what is pasted, dropped or picked.
type Importer struct {
	needs   Needs
	running int
	refusal widget.ID // of the last dialog that told of one
}

// New returns an importer.
func New(needs Needs) *Importer { return &Importer{needs: needs} }

// Busy reports whether an import is under way.
func (im *Importer) Busy() bool { return im.running > 0 }

// Open opens the page.
func (im *Importer) Open() {
	k, source := im.needs.Kit, im.needs.Source
	im.needs.Dialogs.Open(func() dialog.Dialog {
		ways, how := []widget.Action{k.Action("open.paste", nil, source.Paste).AsPrimary()}, "open.how-desktop"
		if pick := source.FilePicker(); pick != nil {
			ways, how = append(ways, k.Action("open.pick", nil, pick)), "open.how-browser"
		}
		return dialog.Dialog{Title: k.Say("menu.open"), Width: 480, Body: func(c *widget.Column) {
			c.Actions(ways...)
			c.Write(k.Say(how), c.Text.Body())
			c.Write(k.Say("open.forms"), c.Text.Small())
		}}
	})
}

// Receive imports the events that came together, as one.
func (im *Importer) Receive(events []input.Event) {
	files := make([]library.File, len(events))
	for i, e := range events {
		files[i] = library.File{Name: e.Name, Text: e.Text, Err: e.Err}
		if e.Name == "" && e.Err == nil && strings.TrimSpace(e.Text) == "" {
			files[i].Err = errors.New(im.needs.Kit.Say("open.empty"))
		}
	}
	im.running++
	im.needs.Library.Import(files, im.finish)
}

// ReceiveRecords imports games that have been read already.
func (im *Importer) ReceiveRecords(records []*record.Record) {
	im.running++
	im.needs.Library.ImportRecords(records, im.finish)
}

func (im *Importer) finish(result library.Imported) {
	im.running--
	k, warnings := im.needs.Kit, im.warnings(result)
	var message []string
	if result.Added > 0 {
		message = append(message, k.Count("open.added", result.Added))
	}
	if result.Known > 0 {
		message = append(message, k.Count("open.known", result.Known))
	}
	if result.Unsaved > 0 {
		message = append(message, k.Count("open.unsaved", result.Unsaved))
	}
	switch {
	case result.One != nil:
		im.needs.Play(*result.One, result.Moves, warnings)
	case message != nil:
		im.needs.ShowGames(strings.Join(append(message, warnings...), " "))
	}
	if len(result.Refused) > 0 {
		im.refuse(result.Refused, result.One != nil || message != nil)
	}
}

func (im *Importer) warnings(result library.Imported) (texts []string) {
	const most = 5
	for _, warning := range result.Warnings[:min(len(result.Warnings), most)] {
		texts = append(texts, im.needs.Kit.Words.ErrorText(warning))
	}
	if more := len(result.Warnings) - most; more > 0 {
		texts = append(texts, im.needs.Kit.Count("open.more", more))
	}
	return texts
}

func (im *Importer) refuse(refusals []library.RefusedFile, othersOpened bool) {
	k, dialogs := im.needs.Kit, im.needs.Dialogs
	last := "open.untouched"
	if othersOpened {
		last = "open.others"
	}
	if dialogs.IsOpen(im.refusal) {
		dialogs.Close()
	}
	im.refusal = dialogs.Open(func() dialog.Dialog {
		return dialog.Dialog{
			Title: k.Say("open.failed"), Width: 480, Footer: []widget.Action{k.Action("status.dismiss", nil, dialogs.Close).AsPrimary()},
			Body: func(c *widget.Column) {
				for _, r := range refusals {
					cause := k.Words.ErrorText(r.Err)
					if r.Game > 0 {
						cause = k.Say("fault.at-game", "Number", fmt.Sprint(r.Game)) + " " + cause
					}
					c.Write(r.Name, c.Text.Strong())
					c.Write(cause, c.Text.Body())
				}
				c.Write(k.Say(last), c.Text.Small())
			},
		}
	})
}
