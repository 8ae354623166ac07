package table

import (
	"merels/ai/idea"
	"merels/game/internal/match/moment"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/boardview"
	"merels/game/rules"
)

// This file turns ideas and moves into marks on the board.

// SketchIdea draws an idea on a position that has come from some plies of the idea's line. It draws nothing while the idea
// is far off, and marks men only while they stand where the idea has them.
func SketchIdea(found idea.Idea, shown rules.Position, played int) (s boardview.Sketch) {
	if found.Kind == idea.None || played < max(found.Ply-commentary.Near, 0) || played > len(found.Line) {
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
	if m := found.Line[found.Ply]; played <= found.Ply && shown.Men(found.Side).Has(m.From) && shown.Empty().Has(m.To) {
		s.Steps = []boardview.Step{{From: m.From, To: m.To}}
	}
	return s
}

// SketchBeside is [SketchIdea] for the position before an idea's line, where its first move is drawn already.
func SketchBeside(found idea.Idea, shown rules.Position) boardview.Sketch {
	s := SketchIdea(found, shown, 0)
	if found.Kind != idea.None && found.Ply == 0 {
		s.Steps, s.Rings = nil, s.Rings&^(found.Line[0].To.Set()|found.Line[0].Takes)
	}
	return s
}

// SketchThreat returns the mills that a wrong move would allow, if the idea is near and its mills can be made out already.
func SketchThreat(found idea.Idea, shown rules.Position) (mills []rules.Points) {
	for _, mill := range found.Mills {
		if found.Ply <= commentary.Near && (mill&shown.Men(found.Side)).Count() > (mill&shown.Men(found.Side.Other())).Count() {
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
