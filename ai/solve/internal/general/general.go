// Package general solves a game under any rules, slowly. It asks package rules for every move, and builds the graph of
// the positions in memory.
package general

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"merels/ai/internal/timing"
	"merels/ai/solve/internal/layout"
	"merels/game/rules"
)

// Solver solves one group of sectors after another.
type Solver struct {
	Game    *layout.Game
	Read    layout.Reader
	Workers int
}

// graph holds the positions of a group, numbered sector after sector. Its edges are the quiet moves between them.
type graph struct {
	game     *layout.Game
	starts   map[layout.Sector]int
	children map[layout.Sector]layout.Values
	values   layout.Values
	// movesLeft counts each position's moves that are not yet known to lose. All moves that leave the group count as one
	// move.
	movesLeft []uint8
	distances []uint8
}

// findings are what one worker has seen.
type findings struct {
	edges []edge
	// over lists the positions that are lost already. won lists the positions that a move out of the group wins. cornered
	// lists the positions in which every move out of the group loses.
	over, won, cornered []uint32
	moves               []rules.Move
}

type edge struct{ from, to uint32 }

// Solve returns the sectors of a group, solved. It always finds the distances.
func (s Solver) Solve(ctx context.Context, group []layout.Sector, _ bool) ([]layout.Solution, error) {
	g := &graph{game: s.Game, starts: map[layout.Sector]int{}, children: map[layout.Sector]layout.Values{}}
	size := 0
	for _, sector := range group {
		g.starts[sector] = size
		size += s.Game.Size(sector)
		for _, child := range s.Game.Children(sector) {
			g.children[child] = make(layout.Values, layout.Words(s.Game.Size(child)))
			if err := s.Read(child, g.children[child]); err != nil {
				return nil, err
			}
		}
	}
	g.values, g.movesLeft, g.distances = make(layout.Values, layout.Words(size)), make([]uint8, size), make([]uint8, size)
	found := make([]findings, s.Workers)
	for _, sector := range group {
		if err := g.explore(ctx, sector, found); err != nil {
			return nil, err
		}
	}
	g.retrograde(found)
	var solutions []layout.Solution
	for _, sector := range group {
		start, end := g.starts[sector], g.starts[sector]+s.Game.Size(sector)
		solutions = append(solutions, layout.Solution{Values: g.values[layout.Words(start):layout.Words(end)], Distances: g.distances[start:end]})
	}
	return solutions, nil
}

func (g *graph) explore(ctx context.Context, sector layout.Sector, found []findings) error {
	var next atomic.Int64
	var workers errgroup.Group
	start, flipped := g.starts[sector], g.starts[sector.Flipped()]
	for i := range found {
		workers.Go(func() error {
			var pacer timing.Pacer
			for row := int(next.Add(1)) - 1; row < g.game.ShapeOf(sector).Rows() && ctx.Err() == nil; row = int(next.Add(1)) - 1 {
				for index, p := range g.game.Positions(sector, row) {
					g.visit(&found[i], uint32(start+index), p, flipped)
				}
				pacer.Pause()
			}
			return ctx.Err()
		})
	}
	return workers.Wait()
}

// visit examines the moves of one position. flipped is the first node of the sector that the position's quiet moves lead
// to.
func (g *graph) visit(f *findings, node uint32, p rules.Position, flipped int) {
	g.movesLeft[node] = 1
	if outcome := p.Outcome(); outcome.Won() {
		f.over = append(f.over, node)
		return
	} else if outcome.Over() {
		return
	}
	f.moves = p.AppendMoves(f.moves[:0])
	switch g.bestWayOut(p, f.moves) {
	case 1:
		f.won = append(f.won, node)
		return
	case -1:
		f.cornered = append(f.cornered, node)
	}
	for _, m := range f.moves {
		if m.Quiet() {
			g.movesLeft[node]++
			f.edges = append(f.edges, edge{node, uint32(flipped + g.game.Index(p.After(m)))})
		}
	}
}

// bestWayOut returns the best value that a placement or a take leads to, or a loss if there is no such move.
func (g *graph) bestWayOut(p rules.Position, moves []rules.Move) int8 {
	best := int8(-1)
	var sector layout.Sector
	var values layout.Values
	for i := 0; i < len(moves) && best < 1; i++ {
		if moves[i].Quiet() {
			continue
		}
		next := p.After(moves[i])
		if next.Left(next.Turn()) < 3 {
			return 1
		}
		if s := layout.SectorOf(next); s != sector {
			sector, values = s, g.children[s]
		}
		best = max(best, -values.At(g.game.Index(next)))
	}
	return best
}

// retrograde runs retrograde analysis in waves. The positions that wave n decides are n turns from a move out of the
// group, or from the end of the game.
func (g *graph) retrograde(found []findings) {
	var decided []uint32
	// learn records the result of one move. A winning move decides its position, and so does the last of the losing moves.
	learn := func(node uint32, wins bool, wave int) {
		if g.movesLeft[node] == 0 {
			return
		}
		g.movesLeft[node]--
		if wins || g.movesLeft[node] == 0 {
			g.movesLeft[node], g.distances[node] = 0, uint8(min(wave, math.MaxUint8))
			g.values.Set(int(node), !wins)
			decided = append(decided, node)
		}
	}
	for _, f := range found {
		for _, node := range f.over {
			learn(node, false, 0)
		}
	}
	last := slices.Clone(decided)
	decided = decided[:0]
	for _, f := range found {
		for _, node := range f.won {
			learn(node, true, 1)
		}
		for _, node := range f.cornered {
			learn(node, false, 1)
		}
	}
	firsts, predecessors := reverse(found, len(g.movesLeft))
	for wave := 1; len(last)+len(decided) > 0; wave++ {
		for _, node := range last {
			for _, before := range predecessors[firsts[node]:firsts[node+1]] {
				learn(before, g.values.At(int(node)) < 0, wave)
			}
		}
		last, decided = decided, last[:0]
	}
}

// reverse sorts the edges by the node that they lead to. A node's predecessors start at index firsts[node].
func reverse(found []findings, nodes int) (firsts, predecessors []uint32) {
	firsts = make([]uint32, nodes+1)
	for _, f := range found {
		for _, e := range f.edges {
			firsts[e.to]++
		}
	}
	for node := range nodes {
		firsts[node+1] += firsts[node]
	}
	predecessors = make([]uint32, firsts[nodes])
	for _, f := range found {
		for _, e := range f.edges {
			firsts[e.to]--
			predecessors[firsts[e.to]] = e.from
		}
	}
	return firsts, predecessors
}
