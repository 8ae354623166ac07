package commentary

import (
	"fmt"
	"slices"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/rules"
)

// Theme names a kind of idea.
func Theme(w *locale.Words, kind idea.Kind) string { return w.Say("theme." + kind.String()) }

// Does describes an idea that was found in a line from a position. It returns "" if there is no idea.
func Does(w *locale.Words, p rules.Position, found idea.Idea) string {
	return describe(w, p, found, false)
}

// Thereby is like [Does], for a sentence that follows the naming of the line's first move.
func Thereby(w *locale.Words, p rules.Position, found idea.Idea) string {
	return describe(w, p, found, true)
}

func describe(w *locale.Words, p rules.Position, found idea.Idea, moveNamed bool) string {
	if found.Kind == idea.None {
		return ""
	}
	set, board := p.Rules(), p.Rules().Board()
	mills := append(slices.Clone(found.Mills), 0, 0)
	fields := []string{
		"When", leadIn(w, board, found, moveNamed), "Own", w.Colour(set, found.Side), "Other", w.Colour(set, found.Side.Other()),
		"Line", locale.LineName(board, mills[0]), "Second", locale.LineName(board, mills[1]), "Point", w.Points(board, found.Points),
	}
	switch id := "does." + found.Kind.String(); {
	case found.Kind == idea.Block && len(found.Mills) == 0:
		return w.Say("does.block-hop", fields...)
	case vagueMessages[found.Kind] != "" && found.Ply > Near && isObstructed(p, found):
		return w.Say(vagueMessages[found.Kind], fields...)
	case found.Kind == idea.Mill && endsInWin(p, found.Line):
		return w.Say("does.mill-wins", fields...)
	case found.Kind == idea.RightMan && found.Clears:
		return w.Say("does.clear", fields...)
	case found.Kind == idea.RightMan && len(found.Mills) == 0:
		return w.Say("does.take", fields...)
	case found.Kind == idea.ShutIn && found.Moves == 0:
		return w.Say("does.blockade", fields...)
	case found.Kind == idea.ShutIn, found.Kind == idea.Zugzwang, found.Kind == idea.Room:
		return w.Count(id, found.Moves, fields...)
	default:
		return w.Say(id, fields...)
	}
}

// vagueMessages has the messages that name no mill, for ideas whose mills the player cannot see on the board yet.
var vagueMessages = map[idea.Kind]string{
	idea.Mill: "does.some-mill", idea.DoubleThreat: "does.some-double-threat",
	idea.RunningMill: "does.some-running-mill", idea.OpenMill: "does.some-open-mill",
}

// isObstructed reports whether one of the opponent's men now stands on a mill of an idea.
func isObstructed(p rules.Position, found idea.Idea) bool {
	return slices.ContainsFunc(found.Mills, func(mill rules.Points) bool { return mill&p.Men(found.Side.Other()) != 0 })
}

func endsInWin(p rules.Position, line []rules.Move) bool {
	for _, m := range line {
		p = p.After(m)
	}
	return p.Outcome().Won()
}

// Near is how many plies ahead a player can be expected to follow a line without moving the men.
const Near = 2

// leadIn returns the start of a sentence about an idea. It lists the moves that lead to a near idea, and counts the
// moves that lead to a distant idea.
func leadIn(w *locale.Words, board *rules.Board, found idea.Idea, moveNamed bool) string {
	var moves []string
	for _, m := range found.Line[:found.Ply+1] {
		moves = append(moves, locale.Move(board, m))
	}
	switch {
	case moveNamed && found.Ply == 0:
		return w.Say("when.that")
	case moveNamed && found.Ply <= Near:
		return w.Say("when.then", "Reply", moves[1], "Next", moves[2])
	case moveNamed:
		return w.Say("when.later", "Number", fmt.Sprint(found.Ply/2))
	case found.Ply == 0:
		return w.Say("when.move", "Move", moves[0])
	case found.Ply <= Near:
		return w.Say("when.moves", "Move", moves[0], "Reply", moves[1], "Next", moves[2])
	}
	return w.Say("when.far", "Move", moves[0], "Number", fmt.Sprint(found.Ply/2+1))
}

// Danger names the opponent's idea, without giving away any move.
func Danger(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	return w.Say("danger."+threat.Kind.String(), "Own", w.Colour(set, threat.Side))
}

// Otherwise says what wrong moves would have let the opponent do.
func Otherwise(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	return w.Say("otherwise."+threat.Kind.String(), "Own", w.Colour(set, threat.Side))
}
