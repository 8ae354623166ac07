package playing

import (
	"slices"

	"merels/game/internal/locale"
	"merels/game/internal/moment"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Status returns what the player most needs to know and to do.
func (m *Mode) Status() table.Status {
	k, shown, advice := m.needs.Kit, m.match.Shown(), m.game.Adviser.Advice()
	s := table.Status{Title: m.prompt(shown), Lines: m.narration(shown), Actions: m.offers(shown)}
	if advice.Hint != nil {
		s.Urgent = []string{k.Say("status.hint", "Move", locale.Move(shown.Rules().Board(), *advice.Hint))}
	}
	if _, slow := m.game.Local.Caveats(); (slow || advice.Slow) && !m.match.Browsing() && !shown.Outcome.Over() {
		s.Lines = append(s.Lines, k.Say("note.slow"))
	}
	if advice.Values != nil {
		s.Lines = append(s.Lines, k.Say("verdict.legend"))
	}
	return m.needs.Table.Complete(s, &m.Notices)
}

func (m *Mode) prompt(shown moment.Moment) string {
	k, mover := m.needs.Kit, shown.Position.Turn()
	switch {
	case m.match.Browsing():
		return k.Words.Browsing(m.match.State().Game, shown.Moves)
	case shown.Outcome.Over() || !m.match.Seats().IsBot(mover):
		return table.Prompt(k, shown, m.players())
	case m.paused:
		return k.Say("status.paused")
	case shown.Takeable != 0:
		return k.Say("status.has-mill", "Name", m.players().Name(mover))
	}
	return k.Say("status.thinking", "Name", m.players().Name(mover))
}

func (m *Mode) narration(shown moment.Moment) (lines []string) {
	k, players, board := m.needs.Kit, m.players(), shown.Rules().Board()
	if shown.Outcome.Over() {
		lines = append(lines, table.Ending(k, shown, m.match.Game().Doubtful()))
	}
	if winner := shown.Outcome.Winner; k.Settings.Taunts && shown.Outcome.Won() && (m.taunted || m.match.Seats().IsBot(winner)) {
		lines = append(lines, k.Words.Taunt(m.match.Game().Seed+shown.Moves, players.Label(winner)))
	}
	switch last := shown.Last; {
	case last != nil && players.IsYou(last.Side):
		lines = append(lines, k.Words.Narrate(board, last, ""))
	case last != nil:
		lines = append(lines, k.Words.Narrate(board, last, players.Name(last.Side)))
	case shown.Hand[shown.Position.Turn()] > 0:
		lines = append(lines, k.Say("status.aim."+shown.Rules().Value(rules.OptionWin)))
	}
	return append(lines, k.Words.Notes(shown)...)
}

// offers returns the buttons that go with the status.
func (m *Mode) offers(shown moment.Moment) []widget.Action {
	k, game := m.needs.Kit, m.match.Game()
	byLink := game.ByLink && m.needs.CanLink()
	link := k.Action("share.copy-link", nil, func() {
		subject, _ := m.Subject()
		m.needs.CopyLink(&subject, func(message string) { m.needs.Table.Message = message })
	})
	switch {
	case m.match.Browsing():
		return []widget.Action{k.Action("status.return", nil, m.Leave).AsPrimary()}
	case shown.Outcome.Over():
		all := []widget.Action{
			k.Action("menu.review", nil, m.needs.Review).When(shown.Moves > 0),
			k.Action("status.rematch", nil, m.needs.Rematch), k.Action("menu.new", nil, m.needs.NewGame),
		}
		if byLink { // the other player has yet to see the end
			all = slices.Insert(all[:2], 0, link)
		}
		all[0].Primary = true
		if table.NewLayout(k).Panel.W < 270*k.UI.Text.Scale {
			return all[:2]
		}
		return all
	case byLink:
		return []widget.Action{link}
	case k.Settings.OfferLesson:
		return []widget.Action{k.Action("menu.learn", nil, m.needs.StartLesson), k.Action("status.no-lesson", nil, m.needs.DeclineLesson)}
	}
	return nil
}
