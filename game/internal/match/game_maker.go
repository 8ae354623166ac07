package match

import (
	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/match/clock"
	"merels/game/internal/settings"
	"merels/game/rules"
)

// GameMaker seats the players of new games.
type GameMaker struct{ services Services }

// Chosen returns a game as it was last chosen, with no ceremony.
func (m GameMaker) Chosen() savegame.Game {
	choice := m.services.Settings.Current().NewGame
	return m.FromChoice(choice.Set().Start(), choice, m.DrawSide(choice))
}

// DrawSide returns the side of the player who sets a game up, by lot if they have not chosen one.
func (m GameMaker) DrawSide(choice settings.NewGame) rules.Side {
	switch start := *choice.StartOf(); {
	case choice.Opponent == settings.Watch:
		return rules.First
	case start == settings.Light:
		return choice.Set().Light()
	case start == settings.Dark:
		return choice.Set().Light().Other()
	}
	return rules.Sides[m.services.Rand.IntN(2)]
}

// FromChoice returns a game as it has been chosen at Home, from a position and with a side for the host.
func (m GameMaker) FromChoice(from rules.Position, choice settings.NewGame, host rules.Side) savegame.Game {
	var seats savegame.Seats
	control := clock.ParseControl(choice.Clock)
	switch choice.Opponent {
	case settings.Computer:
		seats[host.Other()] = m.bot(choice.Levels[0], from.Rules())
	case settings.Watch:
		seats = savegame.Seats{m.bot(choice.Levels[0], from.Rules()), m.bot(choice.Levels[1], from.Rules())}
		control = clock.Control{}
	case settings.ByLink, settings.Online: // Only the lobby can make a game online.
		control = clock.Control{}
	}
	g := m.game(rules.NewGame(from), seats, host, control)
	if choice.Opponent == settings.ByLink {
		g.ByLink, g.Own = true, false
	}
	return g
}

// Rematch returns a game with the same rules and players, who change sides.
func (m GameMaker) Rematch(last savegame.Game) savegame.Game {
	seats := savegame.Seats{last.Seats[rules.Second], last.Seats[rules.First]}
	g := m.game(rules.NewGame(last.Rules().Start()), seats, last.Host.Other(), last.State.Clock.Control)
	if seats.People() == 2 && !last.Own {
		g.Seats, g.Own, g.ByLink = seats, false, last.ByLink
	}
	return g
}

// Against returns a game like the last one against a bot, but against another level.
func (m GameMaker) Against(last savegame.Game, level ai.Level) savegame.Game {
	var seats savegame.Seats
	own, _ := last.Seats.AgainstBot()
	seats[own.Other()] = m.bot(level, last.Rules())
	return m.game(rules.NewGame(last.Rules().Start()), seats, own, last.State.Clock.Control)
}

// PlayOn returns a game that starts from some moves of another. The opponent is that game's bot, or else the level that was
// chosen last. The new game counts as having had an undo.
func (m GameMaker) PlayOn(of savegame.Game, line *rules.Game, own rules.Side) savegame.Game {
	level := m.services.Settings.Current().NewGame.Levels[0]
	for _, side := range []rules.Side{own, own.Other()} {
		if of.Seats.IsBot(side) {
			level = of.Seats[side].Level
		}
	}
	var seats savegame.Seats
	seats[own.Other()] = m.bot(level, of.Rules())
	g := m.game(line, seats, own, clock.Control{})
	g.State.Undos = 1
	return g
}

func (m GameMaker) bot(level ai.Level, set *rules.Set) savegame.Seat {
	level = min(level, m.services.Tables.BestLevel(set))
	return savegame.Seat{Kind: savegame.Bot, Level: level, Name: m.services.LevelName(level)}
}

func (m GameMaker) game(moves *rules.Game, seats savegame.Seats, host rules.Side, control clock.Control) savegame.Game {
	return savegame.New(moves, seats.Named(host, m.services.Settings.Current().Names), host, control, m.services.Rand, m.services.Now())
}
