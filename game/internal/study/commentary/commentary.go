// Package commentary puts ideas, hints and reviews into words, and writes a review into its game.
package commentary

import (
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/record"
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
	case !m.Loses && m.Allows.Kind == idea.None && m.Misses.Kind != idea.None: // what was missed says it all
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

// Praise says that a move was the only good one, and what it does.
func Praise(w *locale.Words, p rules.Position, v review.Verdict) string {
	id := "review.only-draw"
	if v.Fortune > 0.5 {
		id = "review.only-win"
	}
	return strings.TrimSpace(w.Say(id) + " " + Thereby(w, p, idea.Of(p, v.Best)))
}

// IsFind reports whether an only move took some finding: a take or a block does not.
func IsFind(p rules.Position, v review.Verdict) bool {
	return v.Only && v.Best[0].Takes == 0 && idea.Of(p, v.Best[:1]).Kind != idea.Block && !p.After(v.Best[0]).Outcome().Over()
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

// Has reports whether a comment or a mark is the review's.
func (a *Annotation) Has(text string) bool {
	return slices.ContainsFunc(a.entries, func(e entry) bool { return e.text == text })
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

// Annotate writes a review into the tree of its game: a mark, the reason and the better line for each mistake,
// and a mark for each only move that took some finding. It adds only what is new.
func Annotate(w *locale.Words, root *record.Node, game *rules.Game, verdicts []review.Verdict) Annotation {
	var a Annotation
	add := func(list *[]string, at int, say func(*locale.Words) string) {
		if text := say(w); !slices.Contains(*list, text) {
			*list, a.entries = slices.Insert(*list, at, text), append(a.entries, entry{list, text, say})
		}
	}
	add(&root.Comments, len(root.Comments), func(w *locale.Words) string { return Certainty(w, verdicts) })
	mistakes := review.Mistakes(game, verdicts)
	mark := func(n *record.Node, text string) {
		if !slices.ContainsFunc(n.Marks, func(mark string) bool { return strings.Trim(mark, "!?") == "" }) { // a person's mark stays
			add(&n.Marks, 0, func(*locale.Words) string { return text })
		}
	}
	path := []*record.Node{root}
	for i := range game.Len() {
		path = append(path, path[i].Next[0])
		if IsFind(game.At(i), verdicts[i]) {
			mark(path[i+1], "!")
		}
	}
	turning := review.TurningPoint(mistakes, verdicts)
	for i, m := range mistakes {
		before, played := path[m.Move], path[m.Move+1]
		add(&played.Comments, len(played.Comments), func(w *locale.Words) string {
			if i == turning {
				return w.Say("review.turning-point") + ". " + Why(w, game, m)
			}
			return Why(w, game, m)
		})
		mark(played, m.Mark())
		const longestLine = 7
		at := before
		for _, move := range m.Better[:min(len(m.Better), max(longestLine, len(m.Misses.Line)))] {
			at = at.Add(move)
		}
	}
	return a
}
