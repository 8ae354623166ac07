package commentary

import (
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/internal/locale"
	"merels/game/rules"
)

// Story says in one sentence how a game was decided, or how it stands. The weapon is the winner's main idea, and last is
// the verdict on the last position. It returns "" for an ending that has no more to it than its name.
func (v Voice) Story(game *rules.Game, you rules.Side, weapon idea.Kind, last review.Verdict) string {
	outcome, lead := game.Outcome(), Lead(game.Position(), last, you)
	switch won := outcome.Winner == you; {
	case !outcome.Over():
		return v.Say("story.open." + Standing(lead))
	case !outcome.Won():
		return ""
	case outcome.Reason == rules.Resignation && !won:
		return v.Say("story.resigned." + Standing(lead))
	case outcome.Reason == rules.Resignation && lead > ahead:
		return v.Say("story.won.resigned")
	case weapon == idea.None:
		return ""
	case game.Position().Rules().FirstMillWins() && weapon != idea.ShutIn && won:
		return v.Say("story.won.first-mill")
	case game.Position().Rules().FirstMillWins() && weapon != idea.ShutIn:
		return v.Say("story.lost.first-mill")
	case won:
		return v.Say("story.won." + weapon.String())
	}
	return v.Say("story.lost." + weapon.String())
}

// ahead is the expectation from which a side counts as ahead.
const ahead = 0.4

// Lead returns a side's expected result in a position, from -1 to 1.
func Lead(p rules.Position, v review.Verdict, side rules.Side) float64 {
	if p.Turn() == side {
		return v.Expectation
	}
	return -v.Expectation
}

// Standing returns the last part of the id of a message about a lead: "ahead", "level" or "behind".
func Standing(lead float64) string {
	switch {
	case lead > ahead:
		return "ahead"
	case lead < -ahead:
		return "behind"
	}
	return "level"
}

// Certainty says whether a review is exact or an estimate.
func Certainty(w *locale.Words, verdicts []review.Verdict) string {
	switch {
	case slices.ContainsFunc(verdicts, func(v review.Verdict) bool { return !v.Exact }):
		return w.Say("review.estimate")
	case slices.ContainsFunc(verdicts, func(v review.Verdict) bool { return !v.Proven() }):
		return w.Say("review.assumed")
	}
	return w.Say("review.exact")
}
