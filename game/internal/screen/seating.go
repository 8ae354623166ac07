package screen

import (
	"math"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/rules"
)

// drawSide gives the host a side with no ceremony.
func (a *App) drawSide(choice store.NewGame) rules.Side {
	switch start := *startOf(&choice); {
	case choice.Opponent == store.Watch:
		return rules.First
	case start == store.Light:
		return choice.Set().Light()
	case start == store.Dark:
		return choice.Set().Light().Other()
	}
	return sides[a.Dice.IntN(2)]
}

func (a *App) startGame(from rules.Position, choice store.NewGame, host rules.Side) {
	seats := play.Seats{Host: host}
	for i, level := range choice.Levels {
		choice.Levels[i] = min(level, a.hardest(choice.Set()))
	}
	switch choice.Opponent {
	case store.Computer:
		seats.Levels[host.Other()] = choice.Levels[0]
	case store.Watch:
		seats.Levels, choice.Clock = choice.Levels, ""
	}
	a.sitDown(a.newMatch(from, seats, play.ParseTimeControl(choice.Clock)))
}

// rematch has the same rules and players, who change sides.
func (t *table) rematch() {
	seats := t.match.Seats()
	seats = play.Seats{Levels: [2]ai.Level{seats.Levels[1], seats.Levels[0]}, Host: seats.Host.Other()}
	t.sitDown(t.newMatch(t.match.Rules().Start(), seats, t.match.TimeControl()))
}

func (a *App) newMatch(from rules.Position, seats play.Seats, control play.TimeControl) *play.Match {
	match := play.New(from, seats, 1+a.Dice.IntN(math.MaxInt32), a.ui.Now, a.Thinker)
	match.SetClock(control)
	return match
}

// sitDown puts the game in hand away, and takes up another.
func (a *App) sitDown(match *play.Match) {
	next := a.newTable(match)
	a.comeBack()
	if a.game != nil {
		old := a.game
		old.match.Interrupt()
		if game := old.match.Game(); !carriesOn(match, old.match) {
			a.Store.LeaveGame(old.match.Record())
			if game.Len() > 0 && !game.Outcome().Over() {
				next.remark = a.Say("new.kept")
			}
		}
		next.view = old.view // so that the men are seen to go home
		next.view.LetGo()
	}
	a.game = next
	next.save()
}

// carriesOn reports whether a game between two people has come back by a link, with the reply. Nothing is lost
// if it takes the other's place.
func carriesOn(arrived, inHand *play.Match) bool {
	later, earlier := arrived.Game(), inHand.Game()
	if !arrived.ByLink() || inHand.Seats().Humans() < 2 || inHand.Record().HasRemarks() {
		return false
	}
	if !later.At(0).Rules().Equal(earlier.At(0).Rules()) || later.At(0).Key() != earlier.At(0).Key() || later.Len() < earlier.Len() {
		return false
	}
	for i := range earlier.Len() {
		if later.Move(i) != earlier.Move(i) {
			return false
		}
	}
	return !earlier.Outcome().Over()
}
