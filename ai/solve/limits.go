package solve

import (
	"context"
	"errors"
	"math"
	"strconv"

	"merels/ai/solve/internal/layout"
	"merels/game/rules"
)

// MoveValue is what a move leads to in a game, for the player who makes it.
type MoveValue struct {
	Value Value
	// Doubtful says that the tablebase's win, for either side, may be too slow for the quiet limit or may need a third
	// repetition of a position. Finding out would have taken too long.
	Doubtful bool
}

const (
	// If ampleTurns or more remain before the quiet limit, a win is taken on trust, unless its distance is already known.
	// To prove every such win would take longer than solving the game did.
	ampleTurns = 60
	// limitProbes bounds the search of one call of [Tables.ProbeMoves].
	limitProbes = 60_000
	// mostTurns is the longest distance that fits a byte. The byte's highest value means that the distance is unknown.
	mostTurns = math.MaxUint8 - 1
)

// ProbeMoves returns the value of each of the moves, which must be legal in the game's last position. Unlike
// [Tables.Probe], it allows for repetition and the quiet limits: a win that cannot be forced before such a draw counts
// as a draw. It fails as Probe does.
func (t *Tables) ProbeMoves(ctx context.Context, game *rules.Game, moves []rules.Move) ([]MoveValue, error) {
	search, values := newLimitSearch(ctx, t, game), make([]MoveValue, len(moves))
	for i, m := range moves {
		next := search.root.After(m)
		if outcome := next.Outcome(); !outcome.Won() && (outcome.Over() || search.twice[next.Key()]) {
			continue
		}
		reply, err := t.probeOrLookAhead(next)
		if err != nil {
			return nil, err
		}
		values[i] = MoveValue{Value: -reply, Doubtful: reply != Draw && !search.trusts(next)}
	}
	// The moves are deepened together, so that a slow win does not use up the probes that a quick win needs.
	for turns, open := 0, true; open && search.err == nil; turns++ {
		open = false
		for i, m := range moves {
			if !values[i].Doubtful {
				continue
			}
			next := search.root.After(m)
			switch wins := search.within(next, values[i].Value == Loss, turns); {
			case search.err != nil:
			case wins:
				values[i].Doubtful = false
			case turns == turnsLeft(next):
				values[i] = MoveValue{Value: Draw}
			default:
				open = true
			}
		}
	}
	if errors.Is(search.err, ErrDamaged) {
		return nil, search.err
	}
	return values, nil
}

// probeOrLookAhead returns a position's value, and looks one turn further if the sector is missing. For example, six men
// against four are built in only with the four to move.
func (t *Tables) probeOrLookAhead(p rules.Position) (Value, error) {
	value, err := t.Probe(p)
	if errors.Is(err, ErrUnknown) && allPlaced(p) {
		_, value, err = t.Best(p, p.AppendMoves(nil))
	}
	return value, err
}

func allPlaced(p rules.Position) bool { return p.InHand(rules.First)+p.InHand(rules.Second) == 0 }

// turnsLeft returns how many turns the winner has for the next take or placement, or for the end of the game.
func turnsLeft(p rules.Position) int {
	if p.QuietLimit() == 0 {
		return mostTurns
	}
	return min(max(p.QuietLimit()-p.Quiet(), 0), mostTurns)
}

// limitSearch proves that a win by the tables can be forced before a draw by the rules. It follows only the winner's
// moves that keep the win. A phase is the play between two takes or placements, and the quiet count starts again with each.
type limitSearch struct {
	distanceSearch
	root rules.Position
	// twice holds the keys of the positions that have occurred twice, and so draw if they occur again.
	twice map[uint64]bool
	// ampleLater is true if every later phase has [ampleTurns].
	ampleLater bool
}

