package knowledge

import (
	"slices"

	"merels/ai/internal/coverage"
	"merels/ai/internal/data"
	"merels/game/rules"
)

// Game is a preset that has data of its own.
type Game struct {
	Preset string
	// Network is the file of its evaluation, if it has one. Games that share one are its variants, in the order of [Games].
	Network data.File
	// Tables is the file of its book and endgames, or with no network, of its whole tablebase.
	// A network with no tables has learnt by self-play.
	Tables data.File
}

// Games lists them.
var Games = [...]Game{
	{"standard", "standard.gz", "standard.zip"},
	{"navy", "navy.gz", "navy.zip"},
	{"navy-1", "navy.gz", "navy-1.zip"},
	{"wetton", "wetton.gz", "wetton.zip"},
	{"andronicus", "andronicus.gz", "andronicus.zip"},
	{"twelve", "twelve.gz", ""},
	{"morabaraba", "twelve.gz", ""},
	{"eleven", "twelve.gz", ""},
	{"lasker", "lasker.gz", ""},
	{"four", "", "four.zip"},
	{"five", "", "five.zip"},
	{"six", "", "six.zip"},
}

// Rules returns the game's.
func (g Game) Rules() *rules.Set {
	set, err := rules.Parse(g.Preset)
	if err != nil {
		panic("knowledge: " + err.Error())
	}
	return set
}

// Variants returns the games that a network serves.
func Variants(network data.File) []Game {
	return slices.DeleteFunc(slices.Clone(Games[:]), func(g Game) bool { return g.Network != network })
}

// Variant returns the game's number among those of its network, whether or not its tables are in use.
func (g Game) Variant() uint8 {
	return uint8(slices.IndexFunc(Variants(g.Network), func(other Game) bool { return other.Preset == g.Preset }))
}

// changes weighs how much each option changes the play. A game that differs in any other that changes a position's
// value gets no network: one that has seen other hops, or none, plays worse than the general evaluation.
var changes = map[rules.Option]int{
	rules.OptionFly: 12, rules.OptionMen: 4, rules.OptionReform: 3, rules.OptionTake: 2, rules.OptionDouble: 1,
}

// nearest returns the game whose data suits a rule set best, and whether it is that very game.
func nearest(set *rules.Set) (best Game, same bool) {
	least := -1
	for _, g := range Games {
		own := g.Rules()
		if coverage.SameGame(own).Covers(set) {
			return g, true
		}
		if d, near := distance(own, set); near && g.Network != "" && (least < 0 || d < least) {
			best, least = g, d
		}
	}
	return best, false
}

func distance(own, set *rules.Set) (d int, near bool) {
	same := coverage.SameGame(own)
	for _, option := range rules.Options() {
		weight, known := changes[option]
		switch {
		case same.Allows(set, option):
		case !known:
			return 0, false
		default:
			d += weight
		}
	}
	// A network has seen no more men than its own, and placing goes differently with far fewer.
	fewer := own.Men() - set.Men()
	return d, fewer >= 0 && fewer <= 1
}
