package locale

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai/review"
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
func (w *Words) Why(game *rules.Game, m review.Mistake) string {
	p := game.At(m.Move)
	set, id := p.Rules(), reasons[m.Why]
	if m.Why == review.AllowsMill && m.Turns > 1 {
		id = "why.mill-later"
	} else if m.Why == review.MissesPlan && m.Mill != 0 {
		id = "why.plan-mill"
	}
	return w.Say(id, "Own", w.Colour(set, p.Turn()), "Other", w.Colour(set, p.Turn().Other()),
		"Line", lineName(set.Board(), m.Mill), "Turns", fmt.Sprint(m.Turns)) +
		" " + w.Say("why.better", "Move", Move(set.Board(), m.Better[0]))
}

// Certainty says whether a review can be wrong.
func (w *Words) Certainty(verdicts []review.Verdict) string {
	if slices.ContainsFunc(verdicts, func(v review.Verdict) bool { return !v.Exact }) {
		return w.Say("review.estimate")
	}
	return w.Say("review.exact")
}

// Annotate writes a review into the tree of its game: a mark, the reason and the better line for each mistake.
// A second review adds only what is new.
func (w *Words) Annotate(root *record.Node, game *rules.Game, verdicts []review.Verdict) {
	remark := func(n *record.Node, text string) {
		if !slices.Contains(n.Comments, text) {
			n.Comments = append(n.Comments, text)
		}
	}
	remark(root, w.Certainty(verdicts))
	mistakes := review.Mistakes(game, verdicts)
	turning, before, moves := review.TurningPoint(mistakes, verdicts), root, 0
	for i, m := range mistakes {
		for ; moves < m.Move; moves++ {
			before = before.Next[0]
		}
		played, text := before.Next[0], w.Why(game, m)
		if i == turning {
			text = w.Say("review.turning-point") + ". " + text
		}
		remark(played, text)
		if !slices.ContainsFunc(played.Marks, func(mark string) bool { return strings.Trim(mark, "!?") == "" }) { // a person's mark stays
			played.Marks = slices.Insert(played.Marks, 0, m.Mark())
		}
		const longestLine = 7
		at := before
		for _, move := range m.Better[:min(len(m.Better), longestLine)] {
			at = at.Add(move)
		}
	}
}
