package screen

import (
	"fmt"
	"strings"

	"merels/game/internal/locale"
	"merels/game/internal/play"
	"merels/game/rules"
)

// status is what the player most needs to know and to do.
type status struct {
	title   string
	urgent  []string
	lines   []string
	actions []action
}

func (s status) String() string {
	return strings.Join(append(append([]string{strings.TrimRight(s.title, "!…") + "."}, s.urgent...), s.lines...), " ")
}

func (t *table) status() status {
	m, board := t.match.Shown(), t.match.Rules().Board()
	s := status{title: t.prompt(m)}
	if t.typed != "" {
		s.urgent = append(s.urgent, t.Say("status.typed", "Text", t.typed))
	}
	if t.remark != "" {
		s.urgent = append(s.urgent, t.remark)
	}
	if t.errand != nil {
		s = t.errand.status(s)
		if len(t.notices) > 0 {
			s.urgent, s.actions = append(s.urgent, t.notices...), t.offers(m)
		}
		return s
	}
	if m.Hint != nil {
		s.urgent = append(s.urgent, t.Say("status.hint", "Move", locale.Move(board, *m.Hint)))
	}
	s.urgent = append(s.urgent, t.notices...)
	if m.Outcome.Over() {
		s.lines = append(s.lines, t.Ending(m))
	}
	if taunts, byItself := t.mayTaunt(m); taunts && (byItself || t.taunted) {
		s.lines = append(s.lines, t.Taunt(t.match.Seed()+m.Moves, t.name(m.Outcome.Winner)))
	}
	switch last := m.Last; {
	case last == nil && m.Hand[m.Position.Turn()] > 0:
		s.lines = append(s.lines, t.Say("status.aim."+t.match.Rules().Value(rules.OptionWin)))
	case last != nil && t.isYou(last.Side):
		s.lines = append(s.lines, t.Narrate(board, last, ""))
	case last != nil:
		s.lines = append(s.lines, t.Narrate(board, last, t.name(last.Side)))
	}
	s.lines, s.actions = append(s.lines, t.Notes(m)...), t.offers(m)
	if m.Values != nil {
		s.lines = append(s.lines, t.Say("verdict.legend"))
	}
	return s
}

// prompt says whose turn it is and what to do.
func (t *table) prompt(m play.Moment) string {
	p := m.Position
	name := t.name(p.Turn())
	switch {
	case t.match.Browsing():
		return t.Say("status.browsing", "Number", fmt.Sprint(m.Moves), "Total", fmt.Sprint(t.match.Game().Len()))
	case m.Outcome.Won() && t.isYou(m.Outcome.Winner):
		return t.Say("status.you-win")
	case m.Outcome.Won():
		return t.Say("status.wins", "Name", t.name(m.Outcome.Winner))
	case m.Outcome.Over():
		return t.Say("status.drawn")
	case t.match.Pace == 0 && t.errand == nil:
		return t.Say("status.paused")
	case !t.match.HumanToMove() && m.Takeable != 0:
		return t.Say("status.has-mill", "Name", name)
	case !t.match.HumanToMove():
		return t.Say("status.thinking", "Name", name)
	}
	id := "status.move"
	switch {
	case m.Takeable != 0:
		id = "status.take"
	case p.InHand(p.Turn()) > 0 && p.Men(p.Turn()) != 0 && p.Rules().Value(rules.OptionPlace) == "any-time":
		id = "status.place-or-move"
	case p.InHand(p.Turn()) > 0:
		id = "status.place"
	case p.Flies(p.Turn()):
		id = "status.fly"
	}
	if t.isYou(p.Turn()) {
		return t.Say(id)
	}
	return name + ": " + t.Say(id)
}

func (t *table) mayTaunt(m play.Moment) (taunts, byItself bool) {
	return t.settings.Taunts && m.Outcome.Won(), t.match.Seats().Levels[m.Outcome.Winner] != play.Human
}

// offers returns the buttons that go with the status.
func (t *table) offers(m play.Moment) []action {
	switch {
	case len(t.notices) > 0:
		dismiss := t.action("status.dismiss", nil, func() { t.notices, t.unsaved = nil, false })
		if t.unsaved {
			return []action{t.action("games.export", nil, func() { t.exportAll(t.notify) }).primary(), dismiss}
		}
		return []action{dismiss}
	case t.match.Browsing():
		return []action{t.action("status.return", nil, func() { t.match.Browse(t.match.Game().Len()) }).primary()}
	case m.Outcome.Over():
		all := []action{
			t.action("menu.review", nil, t.startReview).primary().when(t.canReview()),
			t.action("status.rematch", nil, t.rematch), t.action("menu.new", nil, t.openNewGame),
		}
		if t.plan().panel.W < 270*t.ui.TextScale {
			return all[:2]
		}
		return all
	case t.match.ByLink() && t.Exchange.Address() != "":
		return []action{t.action("share.copy-link", nil, func() { t.remark = t.copyLink(t.match.Record()) })}
	case t.settings.OfferLesson:
		return []action{t.action("menu.learn", nil, t.startLesson), t.action("status.no-lesson", nil, t.dropLessonOffer)}
	}
	return nil
}
