package savegame

import "merels/ai"

// Tally counts results.
type Tally struct{ Wins, Draws, Losses int }

func (t *Tally) add(halfPoints int) {
	switch halfPoints {
	case 0:
		t.Losses++
	case 1:
		t.Draws++
	default:
		t.Wins++
	}
}

// Standing is how a person has done against the levels.
type Standing struct {
	Alone, Helped [ai.Perfect + 1]Tally
	// Next is the level to try.
	Next ai.Level
}

// NewStanding adds up the games of the user with this name, from a list that has the latest first. The level to try is
// that of the latest game with no help: one higher after a good score in the last few against it, and one lower after a poor one.
func NewStanding(games []Summary, user string) Standing {
	const recent = 4
	s := Standing{Next: ai.Easiest}
	var played, points int
	for _, game := range games {
		own, found := game.Seats().User(user)
		level := game.Levels[own.Other()]
		halves, over := game.Points(own)
		switch {
		case !found || !over || game.Analysis || level < ai.Easiest || level > ai.Perfect:
		case game.Helped:
			s.Helped[level].add(halves)
		default:
			s.Alone[level].add(halves)
			if played == 0 || level == s.Next && played < recent {
				s.Next, played, points = level, played+1, points+halves
			}
		}
	}
	if played >= 2 && 2*points >= 3*played {
		s.Next = min(s.Next+1, ai.Perfect)
	} else if played >= 3 && 2*points < played {
		s.Next = max(s.Next-1, ai.Easiest)
	}
	return s
}
