package savegame

import "merels/ai"

// Beaten reports whether the player has won against a level without help.
func (s Standing) Beaten(level ai.Level) bool { return s.Alone[level].Wins > 0 }

// Total returns the results against a level, with help or without.
func (s Standing) Total(level ai.Level) Tally {
	alone, helped := s.Alone[level], s.Helped[level]
	return Tally{Wins: alone.Wins + helped.Wins, Draws: alone.Draws + helped.Draws, Losses: alone.Losses + helped.Losses}
}
