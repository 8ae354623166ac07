package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"merels/ai/solve/internal/layout"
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
		return 0, fmt.Errorf("there are no tables for %s", t.game.Set)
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

// randomPosition picks a position of a sector, and for each side that has an open mill, one of them or none to ban.
func (g *game) randomPosition(s sector, rng *rand.Rand) (rules.Position, bool) {
	var men [2]uint32
	for side, count := range []int{s.Movers, s.Opponents} {
		for bits.OnesCount32(men[side]) < count {
			men[side] |= 1 << rng.IntN(g.Points) &^ men[1-side]
		}
	}
	p, possible := g.Position(s, men[0], men[1])
	if layouts := g.BansOf(s); possible && layouts != nil {
		var bans [2]layout.Ban
		for side, mills := range []*layout.OpenMills{layouts.Movers, layouts.Opponents} {
			choices := slices.AppendSeq([]layout.Ban{layout.NoBan}, mills.Among(men[side], g.All^men[0]^men[1]).All())
			bans[side] = choices[rng.IntN(len(choices))]
		}
		p = g.WithBans(p, bans[0], bans[1])
	}
	return p, possible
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
