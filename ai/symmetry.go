package ai

import (
	"merels/ai/internal/symmetry"
	"merels/game/rules"
)

// Class is equal for two positions exactly when a symmetry of the board maps one to the other: a rotation, a reflection,
// or turning the board inside out. It ignores what the reform option remembers.
func Class(p rules.Position) uint64 {
	least := ^uint64(0)
	for _, m := range symmetry.Of(p.Rules().Board()) {
		least = min(least, uint64(m.Apply(uint32(p.Men(rules.First))))<<rules.MaxPoints|uint64(m.Apply(uint32(p.Men(rules.Second)))))
	}
	return least<<9 | uint64(p.InHand(rules.First))<<5 | uint64(p.InHand(rules.Second))<<1 | uint64(p.Turn())
}
