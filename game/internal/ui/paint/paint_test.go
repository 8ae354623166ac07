package paint_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
)

func TestNothingChangesOutsideTheDamage(t *testing.T) {
	rng, screen := rand.New(rand.NewPCG(1, 1)), paint.Rect{W: 400, H: 400}
	place := func() paint.Vec { return paint.XY(400*rng.Float64(), 400*rng.Float64()) }
	over := func(items []paint.Item, at paint.Vec) []paint.Item {
		return slices.DeleteFunc(slices.Clone(items), func(item paint.Item) bool { return !item.Op.Bounds().Has(at) })
	}
	for range 200 {
		var before []paint.Item
		for range 12 {
			before = append(before, paint.Item{Op: paint.Disc(place(), 60*rng.Float64(), theme.Black), Clip: screen})
		}
		after := append(slices.Clone(before[rng.IntN(2):]), before[rng.IntN(12)])
		i, j := rng.IntN(len(after)), rng.IntN(len(after))
		after[i], after[j] = after[j], after[i]
		damage := paint.Damage(before, after)
		for range 200 {
			at := place()
			if !slices.Equal(over(before, at), over(after, at)) && !slices.ContainsFunc(damage, func(r paint.Rect) bool { return r.Has(at) }) {
				t.Fatalf("%v has changed, outside %v", at, damage)
			}
		}
	}
}
