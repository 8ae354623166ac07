package commentary

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/internal/match/moment"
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
	case unnamedMills[found.Kind] != "" && found.Ply > Near && isObstructed(p, found):
		return w.Say(unnamedMills[found.Kind], fields...)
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

// unnamedMills words the ideas whose mills cannot be made out on the board yet.
var unnamedMills = map[idea.Kind]string{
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

// Near is how many plies ahead an idea can be, and still be followed in the head.
const Near = 2

// when gives the moves up to an idea that is near.
func when(w *locale.Words, board *rules.Board, found idea.Idea, named bool) string {
	var moves []string
	for _, m := range found.Line[:found.Ply+1] {
		moves = append(moves, locale.Move(board, m))
	}
	switch {
	case named && found.Ply == 0:
		return w.Say("when.that")
	case named && found.Ply <= Near:
		return w.Say("when.then", "Reply", moves[1], "Next", moves[2])
	case named:
		return w.Say("when.later", "Number", fmt.Sprint(found.Ply/2))
	case found.Ply == 0:
		return w.Say("when.move", "Move", moves[0])
	case found.Ply <= Near:
		return w.Say("when.moves", "Move", moves[0], "Reply", moves[1], "Next", moves[2])
	}
	return w.Say("when.far", "Move", moves[0], "Number", fmt.Sprint(found.Ply/2+1))
}

// Danger names the opponent's idea, and gives nothing of it away.
func Danger(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	return w.Say("danger."+threat.Kind.String(), "Own", w.Colour(set, threat.Side))
}

// Otherwise says what wrong moves would have let the opponent do.
func Otherwise(w *locale.Words, set *rules.Set, threat idea.Idea) string {
	return w.Say("otherwise."+threat.Kind.String(), "Own", w.Colour(set, threat.Side))
}

// Hasty says that a move closes a mill where the better one waits, or else it is "".
func Hasty(w *locale.Words, p rules.Position, played, better rules.Move) string {
	switch other := p.Turn().Other(); {
	case !closesMill(p, played) || better.Takes != 0:
		return ""
	case p.After(played).Flies(other) && !p.Flies(other):
		return w.Say("why.too-soon", "Other", w.Colour(p.Rules(), other))
	}
	return w.Say("why.can-wait")
}

func closesMill(p rules.Position, m rules.Move) bool { return m.Takes != 0 && p.Jumped(m) == 0 }

// Hint says what to look for, or if it is to be shown, the first move of a line and why. The idea may be the opponent's,
// which wrong moves allow.
func Hint(w *locale.Words, now moment.Moment, line []rules.Move, found idea.Idea, shown bool) []string {
	p, board, m := now.Position, now.Rules().Board(), line[0]
	stops := found.Kind != idea.None && found.Side != p.Turn()
	switch try := w.Say("status.hint", "Move", locale.Move(board, m)); {
	case shown && stops:
		return []string{try + " " + Otherwise(w, p.Rules(), found) + price(w, p, line)}
	case shown:
		return []string{strings.TrimSpace(try+" "+Thereby(w, p, found)) + price(w, p, line)}
	case stops:
		return []string{Danger(w, p.Rules(), found) + " " + w.Say("look.defence")}
	case now.Turn != nil && p.After(m).Outcome().Won() && p.Left(p.Turn().Other()) == 3:
		return []string{w.Say("look.any")}
	case now.Turn != nil:
		return []string{w.Say("look.take", "Other", w.Colour(p.Rules(), p.Turn().Other()))}
	case found.Kind != idea.None && found.Ply > 0:
		return []string{w.Say("look."+found.Kind.String(), "Other", w.Colour(p.Rules(), p.Turn().Other())) + " " + w.Say("look.prepare")}
	case found.Kind != idea.None:
		return []string{w.Say("look."+found.Kind.String(), "Other", w.Colour(p.Rules(), p.Turn().Other()))}
	case m.Takes == 0 && slices.ContainsFunc(p.AppendMoves(nil), func(other rules.Move) bool { return closesMill(p, other) }):
		return []string{w.Say("look.wait") + " " + where(w, board, m)}
	}
	return []string{where(w, board, m)}
}

// price owns up to a move that gives a man away, which would otherwise look like an oversight.
func price(w *locale.Words, p rules.Position, line []rules.Move) string {
	if len(line) < 2 || line[0].Takes != 0 || line[1].Takes == 0 {
		return ""
	}
	return " " + w.Say("hint.price", "Other", w.Colour(p.Rules(), p.Turn().Other()), "Move", locale.Move(p.Rules().Board(), line[1]))
}

// where points to a move that has no idea to name.
func where(w *locale.Words, board *rules.Board, m rules.Move) string {
	if m.From != rules.Hand {
		return w.Say("look.man", "Point", board.Name(m.From))
	}
	var line rules.Points
	for _, point := range board.Lines()[slices.IndexFunc(board.Lines(), func(l []rules.Point) bool { return slices.Contains(l, m.To) })] {
		line |= point.Set()
	}
	return w.Say("look.line", "Line", locale.LineName(board, line))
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
