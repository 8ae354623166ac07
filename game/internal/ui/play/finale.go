package play

import (
	"time"

	"merels/game/internal/match"
	"merels/game/internal/ui/screen"
	"merels/game/rules"
	"merels/sound"
)

// causeTime is how long the board shows why a game has ended, before the result is told.
const causeTime = 1300 * time.Millisecond

// finale times the end of a game: first its cause, and then its result.
type finale struct {
	*screen.Env
	match *match.Match
	due   time.Time // when the result is to be told, if it has not been
}

// hurry has the result told at once, and reports whether it was waiting.
func (f *finale) hurry() bool {
	if f.due.IsZero() {
		return false
	}
	f.due = f.Kit.UI.Now
	return true
}

// stage waits with the result of a game that its moves have ended. One that was declared has nothing to show.
func (f *finale) stage(ended bool) {
	f.Table.MarkWin(false)
	f.due = time.Time{}
	if ended {
		f.due = f.Kit.UI.Now
		if !f.match.State().Game.Outcome().Declared() {
			f.due = f.Kit.UI.Now.Add(time.Duration(float64(causeTime) * f.Kit.Slowness() / float64(f.Table.Speed)))
		}
	}
}

// tell does so once its time has come. It returns that time, or the zero time.
func (f *finale) tell() time.Time {
	if f.due.IsZero() || f.Kit.UI.Now.Before(f.due) {
		return f.due
	}
	f.due = time.Time{}
	cue := f.cue(f.match.State().Game.Outcome())
	f.Kit.Sound(cue)
	f.Table.MarkWin(cue == sound.Win)
	f.RefreshOverview()
	return time.Time{}
}

// cue cheers only a winner who is at this screen, and never the one who has just given up.
func (f *finale) cue(outcome rules.Outcome) sound.Cue {
	switch seats := f.match.Seats(); {
	case !outcome.Won():
		return sound.Draw
	case seats.People() == 1 && !seats.IsHere(outcome.Winner), seats.People() != 1 && outcome.Declared():
		return sound.Loss
	}
	return sound.Win
}

func (f *finale) told() bool { return f.match.State().Over() && f.due.IsZero() }
