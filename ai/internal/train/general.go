package main

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"

	"golang.org/x/sync/errgroup"

	"merels/ai/internal/eval"
	"merels/ai/internal/search"
	"merels/game/rules"
)

type generalCommand struct {
	Rounds int    `help:"How often to play and fit again." default:"4"`
	Games  int    `help:"How many games each family plays in a round." default:"900"`
	Seed   uint64 `default:"1"`
	Out    string `default:"ai/internal/eval/weights.tsv"`
}

// firstGuess is where the weights start, and where those of rare features stay.
func firstGuess() (w eval.Weights) {
	for stage := range w {
		for side := range w[stage] {
			w[stage][side] = [eval.Features]int32{
				eval.Men: 100, eval.FreePoints: 7, eval.NoRoom: -35, eval.LittleRoom: -10, eval.MenInMills: 4, eval.OpenPairs: 5,
				eval.Threat: [...]int32{70, 8}[side], eval.TwoThreats: [...]int32{10, 45}[side], eval.RunningMill: 40,
				eval.Hop: [...]int32{60, 8}[side], eval.TwoHops: 20,
			}
			if eval.Stage(stage) == eval.Flying { // three that fly hold their own against up to six
				copy(w[stage][side][eval.ThreeMen:], []int32{220, 130, 50, 0})
			}
		}
	}
	return w
}

func (c generalCommand) Run() error {
	var all [len(eval.Families)]eval.Weights
	var families errgroup.Group
	families.SetLimit(runtime.NumCPU())
	for i, name := range eval.Families {
		families.Go(func() error {
			set, err := rules.Parse(name + ",quiet=40")
			if err != nil {
				return err
			}
			t := tuner{set: set, dice: rand.New(rand.NewPCG(c.Seed, uint64(i))), weights: firstGuess(), searcher: search.New(1 << 16)}
			for round := range c.Rounds {
				for range c.Games {
					t.play()
				}
				t.fit(t.lessons[len(t.lessons)*round/(2*round+2):]) // the oldest games were played worst
				fmt.Fprintf(os.Stderr, "%s, round %d: %d positions\n", name, round+1, len(t.lessons))
			}
			all[i] = t.weights
			return nil
		})
	}
	var file bytes.Buffer
	if err := families.Wait(); err != nil {
		return err
	} else if err := eval.WriteWeights(&file, &all); err != nil {
		return err
	}
	return os.WriteFile(c.Out, file.Bytes(), 0o644)
}

// tuner fits one family's weights to the course of games that they play against themselves.
type tuner struct {
	set      *rules.Set
	dice     *rand.Rand
	searcher *search.Searcher
	weights  eval.Weights
	lessons  []lesson
}

// lesson is a position, and the share of the point that its mover went on to get.
type lesson struct {
	stage  eval.Stage
	counts eval.Counts
	share  float64
}

const (
	// scorePerOdds is the score that multiplies the odds of winning by e.
	scorePerOdds = 80
	// hindsight is how much of a position's share comes from the next turn's, and not from its own search.
	hindsight = 0.85
)

func (t *tuner) play() {
	game, judge, counter := rules.NewGame(t.set.Start()), t.weights.Judge(t.set), eval.NewCounter(t.set)
	t.searcher.Clear()
	var lessons []lesson
	var blundered []bool
	for random := 2 + t.dice.IntN(5); !game.Outcome().Over(); {
		p, task := game.Position(), search.Task{Game: game, Evaluate: judge, Depth: search.MaxDepth, Nodes: 1000}
		for _, m := range p.AppendMoves(nil) {
			task.Candidates = append(task.Candidates, search.Candidate{Move: m, Bias: t.dice.IntN(8)})
		}
		best := t.searcher.Run(context.Background(), task).Lines[0]
		l := lesson{share: sigmoid(float64(best.Score) / scorePerOdds)}
		l.stage = counter.Count(&p, &l.counts)
		// A search judges the results of bad moves too, so the games must have some.
		m, blunder := best.Moves[0], game.Len() < random || t.dice.IntN(16) == 0
		if blunder {
			m = task.Candidates[t.dice.IntN(len(task.Candidates))].Move
		}
		lessons, blundered = append(lessons, l), append(blundered, blunder)
		if game.Play(m) != nil {
			return
		}
	}
	share := 0.5 // of the last mover
	if game.Outcome().Won() {
		share = 1
	}
	for i := len(lessons) - 1; i >= 0; i-- {
		if !blundered[i] {
			lessons[i].share += hindsight * (share - lessons[i].share)
		}
		share = 1 - lessons[i].share
	}
	t.lessons = append(t.lessons, lessons...)
}

// fit is logistic regression by Adagrad, with a pull toward the first guess.
func (t *tuner) fit(lessons []lesson) {
	const batch, steps, rate, pull = 256, 12_000, 12, 1e-4
	type grid = [eval.Stages][2][eval.Features]float64
	var weights, squares grid
	each := func(visit func(stage, side, f int)) {
		for i := range int(eval.Stages * 2 * eval.Stage(eval.Features)) {
			visit(i/int(2*eval.Features), i/int(eval.Features)%2, i%int(eval.Features))
		}
	}
	guess := firstGuess()
	each(func(s, side, f int) { weights[s][side][f] = float64(t.weights[s][side][f]) })
	for range steps {
		var gradients grid
		for range batch {
			l, score := &lessons[t.dice.IntN(len(lessons))], 0.0
			w, g := &weights[l.stage], &gradients[l.stage]
			for f := range eval.Features {
				score += w[0][f]*float64(l.counts[0][f]) - w[1][f]*float64(l.counts[1][f])
			}
			miss := sigmoid(score/scorePerOdds) - l.share
			for f := range eval.Features {
				g[0][f] += miss * float64(l.counts[0][f])
				g[1][f] -= miss * float64(l.counts[1][f])
			}
		}
		each(func(s, side, f int) {
			gradient := gradients[s][side][f] + pull*(weights[s][side][f]-float64(guess[s][side][f]))
			squares[s][side][f] += gradient * gradient
			weights[s][side][f] -= rate * gradient / math.Sqrt(squares[s][side][f]+1)
		})
	}
	each(func(s, side, f int) { t.weights[s][side][f] = int32(math.Round(weights[s][side][f])) })
	keepMenWorthTaking(&t.weights)
}

// keepMenWorthTaking lowers the worth of few men where the games, mostly drawn, have made it as high as that of
// more. Three men are left alone: they may fly, and then they really can be worth more than four.
func keepMenWorthTaking(w *eval.Weights) {
	const least = 30
	for stage := range w {
		for side := range w[stage] {
			row, above := &w[stage][side], int32(0)
			for f := eval.SixMen; f > eval.ThreeMen; f-- {
				row[f] = min(row[f], above+row[eval.Men]-least)
				above = row[f]
			}
		}
	}
}
