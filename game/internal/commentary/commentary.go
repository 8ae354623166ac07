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

// Annotation is what a review has written into a tree. Its zero value is nothing.
type Annotation struct{ entries []entry }

// entry is a comment or a mark.
type entry struct {
	list *[]string
	text string
	say  func(*locale.Words) string
}

// Erase takes the marks and comments out again.
func (a *Annotation) Erase() {
	for _, e := range a.entries {
		*e.list = slices.DeleteFunc(*e.list, func(text string) bool { return text == e.text })
	}
	a.entries = nil
}

// Reword puts the comments into another language.
func (a *Annotation) Reword(w *locale.Words) {
	for i, e := range a.entries {
		if at := slices.Index(*e.list, e.text); at >= 0 {
			a.entries[i].text = e.say(w)
			(*e.list)[at] = a.entries[i].text
		}
	}
}

// Annotate writes a review into the tree of its game: a mark, the reason and the better line for each mistake.
// It adds only what is new.
func Annotate(w *locale.Words, root *record.Node, game *rules.Game, verdicts []review.Verdict) Annotation {
	var a Annotation
	add := func(list *[]string, at int, say func(*locale.Words) string) {
		if text := say(w); !slices.Contains(*list, text) {
			*list, a.entries = slices.Insert(*list, at, text), append(a.entries, entry{list, text, say})
		}
	}
	add(&root.Comments, len(root.Comments), func(w *locale.Words) string { return Certainty(w, verdicts) })
	mistakes := review.Mistakes(game, verdicts)
	turning, before, moves := review.TurningPoint(mistakes, verdicts), root, 0
	for i, m := range mistakes {
		for ; moves < m.Move; moves++ {
			before = before.Next[0]
		}
		played := before.Next[0]
		add(&played.Comments, len(played.Comments), func(w *locale.Words) string {
			if i == turning {
				return w.Say("review.turning-point") + ". " + Why(w, game, m)
			}
			return Why(w, game, m)
		})
		if !slices.ContainsFunc(played.Marks, func(mark string) bool { return strings.Trim(mark, "!?") == "" }) { // a person's mark stays
			add(&played.Marks, 0, func(*locale.Words) string { return m.Mark() })
		}
		const longestLine = 7
		at := before
		for _, move := range m.Better[:min(len(m.Better), longestLine)] {
			at = at.Add(move)
		}
	}
	return a
}
