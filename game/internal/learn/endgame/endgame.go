// Package endgame lists the classic endgames of the standard game, and lets a player practise them against the best
// defence.
package endgame

// Endgame is a balance of men, with an aim: to win, or to hold the draw. Its positions are stored as puzzles that have
// the endgame's name as their topic, and no steps.
type Endgame struct {
	Name        string
	Own, Others int
	Wins        bool
	// Plies is the least and the greatest distance to the first take, among the positions of a winning endgame.
	Plies [2]int
}

// All lists the endgames from easy to hard.
var All = []Endgame{
	{"hold-three-four", 3, 4, false, [2]int{}},
	{"win-three-three", 3, 3, true, [2]int{3, 7}},
	{"hold-three-five", 3, 5, false, [2]int{}},
	{"win-six-three", 6, 3, true, [2]int{3, 7}},
	{"hold-four-three", 4, 3, false, [2]int{}},
	{"hold-four-five", 4, 5, false, [2]int{}},
	{"win-five-four", 5, 4, true, [2]int{5, 13}},
	{"win-three-three-long", 3, 3, true, [2]int{9, 15}},
	{"win-six-four", 6, 4, true, [2]int{7, 17}},
}

const (
	// holdMoves is the number of moves for which the player must hold a draw.
	holdMoves = 15
	// ToMaster is the number of positions that a player must solve to master an endgame.
	ToMaster = 3
)
