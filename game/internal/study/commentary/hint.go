package commentary

import (
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/game/internal/locale"
	"merels/game/internal/match/moment"
	"merels/game/rules"
)

// Hint returns the text of a hint. If shown is true, the text names the line's first move and gives the reason.
// Otherwise it only says what to look for. The idea may be the opponent's, which a wrong move would allow.
func Hint(w *locale.Words, now moment.Moment, line []rules.Move, found idea.Idea, shown bool) []string {
	p, board, m := now.Position, now.Rules().Board(), line[0]
	stops := found.Kind != idea.None && found.Side != p.Turn()
	switch try := w.Say("status.hint", "Move", locale.Move(board, m)); {
	case shown && stops:
		return []string{try + " " + Otherwise(w, p.Rules(), found) + concession(w, p, line)}
	case shown:
		return []string{strings.TrimSpace(try+" "+Thereby(w, p, found)) + concession(w, p, line)}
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
		return []string{w.Say("look.wait") + " " + pointTo(w, board, m)}
	}
	return []string{pointTo(w, board, m)}
}

// concession warns that the hinted move gives a man away, which would otherwise look like an oversight.
func concession(w *locale.Words, p rules.Position, line []rules.Move) string {
	if len(line) < 2 || line[0].Takes != 0 || line[1].Takes == 0 {
		return ""
	}
	return " " + w.Say("hint.price", "Other", w.Colour(p.Rules(), p.Turn().Other()), "Move", locale.Move(p.Rules().Board(), line[1]))
}

// pointTo directs the player's attention to a move that has no idea to name.
func pointTo(w *locale.Words, board *rules.Board, m rules.Move) string {
	if m.From != rules.Hand {
		return w.Say("look.man", "Point", board.Name(m.From))
	}
	var line rules.Points
	for _, point := range board.Lines()[slices.IndexFunc(board.Lines(), func(l []rules.Point) bool { return slices.Contains(l, m.To) })] {
		line |= point.Set()
	}
	return w.Say("look.line", "Line", locale.LineName(board, line))
}
