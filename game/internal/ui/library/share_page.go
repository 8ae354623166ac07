package libraryui

import (
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// sharePage is the dialog while it is open.
type sharePage struct {
	sharer  *Sharer
	subject table.Subject
	id      widget.ID
	message string
}

// Open opens the page.
func (s *Sharer) Open(subject table.Subject) {
	p := &sharePage{sharer: s, subject: subject}
	p.id = s.needs.Dialogs.Open(func() kit.Dialog {
		return kit.Dialog{Title: s.needs.Kit.Say("menu.share"), Width: 560, Body: p.show}
	})
}

// tell gives an outcome on the page, or as a notice if that has been closed meanwhile.
func (p *sharePage) tell(message string) {
	p.message = message
	if needs := p.sharer.needs; !needs.Dialogs.IsOpen(p.id) {
		needs.Notices.Tell(message)
	}
}

func (p *sharePage) pgn() string {
	return p.sharer.needs.Sent(p.subject.Game, false).Shared().String()
}

func (p *sharePage) show(c *widget.Column) {
	s, k, top := p.sharer, p.sharer.needs.Kit, c.Y
	ofGame := []widget.Action{
		k.Action("share.copy-link", nil, func() { s.CopyLink(&p.subject, p.tell) }).AsPrimary(),
		k.Action("share.copy-pgn", nil, func() { s.Copy(p.pgn(), p.tell) }),
		k.Action("share.save-pgn", nil, func() { p.tell(s.Save(".pgn", []byte(p.pgn()))) }),
		k.Action("share.save-gif", nil, func() {
			s.gif, p.message = &gifJob{game: p.subject.Game.State.Game, tell: p.tell}, ""
		}).When(s.gif == nil),
	}
	if p.subject.TakeOwed {
		c.Write(k.Say("share.take-owed"), c.Text.Strong().In(c.Colours.Accent))
	}
	c.Section(k.Say("share.game"))
	c.Actions(ofGame...)
	c.Section(k.Say("share.position"))
	c.Actions(
		k.Action("share.copy-fen", nil, func() { s.Copy(withRules(p.subject.Shown.Position()), p.tell) }),
		k.Action("share.save-png", nil, func() { p.tell(s.savePNG(p.subject.Shown)) }),
	)
	if s.gif != nil {
		c.Bar(s.gif.progress())
	}
	c.Write(p.message, c.Text.Strong().In(c.Colours.Accent))
	if p.message != "" {
		c.Follow(p.message, c.Y-top, c.Y-top+2*widget.Gap)
	}
}

// withRules returns a FEN that names its rules, unless they are the standard ones.
func withRules(p rules.Position) string {
	if p.Rules().Equal(rules.Standard()) {
		return record.FormatFEN(p)
	}
	return record.FormatFEN(p) + " rules:" + p.Rules().String()
}
