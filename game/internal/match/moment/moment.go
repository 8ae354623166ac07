// Package moment describes a position as a player sees it: with its last move, and with any move that is half made. It
// also checks a player's step, and explains why a step is refused.
package moment

import (
	"slices"

	"merels/game/rules"
)

// Moment is the state of a game at one ply, with what the screen and the narration need to know about it.
type Moment struct {
	Moves    int            // plies so far
	Position rules.Position // the position after those plies
	// Turn is a half-made move that still owes a take, or nil. Takeable holds the men that the move may take.
	Turn     *rules.Turn
	Takeable rules.Points
	Men      [2]rules.Points // includes the effect of Turn, as does Hand
	Hand     [2]int
	Took     [2]int  // the men that each side has taken since the game's first position
	Last     *Report // nil at the start
	Outcome  rules.Outcome
	Repeated bool // One more repetition of the position would draw the game.
	// FirstWithoutHand is true on the mover's first turn after placing, and FirstWithThree on their first turn with
	// three men that are free to move.
	FirstWithoutHand, FirstWithThree bool
}

// Kind is the way in which a man reached its point.
type Kind uint8

// The kinds of move.
const (
	Placement Kind = iota
	Slide
	Flight
	Hop
)

// Report describes a move, or the part of a move that has been made.
type Report struct {
	rules.Move
	Side   rules.Side
	Kind   Kind
	First  bool // This is the game's first move of this kind.
	Jumped rules.Points
	Mills  []rules.Points
	Scores bool // The move's mill counts. Under reform=other-line, some mills do not.
	Owed   int  // the most takes that may still follow
	Unpaid bool // A mill has earned a take, but no man can be taken.
}

// Live returns the latest moment of a game. The turn is a half-made move that still owes a take, or nil.
func Live(game *rules.Game, turn *rules.Turn) Moment {
	now := at(game, game.Len(), turn)
	now.Outcome, now.Repeated = game.Outcome(), game.Occurrences() == 2
	return now
}

// Past returns the moment after the given number of plies.
func Past(game *rules.Game, moves int) Moment { return at(game, moves, nil) }

func at(game *rules.Game, moves int, turn *rules.Turn) Moment {
	p := game.At(moves)
	now, shown := Moment{Moves: moves, Position: p, Turn: turn}, p
	switch {
	case turn != nil:
		now.Takeable, now.Last, shown = turn.Takeable(), report(game, moves, turn.Move()), p.After(turn.Move())
	case moves > 0:
		now.Last = report(game, moves-1, game.Move(moves-1))
	}
	now.FirstWithThree = movesWithThree(p) && (moves < 2 || !movesWithThree(game.At(moves-2)))
	now.FirstWithoutHand = p.InHand(p.Turn()) == 0 && moves >= 2 && game.At(moves-2).InHand(p.Turn()) > 0
	for side := range now.Men {
		now.Men[side], now.Hand[side] = shown.Men(rules.Side(side)), shown.InHand(rules.Side(side))
		other := rules.Side(side).Other()
		now.Took[side] = game.At(0).Left(other) - shown.Left(other)
	}
	return now
}

func movesWithThree(p rules.Position) bool {
	mover := p.Turn()
	return p.Left(mover) == 3 && p.Men(mover) != 0 && (p.InHand(mover) == 0 || p.Rules().PlacesAnyTime())
}

func report(game *rules.Game, moves int, move rules.Move) *Report {
	p := game.At(moves)
	r := &Report{Move: move, Side: p.Turn(), Kind: kindOf(p, move), First: true, Jumped: p.Jumped(move)}
	r.Mills = p.Rules().Board().MillsAt(p.After(move).Men(r.Side), move.To)
	if turn, err := p.Begin(move); err == nil {
		r.Scores = turn.Scores()
		for _, whole := range turn.Completions() {
			r.Owed = max(r.Owed, (whole.Takes &^ move.Takes).Count())
		}
		// The move offers its own man as a probe: only a turn with a take left over checks whose man it is.
		_, err = turn.Take(move.To)
		r.Unpaid = turn.Done() && violation(err) == rules.NotOpponentsMan
	}
	for i := 0; i < moves && r.First; i++ {
		r.First = kindOf(game.At(i), game.Move(i)) != r.Kind
	}
	return r
}

func kindOf(p rules.Position, move rules.Move) Kind {
	switch {
	case move.From == rules.Hand:
		return Placement
	case p.Jumped(move) != 0:
		return Hop
	case p.Rules().Board().Adjacent(move.From.Set()).Has(move.To):
		return Slide
	}
	return Flight
}

// Rules returns the rule set in play.
func (m Moment) Rules() *rules.Set { return m.Position.Rules() }

// Taken returns how many of a side's men are out of play, including any that a set-up position left out.
func (m Moment) Taken(side rules.Side) int {
	return m.Position.Rules().Men() - m.Men[side].Count() - m.Hand[side]
}

// Barred returns the move, if there is one, that the reform option forbids for this turn.
func (m Moment) Barred() (rules.Move, bool) {
	p := m.Position
	if m.Takeable != 0 || m.Outcome.Over() || p.Rules().Reform() == rules.ReformFree {
		return rules.Move{}, false
	}
	closers := p.Rules().Board().Closers(p.Men(p.Turn())) & p.Empty()
	for from := range p.Men(p.Turn()).All() {
		for to := range (closers &^ p.Targets(from)).All() {
			_, err := p.Begin(rules.Move{From: from, To: to})
			if rule := violation(err); rule == rules.MillTooSoon || rule == rules.MillSeesaw {
				return rules.Move{From: from, To: to}, true
			}
		}
	}
	return rules.Move{}, false
}

// MustHop reports whether the mover has nothing but hops.
func (m Moment) MustHop() bool {
	p := m.Position
	if p.Rules().Hop() == rules.HopOff {
		return false
	}
	moves := p.AppendMoves(nil)
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(move rules.Move) bool { return p.Jumped(move) == 0 })
}

// QuietLeft returns the number of plies left before the quiet limit draws the game, and whether the draw is near enough
// to mention.
func (m Moment) QuietLeft() (plies int, near bool) {
	p := m.Position
	plies = p.QuietLimit() - p.Quiet()
	return plies, p.Quiet() > 0 && plies > 0 && plies <= 10 && m.Takeable == 0
}
