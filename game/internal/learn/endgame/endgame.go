// Package endgame is the classic endings of the standard game, and a player's practice of one against the best defence.
package endgame

// Endgame is a count of men, and what the player is to make of it. Its positions are puzzles with its name as their
// topic, and no steps.
type Endgame struct {
	Name        string
	Own, Others int
	Wins        bool
	// Plies bounds the distance to the first take, in a win.
	Plies [2]int
}

// All lists them from easy to hard.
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
	// HoldMoves is how long a draw must be held.
	HoldMoves = 15
	// ToMaster is the number of positions that make an ending mastered.
	ToMaster = 3
)
