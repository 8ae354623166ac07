package savegame

import (
	"fmt"
	"strings"

	"merels/game/internal/match/referee"
	"merels/game/record"
	"merels/game/rules"
)

// Covers reports whether g is the same game as other and holds everything that other does, so that other need not be
// kept.
func (g Game) Covers(other Game) bool {
	if later, ordered := g.supersedes(other); ordered {
		return later
	}
	if !g.Follows(other) {
		return false
	}
	for side, known := range other.Seats {
		if known.Name != "" && g.Seats[side].Name == "" && known.Kind != Bot {
			return false
		}
	}
	remarks := other.remarks()
	return remarks == "" || remarks == g.remarks()
}

// Ahead reports whether g has more plies than other.
func (g Game) Ahead(other Game) bool {
	return referee.Plies(g.State.Line) > referee.Plies(other.State.Line)
}

// Follows reports whether g continues other: it has the same id and players, starts with all of other's moves, and has
// other's result if other has ended. A name that only one version knows makes no difference, but a game between people
// never follows a game against a bot.
func (g Game) Follows(other Game) bool {
	if g.State.ID != other.State.ID || g.Analysis != other.Analysis {
		return false
	}
	for side, theirs := range other.Seats {
		ours := g.Seats[side]
		if theirs.Kind == Bot && (ours.Kind != Bot || ours.Level != theirs.Level) {
			return false
		}
		if theirs.Kind != Bot && !g.sentByLink() && !other.sentByLink() && ours.Name != "" && theirs.Name != "" && ours.Name != theirs.Name {
			return false
		}
	}
	return follows(g.State.Line, other.State.Line)
}

func follows(later, earlier *rules.Game) bool {
	start, otherStart := later.At(0), earlier.At(0)
	if !start.Rules().Equal(otherStart.Rules()) || start.Key() != otherStart.Key() || later.Len() < earlier.Len() {
		return false
	}
	for i := range earlier.Len() {
		if later.Move(i) != earlier.Move(i) {
			return false
		}
	}
	return !earlier.Outcome().Over() || later.Len() == earlier.Len() && later.Outcome() == earlier.Outcome()
}

// CompletedFrom restores what sharing left out of a game, from a saved game with the same id. If the shared game has
// remarks and the two have the same moves, the result is the saved game with the shared remarks.
func (g Game) CompletedFrom(saved Game) Game {
	g.Analysis = saved.Analysis
	if !g.source.HasRemarks() || !saved.Follows(g) || saved.Ahead(g) {
		return g
	}
	saved.source = g.source
	return saved
}

// remarks returns the game's comments, marks and variations as a text for comparison. Adding moves does not change the
// text.
func (g Game) remarks() string {
	if !g.source.HasRemarks() {
		return ""
	}
	var text strings.Builder
	var write func(n *record.Node, path string, main bool)
	write = func(n *record.Node, path string, main bool) {
		if !main || len(n.Marks)+len(n.Comments) > 0 {
			fmt.Fprintln(&text, path, n.Move, n.Marks, n.Preface, n.Comments)
		}
		for i, next := range n.Next {
			write(next, referee.NewID(fmt.Sprint(path, i)), main && i == 0)
		}
	}
	write(g.record(g.State.Line).Tree(), "", true)
	return text.String()
}
