package learnui

import (
	"fmt"

	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// This file is what the pages that teach have in common.

// Coaching is what each of them is handed.
type Coaching struct {
	Kit      *kit.Kit
	Dialogs  *kit.Stack
	Content  *content.Loader
	Progress *learn.ProgressFile
}

// Open opens a dialog over the content, with what other windows have added to the progress. Until the content has come
// it says so.
func (n Coaching) Open(title string, width float64, build func(*content.Content) kit.Dialog) {
	n.Content.Retry()
	n.Progress.Refresh()
	n.Dialogs.Open(func() kit.Dialog {
		all, err := n.Content.Get()
		d := kit.Dialog{Body: n.ShowAbsence, Stage: fmt.Sprint("absent: ", err)}
		if all != nil {
			d = build(all)
		}
		d.Title, d.Width = n.Kit.Say(title), width
		return d
	})
}

// ShowAbsence says why the content is not there.
func (n Coaching) ShowAbsence(c *widget.Column) {
	if _, err := n.Content.Get(); err == nil {
		c.Write(n.Kit.Say("learn.loading"), c.Text.Body())
		return
	}
	c.Write(n.Kit.Say("learn.offline"), c.Text.Body())
	c.Actions(n.Kit.Action("learn.retry", nil, n.Content.Retry))
}

// diagram is a position as a small picture.
func diagram(k *kit.Kit, p rules.Position) boardview.Scene {
	scene := k.PlainScene(p.Rules())
	scene.Turned = k.Settings.Turned
	scene.Men = [2]rules.Points{p.Men(rules.First), p.Men(rules.Second)}
	return scene
}
