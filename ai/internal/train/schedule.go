package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"merels/ai/internal/network"
	"merels/ai/internal/symmetry"
	"merels/game/rules"
)

// schedule is how a network is trained. In each round, two collectors find positions with the networks as they stand,
// and then each network learns from its replay buffer. The work is divided in the same way on every machine, so a seed
// gives one result.
type schedule struct {
	rounds       int
	rate         float64
	found        int // in a round, by each collector, for each phase
	batches      int // in a round
	replayBuffer int
	loss         lossFunction
}

const batchSize = 4096

// lossFunction returns the loss of an output, and its gradient.
type lossFunction func(output float64, label float32) (loss, gradient float64)

// sample is a position with its label: a value, or an expected result, from -1 to 1.
type sample struct {
	network.Input
	label float32
}

// harvest is what a collector has found in a round.
type harvest struct {
	found [network.Phases][]sample
	// errors sums how wrong the networks were, over so many positions.
	errors, lookedUp [network.Phases]float64
}

func (h *harvest) reset() {
	*h = harvest{found: [network.Phases][]sample{h.found[0][:0], h.found[1][:0]}}
}

type collector interface {
	// collect gathers at least so many positions of each phase.
	collect(count int) (*harvest, error)
}

func (s schedule) train(flags networkFlags, sets []*rules.Set, newCollector func(*network.Pair, *rand.Rand) collector) error {
	from, err := flags.start()
	if err != nil {
		return err
	}
	networks, start := network.New(network.LayoutFor(sets...)), time.Now()
	var collectors [2]collector
	for i := range collectors {
		collectors[i] = newCollector(networks, rand.New(rand.NewPCG(flags.Seed, uint64(i))))
	}
	var learners [network.Phases]*learner
	for phase := range learners {
		rng := rand.New(rand.NewPCG(flags.Seed, uint64(len(collectors)+phase)))
		learners[phase] = &learner{model: newModel(networks.Layout, s.loss, rng), schedule: s, rng: rng}
		if from != nil {
			learners[phase].startFrom(&from.Phases[phase], from.Layout)
		}
		learners[phase].quantise(&networks.Phases[phase])
	}
	for round := range s.rounds {
		var sampling errgroup.Group
		var harvests [len(collectors)]*harvest
		for i, c := range collectors {
			sampling.Go(func() (err error) {
				harvests[i], err = c.collect(s.found)
				return err
			})
		}
		if err := sampling.Wait(); err != nil {
			return err
		}
		var learning sync.WaitGroup
		report := fmt.Sprint("round ", round+1)
		for phase, p := range learners {
			a, b := harvests[0], harvests[1]
			report += fmt.Sprintf(", %s %.2f%% wrong", [...]string{"placing", "moving"}[phase], 100*(a.errors[phase]+b.errors[phase])/(a.lookedUp[phase]+b.lookedUp[phase]))
			learning.Go(func() {
				p.keep(a.found[phase])
				p.keep(b.found[phase])
				p.trainRound(float32(s.rate * (1 - float64(round)/float64(s.rounds)))) // it falls to almost nothing
				p.quantise(&networks.Phases[phase])
			})
		}
		learning.Wait()
		fmt.Fprintln(os.Stderr, report, "after", time.Since(start).Round(time.Second))
	}
	return flags.write(networks)
}

// learner is a model with the latest positions of its phase.
type learner struct {
	*model
	schedule schedule
	rng      *rand.Rand
	samples  []sample
}

// keep lets new positions push out old ones at random, once the replay buffer is full.
func (p *learner) keep(found []sample) {
	for _, s := range found {
		if len(p.samples) < p.schedule.replayBuffer {
			p.samples = append(p.samples, s)
		} else {
			p.samples[p.rng.IntN(len(p.samples))] = s
		}
	}
}

func (p *learner) trainRound(rate float32) {
	batch := make([]sample, batchSize)
	var byHead [network.Heads][]sample // so that a head's weights stay in the cache
	for range p.schedule.batches {
		for i := range batch { // apart from the learning, so that the cache's misses overlap
			batch[i] = p.samples[p.rng.IntN(len(p.samples))]
		}
		for _, s := range batch {
			byHead[s.Head()] = append(byHead[s.Head()], s)
		}
		for head, samples := range byHead {
			for _, s := range samples {
				p.accumulate(s.image(p.rng.Uint32()), s.label, p.rng)
			}
			byHead[head] = samples[:0]
		}
		p.applyGradients(rate)
	}
}

// trainingOrder numbers the board's symmetries as the built-in networks drew them, so that a seed gives one again.
var trainingOrder = [...]int{0, 3, 5, 7, 9, 10, 12, 14, 8, 11, 13, 15, 1, 2, 4, 6}

// symmetries are those of boards 24 and 24x alike.
var symmetries = symmetry.Of(rules.Standard().Board())

// image returns the position under the symmetry that a random number picks.
func (s sample) image(random uint32) network.Input {
	m := symmetries[trainingOrder[random%uint32(len(trainingOrder))]]
	for side, men := range s.Men {
		s.Men[side] = rules.Points(m.Apply(uint32(men)))
		if ban := s.Bans[side]; ban != 0 {
			s.Bans[side] = uint8(rules.Points(m.Apply(1<<(ban-1))).First()) + 1
		}
	}
	return s.Input
}
