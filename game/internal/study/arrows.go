package study

import (
	"regexp"
	"slices"
	"strings"

	"merels/game/record"
	"merels/game/rules"
)

// Arrow is a drawing on the board. One from a point to itself is a ring.
type Arrow struct{ From, To rules.Point }

// Arrows are kept in comments as chess programs keep them: [%cal Ga1d1] for an arrow, and [%csl Ga1] for a ring.
var (
	commandPattern = regexp.MustCompile(`\[%\w+ [^\]]*\]`)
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

// ToggleArrow draws an arrow on the node that is shown, or removes it.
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

// Comments returns the comments of the node that is shown, without their drawings. They must not be changed.
func (s *Study) Comments() []string { return s.parsedComments().texts }

// Arrows returns the arrows that are drawn on the node that is shown. They must not be changed.
func (s *Study) Arrows() []Arrow { return s.parsedComments().arrows }

// parsedComments is a node's comments, taken apart. The screen asks for them in every frame, and they can be long.
type parsedComments struct {
	source []string
	texts  []string
	arrows []Arrow
}

func (s *Study) parsedComments() parsedComments {
	source := slices.Concat(s.at.Preface, s.at.Comments)
	if slices.Equal(source, s.parsed.source) {
		return s.parsed
	}
	s.parsed = parsedComments{source: source, arrows: arrowsOf(s.at)}
	for _, comment := range source {
		if text := strings.Join(strings.Fields(commandPattern.ReplaceAllString(comment, "")), " "); text != "" {
			s.parsed.texts = append(s.parsed.texts, text)
		}
	}
	return s.parsed
}
