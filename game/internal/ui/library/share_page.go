package libraryui

import (
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// sharePage is the dialog while it is open.
type sharePage struct {
	*Sharer
	subject table.Subject
	message string
}

// Share returns the dialog for a game. With no subject, the dialog is for what is on the table, and is nil if that is no game.
func (s *Sharer) Share(subject *table.Subject) func() kit.Dialog {
	if subject == nil {
		shown, ok := s.TableSubject()
		if !ok {
			return nil
		}
		subject = &shown
	}
	p := &sharePage{Sharer: s, subject: *subject}
	s.page = p
	return func() kit.Dialog { return kit.Dialog{Title: s.Kit.Say("menu.share"), Width: 560, Body: p.show} }
}

// tell gives an outcome in the dialog, or as a notice if the dialog has been closed meanwhile.
func (p *sharePage) tell(message string) {
	p.message = message
	if p.page != p || !p.Nav.At(screen.Share{}) {
		p.Notices.Tell(message)
	}
}

func (p *sharePage) pgn() string {
	return p.Current.Shared(p.subject.Game, false).Shared().String()
}

func (p *sharePage) show(c *widget.Column) {
	k, top := p.Kit, c.Y
	ofGame := []widget.Action{
		k.Action("share.copy-link", nil, func() { CopyLink(p.Env, &p.subject, p.tell) }).AsPrimary(),
		k.Action("share.copy-pgn", nil, func() { p.Copy(p.pgn(), p.tell) }),
		k.Action("share.save-pgn", nil, func() { p.tell(p.SaveFile(".pgn", []byte(p.pgn()))) }),
		k.Action("share.save-gif", nil, func() {
			p.gif, p.message = &gifJob{game: p.subject.Game.State.Game, tell: p.tell}, ""
		}).When(p.gif == nil),
	}
	if p.subject.TakeOwed {
		c.Write(k.Say("share.take-owed"), c.Text.Strong().In(c.Colours.Accent))
	}
	c.Section(k.Say("share.game"))
	c.Actions(ofGame...)
	c.Section(k.Say("share.position"))
	c.Actions(
		k.Action("share.copy-fen", nil, func() { p.Copy(withRules(p.subject.Shown.Position()), p.tell) }),
		k.Action("share.save-png", nil, func() { p.tell(p.savePNG(p.subject.Shown)) }),
	)
	if p.gif != nil {
		c.Bar(p.gif.progress())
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
