package table

import (
	"slices"
	"strings"

	"merels/ai/idea"
	"merels/game/internal/match/moment"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/rules"
)

// This file turns ideas and moves into marks on the board.

// nearPlies is how many plies ahead a player can be expected to follow a line without moving the men.
const nearPlies = 2

// SpellOut adds a line of moves to a status, in notation. A screen reader always hears the line, and the card shows it only
// to a player who has asked for notation.
func SpellOut(k *kit.Kit, s *Status, board *rules.Board, line []rules.Move) {
	switch text := commentary.Notation(board, line); {
	case text == "":
	case k.Settings.Notation:
		s.Lines = append(s.Lines, text)
	default:
		s.Spoken = strings.TrimSpace(s.Spoken + " " + text + ".")
	}
}

// SketchIdea draws an idea on a position that has come from some plies of the idea's line. It draws nothing while the idea
// is far off, and marks men only while they stand where the idea has them.
func SketchIdea(found idea.Idea, shown rules.Position, played int) (s boardview.Sketch) {
	if found.Kind == idea.None || played < max(found.Ply-nearPlies, 0) || played > len(found.Line) {
		return s
	}
	aboutMen := found.Kind == idea.ShutIn || found.Kind == idea.Zugzwang || found.Kind == idea.FourthMan
	if played < len(found.Line) || played == 1 && found.Kind != idea.Mill {
		s.Mills = found.Mills
	}
	switch near := played == found.Ply || played == found.Ply+1; {
	case aboutMen && near:
		s.Rings = found.Points & shown.Men(found.Side.Other())
	case !aboutMen && (near || found.Kind != idea.Hop && played < found.Ply):
		s.Rings = found.Points
	}
	if found.Kind == idea.Crossing || found.Kind == idea.Freedom {
		return sketchPaths(found, shown)
	}
	if m := found.Line[found.Ply]; played <= found.Ply && shown.Men(found.Side).Has(m.From) && shown.Empty().Has(m.To) {
		s.Steps = []boardview.Step{{From: m.From, To: m.To}}
	}
	return s
}

// sketchPaths draws an arrow along each free path that an idea's move gains, which shows what "crossing" and "room" mean.
func sketchPaths(found idea.Idea, shown rules.Position) (s boardview.Sketch) {
	at, ends := found.Line[0].To, found.Points
	if found.Kind == idea.Crossing {
		ends = shown.Rules().Board().Adjacent(at.Set()) & shown.Empty()
	}
	for to := range ends.All() {
		s.Steps = append(s.Steps, boardview.Step{From: at, To: to})
	}
	return s
}

// SketchBeside is [SketchIdea] for the position before an idea's line, where its first move is drawn already.
func SketchBeside(found idea.Idea, shown rules.Position) boardview.Sketch {
	s := SketchIdea(found, shown, 0)
	if found.Kind != idea.None && found.Ply == 0 {
		first := found.Line[0]
		s.Rings &^= first.To.Set() | first.Takes
		s.Steps = slices.DeleteFunc(s.Steps, func(step boardview.Step) bool { return step.From == first.From || step.To == first.From })
		if found.Merit == idea.Crossing || found.Merit == idea.Freedom {
			s.Steps = sketchPaths(idea.Idea{Line: found.Line, Points: shown.Rules().Board().Adjacent(first.To.Set()) & shown.Empty()}, shown).Steps
		}
		s.Steps = append(s.Steps, closingSteps(found, shown.After(first))...)
	}
	return s
}

// closingSteps returns the slides that would close the mills that an idea threatens, concedes or stops, in the position after its
// move.
func closingSteps(found idea.Idea, after rules.Position) (steps []boardview.Step) {
	side := found.Side
	if found.Kind == idea.RightMan && len(found.Mills) > 0 && !found.Clears && found.Mills[0]&found.Points == 0 {
		gap := found.Mills[0] & after.Empty() & after.Rules().Board().Adjacent(found.Points)
		for to := range gap.All() {
			steps = append(steps, boardview.Step{From: found.Points.First(), To: to})
		}
		return steps
	}
	if found.Kind == idea.Concede && found.Points != 0 {
		side = side.Other()
	} else if found.Kind != idea.Threat && found.Kind != idea.DoubleThreat {
		return nil
	}
	for _, mill := range found.Mills {
		gap := mill & after.Empty()
		closers := after.Rules().Board().Adjacent(gap) & after.Men(side) &^ mill &^ found.Line[0].To.Set()
		if after.InHand(side) == 0 && closers != 0 && !gap.Has(found.Line[0].From) { // An arrow must not run into the man that is to move.
			steps = append(steps, boardview.Step{From: closers.First(), To: gap.First()})
		}
	}
	return steps
}

// SketchThreat returns the mills that a wrong move would allow, if the idea is near and its mills can be made out already.
func SketchThreat(found idea.Idea, shown rules.Position) (mills []rules.Points) {
	for _, mill := range found.Mills {
		if found.Ply <= nearPlies && (mill&shown.Men(found.Side)).Count() > (mill&shown.Men(found.Side.Other())).Count() {
			mills = append(mills, mill)
		}
	}
	return mills
}

// SketchMove returns a move as steps. Each take is a step from the hand. For a half-made move it returns only the next take.
func SketchMove(m rules.Move, now moment.Moment) []boardview.Step {
	if open := m.Takes & now.Takeable; open != 0 {
		return []boardview.Step{{From: rules.Hand, To: open.First()}}
	} else if now.Turn != nil {
		return nil
	}
	steps := []boardview.Step{{From: m.From, To: m.To}}
	for man := range m.Takes.All() {
		steps = append(steps, boardview.Step{From: rules.Hand, To: man})
	}
	return steps
}

// SketchWrong returns what sets a mistake apart from the better move: its step, or else the men that it takes.
func SketchWrong(played, better rules.Move) (steps []boardview.Step) {
	if played.From != better.From || played.To != better.To {
		return []boardview.Step{{From: played.From, To: played.To}}
	}
	for man := range (played.Takes &^ better.Takes).All() {
		steps = append(steps, boardview.Step{From: rules.Hand, To: man})
	}
	return steps
}
