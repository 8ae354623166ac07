// Package study is a game to look into: a tree of moves with a place in it, the engine's lines, and a review.
// It draws nothing.
package study

import (
	"slices"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match/moment"
	"merels/game/record"
	"merels/game/rules"
)

// Study is a copy of a game in which both sides move freely. What they try is kept as variations.
type Study struct {
	parsed parsedComments // of the node that was last shown

	game     savegame.Game
	root, at *record.Node
	end      *record.Node // of the game as it was played
	turn     *rules.Turn
	line     *rules.Game // the moves that lead to at
	deleted  []deletion  // the latest last
	edits    int
}

type deletion struct {
	node  *record.Node
	index int
}

// New shows a game after some of its moves.
func New(g savegame.Game, moves int) *Study {
	s := &Study{game: g, root: g.Tree()}
	s.end = s.root.Last()
	s.GoTo(MainLine(s.root)[moves])
	return s
}

// MainLine returns a tree's nodes by number of moves.
func MainLine(root *record.Node) []*record.Node {
	path := []*record.Node{root}
	for n := root; len(n.Next) > 0; n = n.Next[0] {
		path = append(path, n.Next[0])
	}
	return path
}

// Original returns the game that the study was made of.
func (s *Study) Original() savegame.Game { return s.game }

// Root returns the start.
func (s *Study) Root() *record.Node { return s.root }

// At returns the node that is shown.
func (s *Study) At() *record.Node { return s.at }

// Line returns the moves that lead to the node that is shown.
func (s *Study) Line() *rules.Game { return s.line }

// Edits counts the changes that the player has made to the tree.
func (s *Study) Edits() int { return s.edits }

// Moment returns what is on the board. Only the rules end a game here, so a position that was resigned can be played.
func (s *Study) Moment() moment.Moment { return moment.Live(s.line, s.turn) }

// Outcome is that of [Study.Moment], or at the end of the game as it was played, how it was ended.
func (s *Study) Outcome() rules.Outcome {
	if s.at == s.end {
		return s.game.State.Game.Outcome()
	}
	return s.line.Outcome()
}

// GoTo shows a node, unless it is nil.
func (s *Study) GoTo(n *record.Node) {
	if n != nil {
		s.at, s.line, s.turn = n, n.Game(), nil
	}
}

// Next returns the node that stepping forward leads to, or nil.
func (s *Study) Next() *record.Node {
	if len(s.at.Next) == 0 {
		return nil
	}
	return s.at.Next[0]
}

// StepBack first takes back a half-made move.
func (s *Study) StepBack() {
	if s.turn != nil {
		s.turn = nil
	} else {
		s.GoTo(s.at.Parent)
	}
}

// Try makes a step, as [moment.Moment.Try] reads it, or says why not.
func (s *Study) Try(step rules.Move) error {
	turn, err := s.Moment().Try(step)
	switch {
	case err != nil:
		return err
	case turn.Done():
		s.Play(turn.Move())
	default:
		s.turn = &turn
	}
	return nil
}

// Play makes a whole legal move.
func (s *Study) Play(m rules.Move) {
	from, known := s.at, len(s.at.Next)
	s.GoTo(from.Add(m))
	if len(from.Next) > known {
		s.edits++
	}
}

// branchPoint returns the first node of the variation that is shown, or nil on the main line.
func (s *Study) branchPoint() *record.Node {
	for n := s.at; n.Parent != nil; n = n.Parent {
		if n.Parent.Next[0] != n {
			return n
		}
	}
	return nil
}

// InVariation reports whether the node that is shown is off the main line.
func (s *Study) InVariation() bool { return s.branchPoint() != nil }

// Promote puts the variation that is shown before the line that it left.
func (s *Study) Promote() {
	if n := s.branchPoint(); n != nil {
		i := slices.Index(n.Parent.Next, n)
		n.Parent.Next = slices.Insert(slices.Delete(n.Parent.Next, i, i+1), 0, n)
		s.edits++
	}
}

// Delete removes the move that led here, and all after it.
func (s *Study) Delete() {
	n := s.at
	if n.Parent == nil {
		return
	}
	i := slices.Index(n.Parent.Next, n)
	n.Parent.Next = slices.Delete(n.Parent.Next, i, i+1)
	s.deleted = append(s.deleted, deletion{n, i})
	s.GoTo(n.Parent)
	s.edits++
}

// CanRestore reports whether a move has been deleted.
func (s *Study) CanRestore() bool { return len(s.deleted) > 0 }

// JustDeleted reports whether the board shows the position from which the last move was deleted.
func (s *Study) JustDeleted() bool {
	return s.CanRestore() && s.turn == nil && s.deleted[len(s.deleted)-1].node.Parent == s.at
}

// Restore brings back the move that was deleted last, and shows it.
func (s *Study) Restore() {
	if !s.CanRestore() {
		return
	}
	last := s.deleted[len(s.deleted)-1]
	s.deleted = s.deleted[:len(s.deleted)-1]
	graft(last.node.Parent, last.node, last.index)
	s.GoTo(last.node)
	s.edits++
}

// graft puts a node among a parent's moves. If its move has been played there again, it takes over what followed.
func graft(parent, n *record.Node, index int) {
	if i := slices.IndexFunc(parent.Next, func(other *record.Node) bool { return other.Move == n.Move }); i >= 0 {
		again := parent.Next[i]
		parent.Next = slices.Delete(parent.Next, i, i+1)
		n.Comments = append(n.Comments, again.Comments...)
		for _, next := range again.Next {
			merge(n, next)
		}
	}
	parent.Next = slices.Insert(parent.Next, min(index, len(parent.Next)), n)
}

func merge(parent, n *record.Node) {
	into := parent.Add(n.Move)
	into.Comments = append(into.Comments, n.Comments...)
	for _, next := range n.Next {
		merge(into, next)
	}
}
