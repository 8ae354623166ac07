package rules

import (
	"math"
	"math/bits"
	"slices"
)

// Move is a whole turn: one placement, slide, flight or hop, with every man that it takes.
type Move struct {
	From, To Point // From is [Hand] for a placement
	Takes    Points
}

// Quiet reports whether the move neither places nor takes a man, and so counts toward a quiet limit.
func (m Move) Quiet() bool { return m.From != Hand && m.Takes == 0 }

// AppendMoves appends the legal moves, and allocates only if they do not fit. A position that is won or lost has no
// moves. Repetition and the quiet limits are not considered.
func (p Position) AppendMoves(moves []Move) []Move {
	if p.loss() != Playing {
		return moves
	}
	own := p.Men(p.turn)
	closers := p.set.board.Closers(own)
	if p.InHand(p.turn) > 0 {
		moves = p.appendSteps(moves, Hand, p.Empty(), closers)
	}
	if !p.mayMove(p.turn) {
		return moves
	}
	for from := range own.All() {
		open, hops := p.reach(from)
		moves = p.appendSteps(moves, from, open|hops, closers|hops)
	}
	return moves
}

// appendSteps appends the moves from one point to each of the ends. Only the eventful ends can take a man or be barred,
// so the others skip those checks.
func (p Position) appendSteps(moves []Move, from Point, ends, eventful Points) []Move {
	for to := range ends.All() {
		if !eventful.Has(to) {
			moves = append(moves, Move{From: from, To: to})
		} else if !p.barred(from, to) {
			moves = p.begin(from, to).appendCompletions(moves, len(moves))
		}
	}
	return moves
}

// appendCompletions appends each way to finish the turn that moves[since:] does not hold yet.
func (t Turn) appendCompletions(moves []Move, since int) []Move {
	takeable := t.Takeable()
	if takeable == 0 && !slices.Contains(moves[since:], t.move) {
		return append(moves, t.move)
	}
	for man := range takeable.All() {
		moves = t.take(man).appendCompletions(moves, since)
	}
	return moves
}

// reach returns where one of the mover's men can slide or fly to, and where it can hop to.
func (p Position) reach(from Point) (open, hops Points) {
	board, empty := p.set.board, p.Empty()
	if p.Flies(p.turn) {
		return empty, 0
	}
	if p.set.opts.hop != hopOff {
		takeable := p.set.takeable(p.Men(p.turn.Other()))
		for _, h := range board.hops[from] {
			if takeable.Has(h.over) {
				hops |= h.to.Set() & empty
			}
		}
		if p.set.opts.hop == hopNoCorner {
			hops &^= board.corners
		}
	}
	return board.adjacent[from] & empty, hops
}

// Targets returns the points to which the mover may bring a man from a point or from [Hand].
func (p Position) Targets(from Point) Points {
	switch {
	case p.loss() != Playing:
		return 0
	case from == Hand && p.InHand(p.turn) > 0:
		return p.Empty()
	case !p.Men(p.turn).Has(from) || !p.mayMove(p.turn):
		return 0
	}
	open, hops := p.reach(from)
	targets := open | hops
	if to := Point(p.memoryOf(p.turn)); targets.Has(to) && p.barred(from, to) {
		targets &^= to.Set()
	}
	return targets
}

// Jumped returns the man that a legal move hops over, or the empty set if the move is not a hop.
func (p Position) Jumped(m Move) Points {
	if p.set.opts.hop == hopOff || !p.set.board.all.Has(m.From) || p.Flies(p.turn) {
		return 0
	}
	return p.set.board.between(m.From, m.To)
}

// takeable returns those of a player's men that are not protected.
func (s *Set) takeable(men Points) Points {
	free := men &^ s.board.InMills(men)
	if free == 0 && s.opts.take == takeLastResort {
		return men
	}
	return free
}

// completed returns the mills that a step of the mover completes.
func (p Position) completed(from, to Point) millSet {
	board := p.set.board
	return board.millsOf(p.Men(p.turn)&^from.Set()|to.Set()) & board.through[to]
}

// scoring returns those of the completed mills that earn a take.
func (p Position) scoring(completed millSet) millSet {
	if p.set.opts.reform == reformOtherLine {
		return completed &^ millSet(p.memoryOf(p.turn))
	}
	return completed
}

func (p Position) barred(from, to Point) bool {
	return p.set.opts.reform != reformOtherLine && p.memoryOf(p.turn) == barredMove(from, to) &&
		p.completed(from, to) != 0
}

// begin starts the turn with a step that is known to be legal.
func (p Position) begin(from, to Point) Turn {
	t := Turn{before: p, move: Move{From: from, To: to}}
	t.move.Takes = p.Jumped(t.move)
	if p.set.opts.win != winMill {
		t.owed = uint8(bits.OnesCount32(uint32(p.scoring(p.completed(from, to)))))
		if p.set.opts.double != doubleEach {
			t.owed = min(t.owed, 1)
		}
	}
	return t
}

// After returns the position after a move that is known to be legal. [Position.Play] checks first.
func (p Position) After(m Move) Position {
	mover := p.turn & 1
	if p.set.opts.reform != reformFree {
		p = p.withMemory(mover, p.remember(m))
	}
	p.men = p.men&^pairOf(mover, m.From.Set())&^pairOf(mover.Other(), m.Takes) | pairOf(mover, m.To.Set())
	if m.From == Hand {
		p.hands -= 1 << (mover * 8)
	}
	if !m.Quiet() {
		p.quiet = 0
	} else if p.quiet < math.MaxUint16 {
		p.quiet++
	}
	if p.number < math.MaxUint16 {
		p.number += uint16(mover)
	}
	p.turn = mover.Other()
	return p
}

// remember returns the mover's memory after m. Only a man that leaves a mill can complete a mill by going back, so no
// other move is remembered. That way more positions compare equal.
func (p Position) remember(m Move) memory {
	completed := p.completed(m.From, m.To)
	switch reform := p.set.opts.reform; {
	case reform == reformOtherLine && p.scoring(completed) != 0:
		return memory(completed)
	case reform == reformOtherLine:
		return p.memoryOf(p.turn)
	case m.From == Hand || p.completed(m.From, m.From) == 0, reform == reformNoSeesaw && completed == 0:
		return 0
	}
	return barredMove(m.To, m.From)
}

// Play returns the position after m, or an [*IllegalMoveError] that names the rule that m breaks.
// Like [Position.AppendMoves], it does not consider repetition or the quiet limits.
func (p Position) Play(m Move) (Position, error) {
	turn, err := p.Begin(m)
	switch {
	case err != nil:
		return p, err
	case turn.move != m:
		return p, p.illegal(HopTakesJumped, p.Jumped(m).First())
	case !turn.Done():
		return p, p.illegal(TakeOwed, m.To)
	}
	return p.After(m), nil
}
