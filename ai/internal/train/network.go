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

// In each round, two explorers find positions with the networks as they stand, and then each network learns
// from its pool. The work is divided in the same way on every machine, so a seed gives one result.
const (
	foundPerRound   = 250_000 // by each explorer, for each phase
	batchSize       = 4096
	batchesPerRound = 512
	poolSize        = 24_000_000
)

// pupil is a model with the latest positions of its phase.
type pupil struct {
	*model
	dice *rand.Rand
	pool []sample
}

func (c networkCommand) Run() error {
	tables, err := solve.Load(rules.Standard(), os.DirFS(c.Tables))
	if err != nil {
		return err
	}
	networks, start := new(network.Pair), time.Now()
	var explorers [2]*explorer
	for i := range explorers {
		explorers[i] = &explorer{tables: tables, networks: networks, searcher: search.New(1 << 18), dice: rand.New(rand.NewPCG(c.Seed, uint64(i)))}
	}
	var pupils [network.Phases]*pupil
	for phase := range pupils {
		dice := rand.New(rand.NewPCG(c.Seed, uint64(len(explorers)+phase)))
		pupils[phase] = &pupil{model: newModel(dice), dice: dice}
		pupils[phase].quantise(&networks[phase])
	}
	for round := range c.Rounds {
		var exploring errgroup.Group
		for _, e := range explorers {
			exploring.Go(func() error { return e.explore(foundPerRound) })
		}
		if err := exploring.Wait(); err != nil {
			return err
		}
		var learning sync.WaitGroup
		report := fmt.Sprint("round ", round+1)
		for phase, p := range pupils {
			a, b := explorers[0], explorers[1]
			report += fmt.Sprintf(", %s %.2f%% wrong", [...]string{"placing", "moving"}[phase], 100*(a.errors[phase]+b.errors[phase])/(a.lookedUp[phase]+b.lookedUp[phase]))
			learning.Go(func() {
				p.keep(a.found[phase])
				p.keep(b.found[phase])
				p.study(learningRate(float64(round) / float64(c.Rounds)))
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

// keep lets new positions push out old ones at random, once the pool is full.
func (p *pupil) keep(found []sample) {
	for _, s := range found {
		if len(p.pool) < poolSize {
			p.pool = append(p.pool, s)
		} else {
			p.pool[p.dice.IntN(poolSize)] = s
		}
	}
}

func (p *pupil) study(rate float32) {
	batch := make([]sample, batchSize)
	var byHead [network.Heads][]sample // so that a head's weights stay in the cache
	for range batchesPerRound {
		for i := range batch { // apart from the learning, so that the cache's misses overlap
			batch[i] = p.pool[p.dice.IntN(len(p.pool))]
		}
		for _, s := range batch {
			byHead[s.Head()] = append(byHead[s.Head()], s)
		}
		for head, samples := range byHead {
			for _, s := range samples {
				p.learn(s.image(p.dice.Uint32()), s.value, p.dice)
			}
			byHead[head] = samples[:0]
		}
		p.adjust(rate)
	}
}
