// Package commentary puts a review into words, and writes it into its game.
package commentary

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/record"
	"merels/game/rules"
)

var reasons = [...]string{
	review.MissesMill:        "why.misses-mill",
	review.TakesWrongMan:     "why.wrong-man",
	review.TakesTooSoon:      "why.too-soon",
	review.AllowsHop:         "why.hop",
	review.AllowsMill:        "why.mill",
	review.AllowsRunningMill: "why.running",
	review.AllowsFork:        "why.fork",
	review.AllowsBlockade:    "why.blockade",
	review.MissesPlan:        "why.plan",
	review.GivesGround:       "why.ground",
}

// Why says what is wrong with a move, and what was better.
func Why(w *locale.Words, game *rules.Game, m review.Mistake) string {
	p := game.At(m.Move)
	set, id := p.Rules(), reasons[m.Why]
	if m.Why == review.AllowsMill && m.Turns > 1 {
		id = "why.mill-later"
	} else if m.Why == review.MissesPlan && m.Mill != 0 {
		id = "why.plan-mill"
	}
	return w.Say(id, "Own", w.Colour(set, p.Turn()), "Other", w.Colour(set, p.Turn().Other()),
		"Line", locale.LineName(set.Board(), m.Mill), "Turns", fmt.Sprint(m.Turns)) +
		" " + w.Say("why.better", "Move", locale.Move(set.Board(), m.Better[0]))
}

// Certainty says whether a review can be wrong.
func Certainty(w *locale.Words, verdicts []review.Verdict) string {
	if slices.ContainsFunc(verdicts, func(v review.Verdict) bool { return !v.Exact }) {
		return w.Say("review.estimate")
	}
	return w.Say("review.exact")
}

// Annotate writes a review into the tree of its game: a mark, the reason and the better line for each mistake.
// It adds only what is new, and returns a function that takes its marks and comments out again.
func Annotate(w *locale.Words, root *record.Node, game *rules.Game, verdicts []review.Verdict) (erase func()) {
	var erasers []func()
	add := func(texts *[]string, at int, text string) {
		*texts = slices.Insert(*texts, at, text)
		erasers = append(erasers, func() {
			*texts = slices.DeleteFunc(*texts, func(other string) bool { return other == text })
		})
	}
	remark := func(n *record.Node, text string) {
		if !slices.Contains(n.Comments, text) {
			add(&n.Comments, len(n.Comments), text)
		}
	}
	remark(root, Certainty(w, verdicts))
	mistakes := review.Mistakes(game, verdicts)
	turning, before, moves := review.TurningPoint(mistakes, verdicts), root, 0
	for i, m := range mistakes {
		for ; moves < m.Move; moves++ {
			before = before.Next[0]
		}
		played, text := before.Next[0], Why(w, game, m)
		if i == turning {
			text = w.Say("review.turning-point") + ". " + text
		}
		remark(played, text)
		if !slices.ContainsFunc(played.Marks, func(mark string) bool { return strings.Trim(mark, "!?") == "" }) { // a person's mark stays
			add(&played.Marks, 0, m.Mark())
		}
		const longestLine = 7
		at := before
		for _, move := range m.Better[:min(len(m.Better), longestLine)] {
			at = at.Add(move)
		}
	}
	return func() {
		for _, erase := range erasers {
			erase()
		}
	}
}