func newLimitSearch(ctx context.Context, t *Tables, game *rules.Game) *limitSearch {
	root := game.Position()
	ample := func(option rules.Option) bool {
		limit, _ := strconv.Atoi(root.Rules().Value(option)) // both options are numbers
		return limit == 0 || limit >= ampleTurns
	}
	return &limitSearch{
		distanceSearch: distanceSearch{ctx: ctx, tablebase: t, bounds: map[uint64]bounds{}, budget: limitProbes},
		root:           root, twice: Repeated(game), ampleLater: ample(rules.OptionQuiet) && ample(rules.OptionQuietThree),
	}
}

// Repeated returns the keys of the positions that have occurred twice in a game and can occur again, or nil.
func Repeated(game *rules.Game) (twice map[uint64]bool) {
	seen := map[uint64]bool{}
	for i := max(game.Len()-game.Position().Quiet(), 0); i <= game.Len(); i++ {
		key := game.At(i).Key()
		if seen[key] {
			if twice == nil {
				twice = map[uint64]bool{}
			}
			twice[key] = true
		}
		seen[key] = true
	}
	return twice
}

// onlyDistanceMatters reports whether a won position stays won as long as the next take comes before the quiet limit.
func (s *limitSearch) onlyDistanceMatters(p rules.Position) bool {
	sameMen := func(side rules.Side) bool {
		return p.Left(side) == s.root.Left(side) && p.InHand(side) == s.root.InHand(side)
	}
	return s.ampleLater && (s.twice == nil || !sameMen(rules.First) || !sameMen(rules.Second))
}

// trusts reports whether the tablebase's win or loss can be accepted without a search. It first works out the sector's
// distances, if that is quick.
func (s *limitSearch) trusts(p rules.Position) bool {
	if p.Outcome().Won() || p.QuietLimit() == 0 && s.onlyDistanceMatters(p) {
		return true
	}
	t, sector := s.tablebase, layout.SectorOf(p)
	if allPlaced(p) && t.known[sector] == nil && t.planned[sector] {
		if group := t.game.Group(sector); t.game.effort(group) <= t.distanceLimits().quickGroup && t.game.positions(group) <= t.mostBytes() {
			_ = t.solveDistances(s.ctx, group) // Without the distances, the search does what it can.
		}
	}
	return t.known[sector] == nil && s.onlyDistanceMatters(p) && turnsLeft(p) >= ampleTurns
}

// within reports whether the winner can end this phase within the given number of turns, and still go on to win.
func (s *limitSearch) within(p rules.Position, winnerMoves bool, turns int) bool {
	if p.Outcome().Won() {
		return true
	}
	if distances := s.tablebase.known[layout.SectorOf(p)]; distances != nil {
		if soonEnough := int(distances[s.tablebase.game.Index(p)]) <= turns; !soonEnough || s.onlyDistanceMatters(p) {
			return soonEnough
		}
	}
	if b := s.visit(p); turns < int(b.least) || turns >= int(b.most) || s.err != nil {
		return turns >= int(b.most)
	}
	// The winner needs one move that wins in time, and the loser needs one move that escapes.
	wins := !winnerMoves
	for _, m := range p.AppendMoves(make([]rules.Move, 0, 32)) {
		if s.winsAfter(p, m, winnerMoves, turns) == winnerMoves {
			wins = winnerMoves
			break
		}
	}
	b := s.visit(p)
	if wins {
		b.most = uint8(turns)
	} else {
		b.least = uint8(turns + 1)
	}
	s.bounds[p.Hash()] = b
	return wins
}

func (s *limitSearch) winsAfter(p rules.Position, m rules.Move, winnerMoves bool, turns int) bool {
	next := p.After(m)
	switch {
	case winnerMoves && s.value(next) != Loss:
		return false
	case m.Quiet():
		return !s.twice[next.Key()] && s.within(next, !winnerMoves, turns-1)
	case s.ampleLater:
		return true
	}
	for turns := 0; turns <= turnsLeft(next) && s.err == nil; turns++ {
		if s.within(next, !winnerMoves, turns) {
			return true
		}
	}
	return false
}
