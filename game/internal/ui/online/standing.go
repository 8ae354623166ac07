package onlineui

import (
	"errors"

	"merels/game/internal/online"
	"merels/game/internal/online/protocol"
	"merels/game/internal/ui/kit"
)

// Standing returns what My games says of a room beside its kept game: a doubt, a command that is waiting, or an offer.
// It is "" if the kept game says it all. unsure is true if the server has not confirmed the kept game.
func Standing(k *kit.Kit, r *online.Room) (remark string, unsure bool) {
	live := r.Game().Live()
	switch err := r.Failure(); {
	case r.Offered() != "":
		return offerText(k, *r.Game(), r.Offered()), false
	case !live:
		return "", false
	case errors.Is(err, online.ErrNoSeat):
		return k.Say("games.no-seat"), true
	case errors.Is(err, protocol.NoSuchGame):
		return k.Say("games.not-on-server"), true
	case r.Sending(protocol.Move) && !r.Connected():
		return k.Say("live.unsent"), true
	case err != nil || r.Unreachable():
		return k.Say("games.could-not-ask"), true
	case r.Unheard():
		return k.Say("games.asking"), true
	}
	return "", false
}
