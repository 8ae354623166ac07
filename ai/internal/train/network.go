package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"merels/ai/internal/network"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/rules"
)

type networkCommand struct {
	tablesFlag `embed:""`

	Rounds int    `help:"How long to learn." default:"200"`
	Seed   uint64 `default:"1"`
	Out    string `default:"ai/internal/network/standard.gz"`
}

// In each round, two samplers find positions with the networks as they stand, and then each network learns
// from its replay buffer. The work is divided in the same way on every machine, so a seed gives one result.
const (
	foundPerRound    = 250_000 // by each sampler, for each phase
	batchSize        = 4096
	batchesPerRound  = 512
	replayBufferSize = 24_000_000
)

// learner is a model with the latest positions of its phase.
type learner struct {
	*model
	rng          *rand.Rand
	replayBuffer []sample
}

func (c networkCommand) Run() error {
	tablebase, err := solve.Load(rules.Standard(), os.DirFS(c.Tables))
	if err != nil {
		return err
	}
	networks := new(network.Pair)
	start := time.Now()
	var samplers [2]*sampler
	for i := range samplers {
		samplers[i] = &sampler{tablebase: tablebase, networks: networks, searcher: search.New(1 << 18), rng: rand.New(rand.NewPCG(c.Seed, uint64(i)))}
	}
	var learners [network.Phases]*learner
	for phase := range learners {
		rng := rand.New(rand.NewPCG(c.Seed, uint64(len(samplers)+phase)))
		learners[phase] = &learner{model: newModel(rng), rng: rng}
		learners[phase].quantise(&networks[phase])
	}
	for round := range c.Rounds {
		var sampling errgroup.Group
		for _, e := range samplers {
			sampling.Go(func() error { return e.collect(foundPerRound) })
		}
		if err := sampling.Wait(); err != nil {
			return err
		}
		var learning sync.WaitGroup
		report := fmt.Sprint("round ", round+1)
		for phase, p := range learners {
			a, b := samplers[0], samplers[1]
			report += fmt.Sprintf(", %s %.2f%% wrong", [...]string{"placing", "moving"}[phase], 100*(a.wrongGuesses[phase]+b.wrongGuesses[phase])/(a.lookedUp[phase]+b.lookedUp[phase]))
			learning.Go(func() {
				p.keep(a.found[phase])
				p.keep(b.found[phase])
				p.trainRound(learningRate(float64(round) / float64(c.Rounds)))
				p.quantise(&networks[phase])
			})
		}
		learning.Wait()
		fmt.Fprintln(os.Stderr, report, "after", time.Since(start).Round(time.Second))
	}
	var file bytes.Buffer
	if err := networks.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(c.Out, file.Bytes(), 0o644)
}

// learningRate falls in a straight line, to almost nothing.
func learningRate(done float64) float32 {
	return float32(0.002 * (1 - done))
}

// keep lets new positions push out old ones at random, once the replay buffer is full.
func (p *learner) keep(found []sample) {
	for _, s := range found {
		if len(p.replayBuffer) < replayBufferSize {
			p.replayBuffer = append(p.replayBuffer, s)
		} else {
			p.replayBuffer[p.rng.IntN(replayBufferSize)] = s
		}
	}
}

func (p *learner) trainRound(rate float32) {
	batch := make([]sample, batchSize)
	var byHead [network.Heads][]sample // so that a head's weights stay in the cache
	for range batchesPerRound {
		for i := range batch { // apart from the learning, so that the cache's misses overlap
			batch[i] = p.replayBuffer[p.rng.IntN(len(p.replayBuffer))]
		}
		for _, s := range batch {
			byHead[s.Head()] = append(byHead[s.Head()], s)
		}
		for head, samples := range byHead {
			for _, s := range samples {
				p.accumulate(s.image(p.rng.Uint32()), s.value, p.rng)
			}
			byHead[head] = samples[:0]
		}
		p.applyGradients(rate)
	}
}
