// Package timing is the engine's time manager: it shares a clock out among the moves, and decides when a search has used
// its share.
//
// A move has two limits. The hard limit is a context's deadline, and ends a search wherever it is. The soft limit is
// checked only between iterations, and stretches or shrinks with the stability of the best move.
package timing

import "time"

// LevelCap is the hard limit of every level but full strength. Levels are limited by nodes, so only a slow machine
// reaches it.
const LevelCap = 1800 * time.Millisecond

// Clock is the mover's clock, in milliseconds as UCI gives it.
type Clock struct {
	Left, Increment int64
	MovesToGo       int64 // 0 if the time is for the whole game
}

// Allocate returns the limits for one move, given the number of men in the mover's hand.
func (c Clock) Allocate(inHand int) (soft, hard time.Duration) {
	moves := c.MovesToGo
	if moves == 0 {
		moves = 30 - 3*int64(min(inHand, 4)) // most games are decided while the men are placed
	}
	share := c.Left/moves + c.Increment*3/4
	soft = time.Duration(max(share*2/3, 1)) * time.Millisecond
	hard = time.Duration(min(3*share, c.Left/2)) * time.Millisecond
	return soft, hard
}

// Manager follows the iterations of one search. The zero value never stops it.
type Manager struct {
	// Soft is the soft limit, or 0.
	Soft time.Duration
	// OnlyMove says that the search is timed and has only one move to choose from.
	OnlyMove bool

	stable int // iterations in a row with the same best move, and no drop in its score
}

const (
	// scoreDrop is the fall, in hundredths of a man, that unsettles a search as much as a new best move does.
	scoreDrop = 15
	// onlyMoveDepth is deep enough to give a forced move a fair score, and takes almost no time.
	onlyMoveDepth = 8
)

// Update takes note of a finished iteration.
func (m *Manager) Update(bestMoveChanged bool, scoreChange int) {
	m.stable++
	if bestMoveChanged || scoreChange < -scoreDrop {
		m.stable = 0
	}
}

// ShouldStop reports whether to start no further iteration. A stable best move gets half of the soft limit, and an
// unstable best move gets twice the limit.
func (m *Manager) ShouldStop(depth int, elapsed time.Duration) bool {
	if m.OnlyMove && depth >= onlyMoveDepth {
		return true
	}
	return m.Soft > 0 && elapsed > m.Soft*time.Duration(20-3*min(m.stable, 5))/10
}
