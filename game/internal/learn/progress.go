// Package learn is what a learner has done and should do next: their progress, their own mistakes, the guard and the
// course. Its subpackages are the models of lessons, puzzles, endgames and openings.
package learn

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/learn/rating"
)

const (
	version     = 1
	firstRating = rating.FirstForPuzzles
)

// FirstLesson is the id in [Progress.Done] of the lesson that teaches the rules.
const FirstLesson = "first-lesson"

// Progress is the whole file.
type Progress struct {
	Version int `json:"version"`
	// Puzzles has those that have been tried, by their ids, and Attempts counts the attempts at them.
	Puzzles  map[string]PuzzleRecord `json:"puzzles"`
	Attempts int                     `json:"attempts"`
	// Rating rests on so many Rated first attempts.
	Rating int    `json:"rating"`
	Rated  int    `json:"rated"`
	Streak Streak `json:"streak"`
	// Done has the ids of the exercises, the endings' positions and the mistakes that have been got right.
	Done map[string]bool `json:"done"`
	// Reviews has the latest, by the id of the game.
	Reviews map[string]ReviewRecord `json:"reviews"`
}

// PuzzleRecord is how a puzzle has gone.
type PuzzleRecord struct {
	// AtOneGo is settled by the first attempt, for good. Solved is true once any has reached the end unshown.
	AtOneGo bool `json:"atOneGo,omitempty"`
	Solved  bool `json:"solved,omitempty"`
	// Again says that it is to come round.
	Again bool `json:"again,omitempty"`
	// Day and Attempt are those of the latest attempt.
	Day     string `json:"day,omitempty"`
	Attempt int    `json:"attempt,omitempty"`
}

// Streak is a run of days, each with a puzzle solved, up to one.
type Streak struct {
	Day    string `json:"day"`
	Length int    `json:"length"`
}

// ReviewRecord is the player's own mistakes in a game of so many moves.
type ReviewRecord struct {
	When     string          `json:"when"`
	Moves    int             `json:"moves"`
	Mistakes []MistakeRecord `json:"mistakes"`
}

// MistakeRecord is one, in the notation of a record.
type MistakeRecord struct {
	Move  int    `json:"move"` // its index in the game
	Rules string `json:"rules"`
	// FEN and Lead give the position, as in a file of puzzles. Played and Better are lines from there.
	FEN    string `json:"fen"`
	Lead   string `json:"lead"`
	Played string `json:"played"`
	Better string `json:"better"`
	Idea   string `json:"idea"`
}

func empty() Progress {
	return Progress{Version: version, Rating: firstRating, Puzzles: map[string]PuzzleRecord{}, Done: map[string]bool{}, Reviews: map[string]ReviewRecord{}}
}

func day(now time.Time) string { return now.Format(time.DateOnly) }

// Miss notes a wrong move, a hint or a look at the answer.
func (p *Progress) Miss(missed puzzle.Puzzle, now time.Time) {
	r := p.attempt(missed, 0, now)
	r.Again = true
	p.Puzzles[missed.ID] = r
}

// Solve notes an attempt with none of those. A missed puzzle stops coming round only if it was due.
func (p *Progress) Solve(solved puzzle.Puzzle, now time.Time) {
	due := p.IsDue(solved.ID, now)
	r := p.attempt(solved, 1, now)
	r.Again = r.Again && !due
	p.Puzzles[solved.ID] = r
	p.Finish(solved, now)
}

// Finish notes that the player has reached a puzzle's end, in whatever way but by asking for the solution.
func (p *Progress) Finish(finished puzzle.Puzzle, now time.Time) {
	r := p.Puzzles[finished.ID]
	r.Solved = true
	p.Puzzles[finished.ID] = r
	if p.Streak.Day < day(now) {
		p.Streak = Streak{Day: day(now), Length: p.Days(now) + 1}
	}
}

func (p *Progress) attempt(tried puzzle.Puzzle, score float64, now time.Time) PuzzleRecord {
	r, known := p.Puzzles[tried.ID]
	if !known {
		r.AtOneGo = score == 1
		solved := p.ratedAtOneGo()
		p.Rating = rating.AfterPuzzle(p.Rating, solved, p.Rated-solved, rating.Outcome{Against: tried.Rating, Score: score})
		p.Rated++
	}
	p.Attempts++
	r.Day, r.Attempt = day(now), p.Attempts
	return r
}

// ratedAtOneGo counts the rated first attempts that succeeded. A record with no attempt number is from before the rating.
func (p *Progress) ratedAtOneGo() (count int) {
	for _, r := range p.Puzzles {
		if r.AtOneGo && r.Attempt > 0 {
			count++
		}
	}
	return count
}

// Days returns the length of the streak, which is alive until a whole day has been left out.
func (p *Progress) Days(now time.Time) int {
	if p.Streak.Day < day(now.AddDate(0, 0, -1)) {
		return 0
	}
	return p.Streak.Length
}

// IsDue reports whether a missed puzzle has waited long enough: until the next day, or for five others.
func (p *Progress) IsDue(id string, now time.Time) bool {
	const others = 5
	r := p.Puzzles[id]
	return r.Again && (r.Day != day(now) || p.Attempts-r.Attempt >= others)
}

// Recent returns the ids of the puzzles that have been tried, the latest first.
func (p *Progress) Recent() []string {
	return slices.SortedFunc(maps.Keys(p.Puzzles), func(a, b string) int {
		return cmp.Or(cmp.Compare(p.Puzzles[b].Attempt, p.Puzzles[a].Attempt), cmp.Compare(a, b))
	})
}

// CountDone returns how many of some exercises or positions have been got right.
func (p *Progress) CountDone(all []puzzle.Puzzle) (count int) {
	for _, one := range all {
		if p.Done[one.ID] {
			count++
		}
	}
	return count
}

// Next picks one of some puzzles that are not to be passed over: a missed one that is due, or else a new one near the
// player's rating, or else the one that was tried longest ago.
func (p *Progress) Next(among []puzzle.Puzzle, passed map[string]bool, now time.Time) puzzle.Puzzle {
	const spread = 200
	target := p.Rating + p.Attempts*89%spread - spread/2 // so that they are not all alike
	rank := func(candidate puzzle.Puzzle) []int {
		switch r, tried := p.Puzzles[candidate.ID]; {
		case passed[candidate.ID]:
			return []int{3, r.Attempt}
		case !tried:
			return []int{1, max(candidate.Rating-target, target-candidate.Rating)}
		case p.IsDue(candidate.ID, now) && p.Attempts%3 != 1: // after a long break, not only those
			return []int{0, r.Attempt}
		default:
			return []int{2, r.Attempt}
		}
	}
	return slices.MinFunc(among, func(a, b puzzle.Puzzle) int { return slices.Compare(rank(a), rank(b)) })
}

// Keep adds a review, and lets the oldest go.
func (p *Progress) Keep(gameID string, r ReviewRecord) {
	const most = 200
	p.Reviews[gameID] = r
	if len(p.Reviews) > most {
		delete(p.Reviews, slices.MinFunc(slices.Sorted(maps.Keys(p.Reviews)), func(a, b string) int { return cmp.Compare(p.Reviews[a].When, p.Reviews[b].When) }))
	}
}
