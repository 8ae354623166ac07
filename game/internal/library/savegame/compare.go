package savegame

import (
	"fmt"
	"strings"

	"merels/game/internal/match/referee"
	"merels/game/record"
	"merels/game/rules"
)

// Covers reports whether g is the same game as other, as far on or further, so that other holds nothing more.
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

// Ahead reports whether g has more steps than other.
func (g Game) Ahead(other Game) bool {
	return referee.Plies(g.State.Line) > referee.Plies(other.State.Line)
}

// Follows reports whether g has other's id, players and moves, and its result if it has one. A name that only one
// of them knows makes no difference, but a game between people never follows one against a bot.
func (g Game) Follows(other Game) bool {
	if g.State.ID != other.State.ID || g.Analysis != other.Analysis {
		return false
	}
	for side, theirs := range other.Seats {
		ours := g.Seats[side]
		if theirs.Kind == Bot && (ours.Kind != Bot || ours.Level != theirs.Level) {
			return false
		}
		if theirs.Kind != Bot && !g.travels() && !other.travels() && ours.Name != "" && theirs.Name != "" && ours.Name != theirs.Name {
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

// CompletedFrom gives a game that was shared what sharing left out, from a saved one with its id. If they have the
// same moves, that is all but its remarks.
func (g Game) CompletedFrom(saved Game) Game {
	g.Analysis = saved.Analysis
	if !g.source.HasRemarks() || !saved.Follows(g) || saved.Ahead(g) {
		return g
	}
	saved.source = g.source
	return saved
}

// remarks writes the comments, marks and variations in a form that later moves do not change.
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
