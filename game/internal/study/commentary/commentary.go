// Package commentary puts ideas, hints and reviews into words, and writes a review into its game.
package commentary

import (
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/rules"
)

// Why says what is wrong with a move, and what was better.
func Why(w *locale.Words, game *rules.Game, m review.Mistake) string {
	return strings.TrimSpace(Allowed(w, game, m) + " " + Better(w, game, m))
}

// Allowed says what a mistake lets the opponent do.
func Allowed(w *locale.Words, game *rules.Game, m review.Mistake) string {
	after := game.At(m.Move + 1)
	answer := Refutation(w, after, m.Answer, m.Allows, m.Loses)
	switch hasty := Hasty(w, game.At(m.Move), game.Move(m.Move), m.Better[0]); {
	case m.Why == review.TakesTooSoon && m.Misses.Kind != idea.FourthMan:
		return w.Say("why.too-soon", "Other", w.Colour(after.Rules(), after.Turn()))
	case m.Why == review.TakesWrongMan:
		return strings.TrimSpace(w.Say("why.wrong-man") + " " + answer)
	case hasty != "":
		return strings.TrimSpace(hasty + " " + answer)
	case !m.Loses && m.Allows.Kind == idea.None && m.Misses.Kind != idea.None: // Better explains the missed idea, and that is enough.
		return ""
	}
	return answer
}

// Better names the better move, and what it would have done.
func Better(w *locale.Words, game *rules.Game, m review.Mistake) string {
	p := game.At(m.Move)
	switch move := locale.Move(p.Rules().Board(), m.Better[0]); {
	case m.Misses.Kind != idea.None:
		return w.Say("why.better", "Move", move) + " " + Thereby(w, p, m.Misses)
	case m.Loses:
		return w.Say("why.better-holds", "Move", move)
	default:
		return w.Say("why.better-keeps", "Move", move)
	}
}

// Praise says that a move was the only good move, and what the move does.
func Praise(w *locale.Words, p rules.Position, v review.Verdict) string {
	id := "review.only-draw"
	if v.Expectation > 0.5 {
		id = "review.only-win"
	}
	return strings.TrimSpace(w.Say(id) + " " + Thereby(w, p, idea.Of(p, v.Best)))
}

// Certainty says whether a review is exact or an estimate.
func Certainty(w *locale.Words, verdicts []review.Verdict) string {
	if slices.ContainsFunc(verdicts, func(v review.Verdict) bool { return !v.Exact }) {
		return w.Say("review.estimate")
	}
	return w.Say("review.exact")
}

// Hasty says that the played move closes a mill too early. It returns "" unless that move closes a mill and the better
// move takes nothing.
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

// Refutation says why a move fails. It takes the position after the move, the best line from there, and the idea in
// that line.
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
