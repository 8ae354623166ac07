package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"merels/game/record"
	"merels/game/rules"
)

// Check compares a sample of positions, spread evenly over the sectors that are there, with the best that one
// move of package rules leads to. It returns how many sectors there were, or the first disagreement.
func (t *Tables) Check(ctx context.Context, samples int, seed uint64) (sectors int, err error) {
	var present []sector
	for s := range t.planned {
		if t.store.has(s) {
			present = append(present, s)
		}
	}
	if len(present) == 0 {
		return 0, fmt.Errorf("there are no tables for %s", t.game.set)
	}
	slices.SortFunc(present, func(a, b sector) int { return strings.Compare(a.String(), b.String()) })
	rng := rand.New(rand.NewPCG(seed, 0))
	for i := 0; i < samples && err == nil; {
		if p, possible := t.game.randomPosition(present[int(int64(i)*int64(len(present))/int64(samples))], rng); possible {
			err = cmp.Or(ctx.Err(), t.checkOne(p))
			i++
		}
	}
	return len(present), err
}

// randomPosition picks a position of a sector.
func (g *game) randomPosition(s sector, rng *rand.Rand) (rules.Position, bool) {
	var men [2]uint32
	for side, count := range []int{s.movers, s.opponents} {
		for bits.OnesCount32(men[side]) < count {
			men[side] |= 1 << rng.IntN(g.points) &^ men[1-side]
		}
	}
	return g.position(s, men[0], men[1])
}

func (t *Tables) checkOne(p rules.Position) error {
	_, best, err := t.Best(p, p.AppendMoves(nil))
	if err != nil {
		return err
	} else if p.Outcome().Reason == rules.FullBoard {
		best = Draw
	}
	value, err := t.Probe(p)
	if err == nil && value != best {
		return fmt.Errorf("the tables say %s of %s, but its best move gives %s", value, record.FormatFEN(p), best)
	}
	return err
}
