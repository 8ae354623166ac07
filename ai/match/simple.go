package match

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"merels/game/rules"
)

// simpleton is a yardstick that does not search.
type simpleton struct {
	choose func(rules.Position, *rand.Rand) rules.Move
	dice   *rand.Rand
}

func (s *simpleton) newGame(_ context.Context, _ *rules.Set, seed uint64) error {
	s.dice = rand.New(rand.NewPCG(seed, 0))
	return nil
}

func (s *simpleton) move(_ context.Context, game *rules.Game, _ *[2]time.Duration) (rules.Move, error) {
	return s.choose(game.Position(), s.dice), nil
}

func (*simpleton) leave() {}

// chance gives every step the same odds, however many takes it has to choose from.
func chance(p rules.Position, dice *rand.Rand) rules.Move {
	moves := p.AppendMoves(nil)
	sameStep := func(a, b rules.Move) bool { return a.From == b.From && a.To == b.To }
	step := pick(slices.CompactFunc(slices.Clone(moves), sameStep), dice)
	return pick(slices.DeleteFunc(moves, func(m rules.Move) bool { return !sameStep(m, step) }), dice)
}

// novice closes a mill when it can, else blocks one, else moves at random.
func novice(p rules.Position, dice *rand.Rand) rules.Move {
	lines := p.Rules().Board().Closers(p.Men(p.Turn().Other()))
	var closing, blocking []rules.Move
	for _, m := range p.AppendMoves(nil) {
		if m.Takes != 0 || p.After(m).Outcome().Reason == rules.FirstMill {
			closing = append(closing, m)
		} else if lines.Has(m.To) {
			blocking = append(blocking, m)
		}
	}
	switch {
	case closing != nil:
		return pick(closing, dice)
	case blocking != nil:
		return pick(blocking, dice)
	}
	return chance(p, dice)
}

func pick(moves []rules.Move, dice *rand.Rand) rules.Move { return moves[dice.IntN(len(moves))] }
