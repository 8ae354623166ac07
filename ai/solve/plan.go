package solve

import (
	"fmt"
	"slices"
	"sync"

	"merels/game/rules"
)

// sector is the positions with given numbers of men, whichever colour is to move.
type sector struct{ movers, opponents, moverHand, opponentHand int }

func sectorOf(p rules.Position) sector {
	mover, opponent := p.Turn(), p.Turn().Other()
	return sector{p.Men(mover).Count(), p.Men(opponent).Count(), p.InHand(mover), p.InHand(opponent)}
}

func (s sector) flipped() sector { return sector{s.opponents, s.movers, s.opponentHand, s.moverHand} }

func (s sector) String() string {
	return fmt.Sprintf("%d+%d-%d+%d", s.movers, s.moverHand, s.opponents, s.opponentHand)
}

// game is a rule set that can be solved.
type game struct {
	*geometry
	set   *rules.Set // without what makes no difference to a value
	id    string
	tuned *tunedBoard // nil on the general path
}

var geometries sync.Map // by board

func newGame(set *rules.Set) (*game, error) {
	plain, err := set.With("quiet=0,quiet-three=0,first=light")
	if err != nil {
		return nil, err
	}
	if err := solvable(set); err != nil {
		return nil, fmt.Errorf("%s cannot be solved: %w", set, err)
	}
	shared, known := geometries.Load(set.Board())
	if !known {
		shared, _ = geometries.LoadOrStore(set.Board(), newGeometry(set.Board()))
	}
	g := &game{geometry: shared.(*geometry), set: plain, id: identity(set)}
	if tunedScope.Covers(set) {
		g.tuned = newTunedBoard(plain)
	}
	return g, nil
}

func (g *game) shapeOf(s sector) shape { return g.shape(s.movers, s.opponents) }

// position is false for one that cannot come about: its mover's mill would have ended the game.
func (g *game) position(s sector, mover, opponent uint32) (rules.Position, bool) {
	p, err := g.set.Position(rules.Setup{
		Men: [2]rules.Points{rules.Points(mover), rules.Points(opponent)}, Hand: [2]int{s.moverHand, s.opponentHand},
	})
	return p, err == nil
}

func (g *game) slides(s sector) bool { return s.moverHand == 0 || g.set.PlacesAnyTime() }

// group returns a sector and, if men can slide, the one that a slide leads to. They are solved together.
func (g *game) group(s sector) []sector {
	if g.slides(s) && s.flipped() != s {
		return []sector{s, s.flipped()}
	}
	return []sector{s}
}

// children returns the sectors that a placement or a take can lead to, without ending the game by the count of men.
func (g *game) children(s sector) (children []sector) {
	add := func(after sector, hops bool) {
		takes := 0
		if after.opponents >= 3 && !g.set.FirstMillWins() {
			takes = 1
			if g.set.TakesPerMill() {
				takes = after.opponents - 2
			}
		}
		if hops {
			takes++
		}
		for ; takes >= 0 && after.movers >= 0 && after.movers+after.moverHand >= 3; takes, after.movers = takes-1, after.movers-1 {
			if after != s.flipped() {
				children = append(children, after)
			}
		}
	}
	if s.moverHand > 0 {
		add(sector{s.opponents, s.movers + 1, s.opponentHand, s.moverHand - 1}, false)
	}
	if g.slides(s) && s.movers > 0 {
		add(s.flipped(), g.set.Hop() != rules.HopOff)
	}
	return children
}

// plan lists the groups in an order in which each needs only earlier ones: those that the start can lead to,
// or if upTo is not 0, the moving phase with up to that many men a side.
func (g *game) plan(upTo int) (groups [][]sector) {
	seen := map[sector]bool{}
	var visit func(sector)
	visit = func(s sector) {
		if seen[s] {
			return
		}
		group := g.group(s)
		for _, member := range group {
			seen[member] = true
		}
		for _, member := range group {
			for _, child := range g.children(member) {
				visit(child)
			}
		}
		groups = append(groups, group)
	}
	if upTo == 0 {
		visit(sectorOf(g.set.Start()))
	}
	for movers := 3; movers <= min(upTo, g.set.Men()); movers++ {
		for opponents := 3; opponents <= movers; opponents++ {
			visit(sector{movers: movers, opponents: opponents})
		}
	}
	// Every placement and every take lowers this count, so the endgames come first.
	material := func(s sector) int { return 100*(s.moverHand+s.opponentHand) + s.movers + s.opponents }
	slices.SortStableFunc(groups, func(a, b []sector) int { return material(a[0]) - material(b[0]) })
	return groups
}

// effort guesses a group's time, in nanoseconds of one core.
func (g *game) effort(group []sector) (effort int64) {
	for _, s := range group {
		perPosition := int64(28)
		if g.tuned == nil {
			perPosition = 600
		} else if g.slides(s) {
			perPosition = 85
		}
		effort += perPosition * int64(g.shapeOf(s).size())
	}
	return effort
}
