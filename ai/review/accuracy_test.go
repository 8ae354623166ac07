package review_test

import (
	"flag"
	"testing"
	"time"

	"merels/ai/arena"
	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

var fullTablebase = flag.String("tables", "", "a folder with the whole standard game")

// BenchmarkAgainstTheTables reviews decisive games between levels 4 and 5 with no tablebase, and checks that against one.
func BenchmarkAgainstTheTables(b *testing.B) {
	tablebase, err := solve.Open(rules.Standard(), *fullTablebase)
	if err != nil || *fullTablebase == "" {
		b.Skip("it needs -tables")
	}
	defer tablebase.Close()
	var found, picked, sound, marked int
	var slowest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		game := decisiveGame(b, seed)
		start := time.Now()
		verdicts := make([]review.Verdict, game.Len()+1)
		if err := review.Judge(b.Context(), game, review.Options{}, func(v review.Verdict) { verdicts[v.Moves] = v }); err != nil {
			b.Fatal(err)
		}
		slowest = max(slowest, time.Since(start))
		mistakes, isMarked, deciding := review.Mistakes(game, verdicts), map[int]int{}, -1
		for _, m := range mistakes {
			isMarked[m.Move] = 1
		}
		for i := range game.Len() {
			before, failure := tablebase.Probe(game.At(i))
			after, err := tablebase.Probe(game.At(i + 1))
			if err != nil || failure != nil {
				b.Fatal(err, failure)
			}
			if -after != before {
				deciding = i
			} else {
				sound, marked = sound+1, marked+isMarked[i]
			}
		}
		found += isMarked[deciding]
		if mistakes != nil && mistakes[review.TurningPoint(mistakes, verdicts)].Move == deciding {
			picked++
		}
	}
	b.ReportMetric(100*float64(found)/float64(b.N), "%deciding-marked")
	b.ReportMetric(100*float64(picked)/float64(b.N), "%deciding-is-turning-point")
	b.ReportMetric(100*float64(marked)/float64(sound), "%sound-marked")
	b.ReportMetric(slowest.Seconds(), "s-slowest")
}

func decisiveGame(b *testing.B, seed uint64) (game *rules.Game) {
	m := arena.Match{Rules: rules.Standard(), Pairs: 1000, Opening: 2, Seed: seed}
	m.Players[0], _ = arena.ParsePlayer("4")
	m.Players[1], _ = arena.ParsePlayer("5")
	m.Finished = func(pair [2]*record.Record, _ arena.Score) bool {
		game = pair[seed%2].Game
		return !game.Outcome().Won()
	}
	if _, err := m.Play(b.Context()); err != nil {
		b.Fatal(err)
	}
	return game
}
