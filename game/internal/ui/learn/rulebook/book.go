package rulebook

import (
	"slices"
	"strconv"

	"merels/game/internal/ui/boardview"
	"merels/game/rules"
)

// chapter is one part of the page. Its words are the ids of messages.
type chapter struct {
	heading   string
	sentences []string
	diagram   boardview.Scene
}

// book writes the rules of one rule set. It goes by what can happen in a game, since one option can leave another
// with nothing to do.
type book struct {
	set *rules.Set

	moves  bool // the game can outlast the placing
	slides bool // some man is held to the lines
	flies  bool
	hops   bool
	takes  bool
	// goesOn is whether play continues after a mill, so that one can protect its men and be closed again.
	goesOn bool
	// quiet and quietThree are the limits that can be reached, in plies, or 0.
	quiet, quietThree int
}

func newBook(set *rules.Set) book {
	b, three := book{set: set}, set.Men() == 3
	_, roomToHop := b.hopLine()
	b.moves = !b.fills() || !set.FirstMillWins() || set.PlacesAnyTime()
	b.slides = b.moves && (!three || !set.Flying())
	b.hops = b.slides && roomToHop
	b.takes = b.hops || !set.FirstMillWins()
	b.flies = set.Flying() && (three || b.takes)
	b.goesOn = !three && !set.FirstMillWins()

	// Both are numbers.
	quiet, _ := strconv.Atoi(set.Value(rules.OptionQuiet))
	quietThree, _ := strconv.Atoi(set.Value(rules.OptionQuietThree))
	switch sooner := quietThree > 0 && (quiet == 0 || quietThree < quiet); {
	case !b.moves:
	case sooner && three:
		b.quiet = quietThree
	case sooner && b.takes:
		b.quiet, b.quietThree = quiet, quietThree
	default:
		b.quiet = quiet
	}
	return b
}

func (b book) fills() bool { return 2*b.set.Men() == b.set.Board().Points().Count() }

// doubles reports whether a player has the men for two mills at once: four along a long line, and else five.
func (b book) doubles() bool {
	least := 5
	for _, line := range b.set.Board().Lines() {
		if len(line) > 3 {
			least = 4
		}
	}
	return b.set.Men() >= least
}

// told returns the sentence for the value that an option has.
func (b book) told(option rules.Option) string {
	return "rule." + string(option) + "." + b.set.Value(option)
}

// when returns the sentences if a condition holds.
func when(condition bool, sentences ...string) []string {
	if !condition {
		return nil
	}
	return sentences
}

func (b book) chapters() []chapter {
	all := []chapter{{"rule.aim", []string{"rule.mill", b.told(rules.OptionWin)}, b.aimDiagram()}, b.placing()}
	if b.moves {
		all = append(all, b.moving())
	}
	if b.hops {
		all = append(all, b.hopping())
	}
	if b.flies && b.slides {
		all = append(all, chapter{"rule.flying", []string{"rule.fly.on"}, b.flyingDiagram()})
	}
	if !b.set.FirstMillWins() {
		all = append(all, b.taking())
	}
	if b.goesOn {
		all = append(all, chapter{"rule.reforming", []string{b.told(rules.OptionReform)}, b.reformingDiagram()})
	}
	return append(all, b.ending())
}

func (b book) placing() chapter {
	how := b.told(rules.OptionPlace)
	if !b.moves {
		how = "rule.place-only"
	}
	return chapter{"rule.placing", []string{"rule.men", how}, b.placingDiagram()}
}

func (b book) moving() chapter {
	idleHop := b.set.Hop() != rules.HopOff && !b.hops
	if !b.slides {
		return chapter{"rule.moving", append([]string{"rule.move-anywhere"}, when(idleHop, "rule.no-hop-flying")...), b.flyingDiagram()}
	}
	reachesThree := b.takes || b.set.Men() == 3
	sentences := slices.Concat([]string{"rule.slide"}, when(!b.flies && reachesThree, "rule.fly.off"), when(idleHop, "rule.no-hop-here"))
	return chapter{"rule.moving", sentences, b.slidingDiagram()}
}

func (b book) hopping() chapter {
	sentences := slices.Concat(
		[]string{b.told(rules.OptionHop), "rule.hop-details"}, when(b.goesOn, "rule.hop-protected"), when(b.flies, "rule.hop-flying"),
	)
	return chapter{"rule.hopping", sentences, b.hoppingDiagram()}
}

func (b book) taking() chapter {
	sentences := slices.Concat(
		[]string{"rule.take"}, when(!b.goesOn, "rule.take-wins"),
		when(b.goesOn, "rule.protected", b.told(rules.OptionTake)), when(b.doubles(), b.told(rules.OptionDouble)),
	)
	return chapter{"rule.taking", sentences, b.takingDiagram()}
}

func (b book) ending() chapter {
	sentences := slices.Concat(
		when(b.set.FirstMillWins(), "rule.lost-mill"), when(b.takes, "rule.lost-men"), when(b.slides, "rule.lost-blocked"),
		when(b.moves, "rule.drawn"), when(!b.moves, "rule.agreed"), when(b.fills(), "rule.full"),
		when(b.quiet > 0 && b.takes, "rule.quiet"), when(b.quiet > 0 && !b.takes, "rule.quiet-placed"),
		when(b.quietThree > 0, "rule.quiet-three"), when(b.quiet+b.quietThree > 0, "rule.counting"),
	)
	return chapter{"rule.ending", sentences, b.endingDiagram()}
}
