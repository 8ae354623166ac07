package commentary

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/internal/moment"
	"merels/game/rules"
)

// Theme names a kind of idea.
func Theme(w *locale.Words, kind idea.Kind) string { return w.Say("theme." + kind.String()) }

// Does says what an idea is, in a line from a position. It is "" for none.
func Does(w *locale.Words, p rules.Position, found idea.Idea) string { return does(w, p, found, false) }

// Thereby is [Does] for a line whose first move has just been named.
func Thereby(w *locale.Words, p rules.Position, found idea.Idea) string {
	return does(w, p, found, true)
}

func does(w *locale.Words, p rules.Position, found idea.Idea, named bool) string {
	if found.Kind == idea.None {
		return ""
	}
	set, board := p.Rules(), p.Rules().Board()
	mills := append(slices.Clone(found.Mills), 0, 0)
	fields := []string{
		"When", when(w, board, found, named), "Own", w.Colour(set, found.Side), "Other", w.Colour(set, found.Side.Other()),
		"Line", locale.LineName(board, mills[0]), "Second", locale.LineName(board, mills[1]), "Point", w.Points(board, found.Points),
	}
	switch id := "does." + found.Kind.String(); {
	case found.Kind == idea.Block && len(found.Mills) == 0:
		return w.Say("does.block-hop", fields...)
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

func endsInWin(p rules.Position, line []rules.Move) bool {
	for _, m := range line {
		p = p.After(m)
	}
	return p.Outcome().Won()
}

// when gives the moves up to the idea, if they are few enough to follow in the head.
func when(w *locale.Words, board *rules.Board, found idea.Idea, named bool) string {
	const mostPlies = 3
	var moves []string
	for _, m := range found.Line[:found.Ply+1] {
		moves = append(moves, locale.Move(board, m))
	}
	switch {
	case named && len(moves) == 1:
		return w.Say("when.that")
	case named && len(moves) <= mostPlies:
		return w.Say("when.then", "Moves", strings.Join(moves[1:], " "))
	case named:
		return w.Say("when.later", "Number", fmt.Sprint(found.Ply/2))
	case len(moves) <= mostPlies:
		return w.Say("when.moves", "Moves", strings.Join(moves, " "))
	}
	return w.Say("when.far", "Move", moves[0], "Number", fmt.Sprint(found.Ply/2+1))
}

// Danger names the opponent's idea, and gives nothing of it away.
func Danger(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	return w.Say("danger."+threat.Kind.String(), "Own", w.Colour(set, threat.Side))
}

// Stopped says that a move has stopped an idea of the opponent's.
func Stopped(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	what := Theme(w, threat.Kind)
	if len(threat.Mills) > 0 && threat.Kind != idea.RightMan {
		what += " (" + locale.LineName(set.Board(), threat.Mills[0]) + ")"
	}
	return w.Say("danger.stopped", "Own", w.Colour(set, threat.Side), "Theme", what)
}

// Hint says what to look for, or if it is to be shown, the move and why. The idea may be the opponent's, which the move stops.
func Hint(w *locale.Words, now moment.Moment, m rules.Move, found idea.Idea, shown bool) []string {
	p, board := now.Position, now.Rules().Board()
	stops := found.Kind != idea.None && found.Side != p.Turn()
	switch try := w.Say("status.hint", "Move", locale.Move(board, m)); {
	case shown && stops:
		return []string{try + " " + Stopped(w, p.Rules(), found)}
	case shown:
		return []string{strings.TrimSpace(try + " " + Thereby(w, p, found))}
	case stops:
		return []string{Danger(w, p.Rules(), found) + " " + w.Say("look.defence")}
	case now.Turn != nil:
		return []string{w.Say("look.take", "Other", w.Colour(p.Rules(), p.Turn().Other()))}
	case found.Kind != idea.None && found.Ply > 0:
		return []string{w.Say("look.prepare") + " " + w.Say("look."+found.Kind.String(), "Other", w.Colour(p.Rules(), p.Turn().Other()))}
	case found.Kind != idea.None:
		return []string{w.Say("look."+found.Kind.String(), "Other", w.Colour(p.Rules(), p.Turn().Other()))}
	case m.From != rules.Hand:
		return []string{w.Say("look.man", "Point", board.Name(m.From))}
	}
	var line rules.Points
	for _, point := range board.Lines()[slices.IndexFunc(board.Lines(), func(l []rules.Point) bool { return slices.Contains(l, m.To) })] {
		line |= point.Set()
	}
	return []string{w.Say("look.line", "Line", locale.LineName(board, line))}
}

// Refutation says why a move fails, given the position after it, the best play from there, and the idea in that.
func Refutation(w *locale.Words, after rules.Position, answer []rules.Move, found idea.Idea, loses bool) string {
	if len(answer) == 0 {
		return ""
	}
	other, move := w.Colour(after.Rules(), after.Turn()), locale.Move(after.Rules().Board(), answer[0])
	switch {
	case found.Kind != idea.None:
		return Does(w, after, found)
	case loses:
		return w.Say("why.ground", "Other", other, "Move", move)
	}
	return w.Say("why.holds", "Other", other, "Move", move)
}
