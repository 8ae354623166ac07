package screen

import (
	"regexp"
	"slices"
	"strings"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/record"
	"merels/game/rules"
)

// pen draws arrows, by a drag or by two clicks. Twice on one point draws a ring.
type pen struct {
	on, down bool
	from     rules.Point
}

// Arrows are kept in comments as chess programs keep them: [%cal Ga1d1] for an arrow, and [%csl Ga1] for a ring.
var (
	commandPattern = regexp.MustCompile(`\[%\w+ [^\]]*\]`)
	drawingPattern = regexp.MustCompile(`\[%c[as]l [^\]]*\]`)
	arrowPattern   = regexp.MustCompile(`\b[A-Z]([a-g]\d)([a-g]\d)?\b`)
)

func arrowsOf(n *record.Node) (arrows []boardview.Step) {
	board := n.Position.Rules().Board()
	for _, drawing := range drawingPattern.FindAllString(strings.Join(n.Comments, " "), -1) {
		for _, names := range arrowPattern.FindAllStringSubmatch(drawing, -1) {
			from, known := board.Point(names[1])
			to, isArrow := board.Point(names[2])
			if !isArrow {
				to = from
			}
			if known {
				arrows = append(arrows, boardview.Step{From: from, To: to})
			}
		}
	}
	return arrows
}

func setArrows(n *record.Node, arrows []boardview.Step) {
	for i, comment := range n.Comments {
		n.Comments[i] = strings.TrimSpace(drawingPattern.ReplaceAllString(comment, ""))
	}
	n.Comments = slices.DeleteFunc(n.Comments, func(comment string) bool { return comment == "" })
	board, drawings := n.Position.Rules().Board(), ""
	for _, arrow := range arrows {
		if arrow.From == arrow.To {
			drawings += "[%csl G" + board.Name(arrow.To) + "]"
		} else {
			drawings += "[%cal G" + board.Name(arrow.From) + board.Name(arrow.To) + "]"
		}
	}
	if drawings != "" {
		n.Comments = append(n.Comments, drawings)
	}
}

func (s *study) intercept(step boardview.Step) bool {
	switch {
	case !s.pen.on:
		return false
	case step.From != rules.Hand && step.From != step.To: // it was typed
		s.toggleArrow(step)
	case s.pen.down:
		s.toggleArrow(boardview.Step{From: s.pen.from, To: step.To})
	default:
		s.pen.down, s.pen.from = true, step.To
	}
	return true
}

// followPen ends an arrow where a drag ends.
func (s *study) followPen() {
	if e := s.ui.Event; s.pen.down && e.Kind == input.Release {
		if to, found := s.view.PointAt(e.At); found && to != s.pen.from {
			s.toggleArrow(boardview.Step{From: s.pen.from, To: to})
		}
	}
}

func (s *study) toggleArrow(arrow boardview.Step) {
	arrows := arrowsOf(s.at)
	if i := slices.Index(arrows, arrow); i >= 0 {
		arrows = slices.Delete(arrows, i, i+1)
	} else {
		arrows = append(arrows, arrow)
	}
	setArrows(s.at, arrows)
	s.pen.down = false
	s.keep()
}
