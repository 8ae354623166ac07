package play

import (
	"fmt"
	"slices"
	"strings"

	"merels/game/internal/match/moment"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Status returns what the player most needs to know and to do.
func (m *Mode) Status() table.Status { return m.status(m.match.Shown(), m.match.Browsing()) }

func (m *Mode) status(shown moment.Moment, browsing bool) table.Status {
	k, advice := m.Kit, m.Current.Adviser.Advice()
	s := table.Status{Title: m.prompt(shown, browsing), Lines: k.Words.Notes(shown), Asides: m.narration(shown), Actions: m.offers(shown, browsing)}
	switch {
	case shown.Outcome.Over() && !m.finale.told():
		s.Title, s.Actions = strings.TrimSuffix(table.Ending(k, shown, m.players(), false), "."), nil
	case shown.Outcome.Over():
		s.Lines, s.Asides = append(m.epilogue(shown), s.Lines...), nil
	case m.awaitsReply() && !browsing:
		s.Lines = slices.Insert(s.Lines, 0, m.linkAdvice())
	case m.match.Seats().People() == 0 && m.live == nil:
		s.Lines = slices.Insert(s.Lines, 0, k.Say("tool.speed", "Times", fmt.Sprint(m.pace())))
	case k.Settings.OfferLesson && shown.Moves == 0: // A newcomer needs the aim of the game even where room is short.
		s.Lines, s.Asides = append(s.Lines, s.Asides...), nil
	}
	switch {
	case m.guard.warning() != nil && !browsing:
		s = m.guard.status()
	case advice.Hint != nil:
		s.Urgent, s.Asides = commentary.Hint(k.Words, shown, advice.Hint, advice.Idea, advice.Shown), nil
	}
	if (m.match.Trouble().Slow || advice.Slow) && !browsing && !shown.Outcome.Over() {
		s.Lines = append(s.Lines, k.Say("note.slow"))
	}
	if advice.Values != nil {
		s.Asides = append(s.Asides, k.Say("verdict.legend"))
	}
	if m.live != nil {
		s = m.live.Complete(s, browsing, m.finale.told())
	}
	s.Remark, s.Notices = m.remark, &m.notices
	return s
}

func (m *Mode) prompt(shown moment.Moment, browsing bool) string {
	k, mover, winner := m.Kit, shown.Position.Turn(), shown.Outcome.Winner
	switch {
	case browsing:
		return k.Words.Browsing(m.match.State().Game, shown.Moves)
	case shown.Outcome.Won() && m.players().IsYou(winner) && m.match.Seats().IsBot(winner.Other()) && !m.match.Game().Inexact:
		return k.Say(fmt.Sprintf("level.%d.beaten", m.match.Seats()[winner.Other()].Level))
	case m.awaitsReply():
		return k.Say("status.waiting", "Name", m.players().Name(mover))
	case shown.Outcome.Over() || !m.match.Seats().IsBot(mover):
		return table.Prompt(k, shown, m.players())
	case m.Paused():
		return k.Say("status.paused")
	case shown.Takeable != 0:
		return k.Say("status.has-mill", "Name", m.players().Name(mover))
	}
	return k.Say("status.thinking", "Name", m.players().Name(mover))
}

// epilogue returns the lines that say why the game has ended, and any taunt of the winner's.
func (m *Mode) epilogue(shown moment.Moment) []string {
	k, winner := m.Kit, shown.Outcome.Winner
	lines := []string{table.Ending(k, shown, m.players(), m.match.Game().Doubtful())}
	if m.match.Game().HasUnsent() {
		lines = append(lines, k.Say("link.send-end"))
	}
	if _, againstBot := m.match.Seats().AgainstBot(); againstBot && m.match.Game().Inexact {
		lines = append(lines, k.Say("end.inexact"))
	}
	if k.Settings.Taunts && shown.Outcome.Won() && (m.taunted || m.match.Seats().IsBot(winner)) {
		lines = append(lines, k.Words.Taunt(m.match.Game().Seed+shown.Moves, m.players().Label(winner)))
	}
	return lines
}

func (m *Mode) narration(shown moment.Moment) []string {
	k, players, board := m.Kit, m.players(), shown.Rules().Board()
	switch last := shown.Last; {
	case last != nil && players.IsYou(last.Side):
		return []string{k.Words.Narrate(board, last, "")}
	case last != nil:
		return []string{k.Words.Narrate(board, last, players.Name(last.Side))}
	case shown.Hand[shown.Position.Turn()] > 0:
		return []string{k.Say("status.aim." + shown.Rules().Value(rules.OptionWin))}
	}
	return nil
}

// offers returns the buttons that go with the status.
func (m *Mode) offers(shown moment.Moment, browsing bool) []widget.Action {
	k, byLink := m.Kit, m.match.Game().ByLink
	switch {
	case browsing:
		return []widget.Action{k.Action("status.return", nil, m.showLatest).AsPrimary()}
	case shown.Outcome.Over():
		all := []widget.Action{
			k.Action("menu.review", nil, m.To(screen.Analyse{Review: true})).When(shown.Moves > 0),
			k.Action("status.rematch", nil, func() { m.StartGame(m.Current.GameMaker.Rematch(m.match.Game())) }), k.Action("menu.new", nil, m.To(screen.Home{})),
		}
		if byLink { // The other player has yet to see the end.
			all = slices.Insert(all[:2], 0, m.copyLinkAction())
		}
		all[0].Primary = true
		if l := table.NewLayout(k); !l.Tall && l.Panel.W < 270*k.UI.Text.Scale {
			return all[:2]
		}
		return all
	case byLink:
		return m.linkActions()
	case k.Settings.OfferLesson:
		return []widget.Action{k.Action("menu.learn", nil, m.To(screen.Lesson{Set: shown.Rules()})), k.Action("status.no-lesson", nil, m.declineLesson)}
	}
	return nil
}
