package learn

import (
	"slices"

	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/library/savegame"
	"merels/game/internal/study"
)

// Reviewer reviews the player's games one at a time, and stores the player's mistakes in the progress.
type Reviewer struct {
	Library  *library.Library
	Engine   engine.Engine
	Progress *ProgressFile

	current *reviewJob
	failed  map[string]bool // the files of the games that could not be reviewed
}

type reviewJob struct {
	ReviewedGame
	kept   savegame.Game
	review *study.Review // nil while the game is being read
}

// Update works on the first of the games that has no review. It returns how many games are left, and whether a review
// has just ended.
func (r *Reviewer) Update(games []ReviewedGame) (left int, finished bool) {
	waiting := slices.DeleteFunc(slices.Clone(games), func(g ReviewedGame) bool { return g.Reviewed || r.failed[g.File] })
	switch j := r.current; {
	case len(waiting) == 0:
		r.Stop()
	case j == nil:
		r.start(waiting[0])
	case j.review == nil:
	case j.review.Update():
		mistakes := RecordMistakes(j.kept, j.review.Game, j.review.Mistakes, j.Side)
		mistakes.Moves = j.Moves
		r.Progress.Change(func(p *Progress) { p.Keep(j.ID, mistakes) })
		r.current = nil
		return len(waiting) - 1, true
	case j.review.Failure != nil:
		r.fail(j)
		return len(waiting) - 1, true
	}
	return len(waiting), false
}

func (r *Reviewer) start(g ReviewedGame) {
	j := &reviewJob{ReviewedGame: g}
	r.current = j
	r.Library.Open(g.Entry, func(k library.Kept, err error) {
		switch {
		case r.current != j:
		case err != nil:
			r.fail(j)
		default:
			j.kept, j.review = k.Game, study.NewReview(study.New(k.Game, 0), r.Engine)
		}
	})
}

func (r *Reviewer) fail(j *reviewJob) {
	if r.failed == nil {
		r.failed = map[string]bool{}
	}
	r.failed[j.File], r.current = true, nil
}

// Stop drops the review that is under way.
func (r *Reviewer) Stop() {
	if r.current != nil && r.current.review != nil {
		r.current.review.Cancel()
	}
	r.current = nil
}
