package locale

import (
	"errors"
	"fmt"

	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

// Refusal says why a step or a command was refused.
func (w *Words) Refusal(board *rules.Board, err error) string {
	var illegal *rules.IllegalMoveError
	broken, stuck := errors.As(err, &illegal), errors.Is(err, moment.ErrStuck)
	switch {
	case stuck && broken && stuckReasons[illegal.Rule] != "":
		return w.Say(stuckReasons[illegal.Rule], "Point", board.Name(illegal.At))
	case errors.Is(err, moment.ErrNoFlying) && !broken:
		return w.Say("refuse.stuck") + " " + w.Say("refuse.no-flying")
	case errors.Is(err, moment.ErrNoFlying) && !stuck:
		return w.Say("note.no-fly")
	case broken:
		return w.Say(violations[illegal.Rule], "Point", board.Name(illegal.At))
	case stuck:
		return w.Say("refuse.stuck")
	case errors.Is(err, referee.GameOver):
		return w.Say("refuse.over")
	}
	return w.Say("refuse.wait")
}

// stuckReasons has the messages for a rule that leaves a man with no move. The rule's usual message speaks of a move,
// and would confuse a player who has only picked the man up.
var stuckReasons = map[rules.Violation]string{
	rules.HopToCorner:      "refuse.stuck-corner",
	rules.HopOverProtected: "refuse.stuck-protected",
}

var violations = map[rules.Violation]string{
	rules.GameOver:         "refuse.over",
	rules.NoSuchPoint:      "refuse.no-point",
	rules.HandEmpty:        "refuse.hand-empty",
	rules.MustPlace:        "refuse.must-place",
	rules.NotOwnMan:        "refuse.not-own",
	rules.PointOccupied:    "refuse.occupied",
	rules.NotAdjacent:      "refuse.not-adjacent",
	rules.HopToCorner:      "refuse.hop-corner",
	rules.HopOverProtected: "refuse.hop-protected",
	rules.HopTakesJumped:   "refuse.hop-takes",
	rules.MillTooSoon:      "refuse.too-soon",
	rules.MillSeesaw:       "refuse.seesaw",
	rules.TakeOwed:         "refuse.take-owed",
	rules.NoTakeOwed:       "refuse.no-take",
	rules.NotOpponentsMan:  "refuse.not-opponents",
	rules.ManProtected:     "refuse.protected",
}

// PositionErrorText says why no game can start from a position that has been set up.
func (w *Words) PositionErrorText(set *rules.Set, err error) string {
	var e *rules.PositionError
	if !errors.As(err, &e) || flaws[e.Flaw] == "" {
		return err.Error()
	}
	id := flaws[e.Flaw]
	if e.Flaw == rules.UnevenHands && e.Side == rules.Second {
		id = "edit.hands-one-more"
	}
	return w.Say(id, "Colour", w.Colour(set, e.Side), "Count", fmt.Sprint(e.Men), "Most", fmt.Sprint(set.Men()))
}

var flaws = map[rules.Flaw]string{
	rules.TooManyMen:  "edit.too-many",
	rules.TooFewMen:   "edit.too-few",
	rules.WinningMill: "edit.mill",
	rules.UnevenHands: "edit.hands-equal",
	rules.NoMove:      "edit.no-move",
}
