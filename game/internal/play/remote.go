package play

import (
	"errors"
	"time"

	"merels/game/internal/referee"
	"merels/game/internal/savegame"
	"merels/game/rules"
)

// Follow takes the game from a session that gives it whole, and finds what is news in it.
func (m *Match) Follow(g savegame.Game, now time.Time) {
	before, after := m.game.State, &g.State
	sameGame, common := before.ID == after.ID, 0
	for sameGame && common < min(before.Game.Len(), after.Game.Len()) && before.Game.Move(common) == after.Game.Move(common) {
		common++
	}
	goesOn, gained := sameGame && common == before.Game.Len(), after.Game.Len()-before.Game.Len()
	if goesOn && gained == 0 && before.Game.Outcome() == after.Game.Outcome() {
		after.Game, after.Line = before.Game, before.Game // views know a position by its pointer
	}
	m.game = g
	news := News{Ended: after.Over() && (!sameGame || !before.Over())}
	switch stepped := after.Turn != nil; {
	case !goesOn:
		news.Kind, m.behind, m.premove = referee.Seeked, 0, nil
	case gained > 0 || stepped && (before.Turn == nil || before.Turn.Move() != after.Turn.Move()):
		news.Kind = referee.Moved
		if before.Turn == nil || gained > 1 || gained == 1 && stepped {
			news.Step = m.Live().Last
		}
		if m.behind > 0 {
			m.behind += gained
		}
	case news.Ended:
		news.Kind, m.behind = referee.Declared, 0
	case before.Turn != nil && !stepped:
		news.Kind = referee.Retracted
	}
	if news.Kind != 0 {
		m.tell(news)
	}
	m.changed(now)
}

// Premove returns the step that will be tried as soon as it is the player's turn.
func (m *Match) Premove() (step rules.Move, set bool) {
	if m.premove == nil {
		return rules.Move{}, false
	}
	return *m.premove, true
}

// DropPremove reports whether there was one.
func (m *Match) DropPremove() bool {
	had := m.premove != nil
	m.premove = nil
	return had
}

// setPremove takes any step that the opponent's move could make legal.
func (m *Match) setPremove(step rules.Move) bool {
	own, p := m.Actor(), m.game.State.Game.Position()
	possible := p.Men(own).Has(step.From) && (p.InHand(own) == 0 || p.Rules().PlacesAnyTime())
	if step.From == rules.Hand {
		possible = p.InHand(own) > 0
	}
	if !m.game.IsOnline() || m.game.Watched() || m.game.Online.Waiting || !possible || p.Men(own).Has(step.To) {
		return false
	}
	m.premove = &step
	return true
}

// playPremove lets one that has become illegal lapse in silence.
func (m *Match) playPremove(now time.Time) {
	if err := m.MayMove(); m.premove != nil && !errors.Is(err, referee.NotYourTurn) {
		step := *m.premove
		m.premove = nil
		_ = m.Try(step, now)
	}
}
