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
	// Assumed says that the tablebase's win has ample time before the quiet limit, but was too long to follow to its end.
	// Such a win is not proven, and must not be shown as certain.
	Assumed bool
}

const (
	// If ampleTurns or more remain before the quiet limit, a win that cannot be proven quickly is assumed. To prove every
	// such win would take longer than solving the game did.
	ampleTurns = 60
	// proofProbes bounds the first search of [Tables.ProbeMoves], which assumes nothing.
	proofProbes = 4_000
	// limitProbes bounds the second search, for the moves that the first has left in doubt.
	limitProbes = 60_000
	// mostTurns is the longest distance that fits a byte. The byte's highest value means that the distance is unknown.
	mostTurns = math.MaxUint8 - 1
)

// ProbeMoves returns the value of each of the moves, which must be legal in the game's last position. Unlike
// [Tables.Probe], it allows for repetition and the quiet limits: a win that cannot be forced before such a draw counts
// as a draw. It fails as Probe does.
func (t *Tables) ProbeMoves(ctx context.Context, game *rules.Game, moves []rules.Move) ([]MoveValue, error) {
	root, twice, values := game.Position(), game.SeenTwice(), make([]MoveValue, len(moves))
	for i, m := range moves {
		next := root.After(m)
		if outcome := next.Outcome(); !outcome.Won() && (outcome.Over() || twice[next.Key()]) {
			continue
		}
		reply, err := t.probeOrLookAhead(next)
		if err != nil {
			return nil, err
		}
		values[i] = MoveValue{Value: -reply, Doubtful: reply != Draw}
	}
	search := func(assumes bool, budget int) error {
		s := limitSearch{
			distanceSearch: distanceSearch{ctx: ctx, tablebase: t, bounds: map[uint64]bounds{}, budget: budget},
			root:           root, twice: twice, assumes: assumes,
		}
		return s.settle(moves, values)
	}
	if err := search(false, proofProbes); err != nil {
		return nil, err
	}
	return values, search(limitsAreAmple(root.Rules()), limitProbes)
}

// limitsAreAmple reports whether every phase of a game starts with [ampleTurns] before the quiet limit.
func limitsAreAmple(set *rules.Set) bool {
	ample := func(option rules.Option) bool {
		limit, _ := strconv.Atoi(set.Value(option)) // Both options are numbers.
		return limit == 0 || limit >= ampleTurns
	}
	return ample(rules.OptionQuiet) && ample(rules.OptionQuietThree)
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
	// assumes lets the search take for granted that ample time is enough.
	assumes bool
}

// settle proves each doubtful value, or turns it into a draw, for as long as the budget lasts. It fails only if a file is
// damaged.
func (s *limitSearch) settle(moves []rules.Move, values []MoveValue) error {
	for i, m := range moves {
		if values[i].Doubtful && s.trusts(s.root.After(m)) {
			values[i].Doubtful, values[i].Assumed = false, s.assumes
		}
	}
	// The moves are deepened together, so that a slow win does not use up the probes that a quick win needs.
	for turns, open := 0, true; open && s.err == nil; turns++ {
		open = false
		for i, m := range moves {
			if !values[i].Doubtful {
				continue
			}
			next := s.root.After(m)
			switch wins := s.within(next, values[i].Value == Loss, turns); {
			case s.err != nil:
			case wins:
				values[i].Doubtful, values[i].Assumed = false, s.assumes
			case turns == turnsLeft(next):
				values[i] = MoveValue{Value: Draw}
			default:
				open = true
			}
		}
	}
	if errors.Is(s.err, ErrDamaged) {
		return s.err
	}
	return nil
}

// laterPhasesAreSafe reports whether a win that outlasts the phase of a position is safe from the quiet limits.
func (s *limitSearch) laterPhasesAreSafe(p rules.Position) bool {
	set := p.Rules()
	unlimited := set.Value(rules.OptionQuiet) == "0" && set.Value(rules.OptionQuietThree) == "0"
	lastPhase := allPlaced(p) && (set.FirstMillWins() || p.Left(rules.First) == 3 && p.Left(rules.Second) == 3)
	return s.assumes || unlimited || lastPhase
}

// onlyDistanceMatters reports whether a won position stays won as long as the next take comes before the quiet limit.
func (s *limitSearch) onlyDistanceMatters(p rules.Position) bool {
	sameMen := func(side rules.Side) bool {
		return p.Left(side) == s.root.Left(side) && p.InHand(side) == s.root.InHand(side)
	}
	return s.laterPhasesAreSafe(p) && (s.twice == nil || !sameMen(rules.First) || !sameMen(rules.Second))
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
	return s.assumes && t.known[sector] == nil && s.onlyDistanceMatters(p) && turnsLeft(p) >= ampleTurns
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
	case s.laterPhasesAreSafe(p):
		return true
	}
	for turns := 0; turns <= turnsLeft(next) && s.err == nil; turns++ {
		if s.within(next, !winnerMoves, turns) {
			return true
		}
	}
	return false
}
