package study

import (
	"regexp"
	"slices"
	"strings"

	"merels/game/record"
	"merels/game/rules"
)

// Arrow is a drawing on the board. An arrow from a point to itself is drawn as a ring.
type Arrow struct{ From, To rules.Point }

// Arrows are kept in comments as chess programs keep them: [%cal Ga1d1] for an arrow, and [%csl Ga1] for a ring.
var (
	drawingPattern = regexp.MustCompile(`\[%c[as]l [^\]]*\]`)
	arrowPattern   = regexp.MustCompile(`\b[A-Z]([a-g]\d)([a-g]\d)?\b`)
)

func arrowsOf(n *record.Node) (arrows []Arrow) {
	board := n.Position.Rules().Board()
	for _, drawing := range drawingPattern.FindAllString(strings.Join(n.Comments, " "), -1) {
		for _, names := range arrowPattern.FindAllStringSubmatch(drawing, -1) {
			from, known := board.Point(names[1])
			to, isArrow := board.Point(names[2])
			if !isArrow {
				to = from
			}
			if known {
				arrows = append(arrows, Arrow{From: from, To: to})
			}
		}
	}
	return arrows
}

func setArrows(n *record.Node, arrows []Arrow) {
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

// ToggleArrow draws an arrow on the node that is shown, or removes the arrow if it is there already.
func (s *Study) ToggleArrow(arrow Arrow) {
	arrows := arrowsOf(s.at)
	if i := slices.Index(arrows, arrow); i >= 0 {
		arrows = slices.Delete(arrows, i, i+1)
	} else {
		arrows = append(arrows, arrow)
	}
	setArrows(s.at, arrows)
	s.edits++
}

// Arrows returns the arrows on the node that is shown. The caller must not change the slice.
func (s *Study) Arrows() []Arrow { return s.parseComments(s.at).arrows }
