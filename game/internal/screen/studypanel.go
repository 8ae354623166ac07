package screen

import (
	"fmt"
	"strings"

	"merels/game/internal/locale"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

func (s *study) showPanel(p plan, room paint.Rect) {
	if near := s.nearSide(); !p.players.Empty() {
		s.showPlayer(p.players.Column(0, 2, widget.Gap), near)
		s.showPlayer(p.players.Column(1, 2, widget.Gap), near.Other())
	}
	other := s.action("menu.review", widget.Graph, s.startReview).when(s.canReview())
	if s.reviewing {
		other = s.action("menu.analyse", widget.Lens, s.analyse)
	}
	steps := s.stepper()
	if !p.tall {
		list := s.action("menu.moves", widget.List, s.opens(s.treeSheet))
		defer s.reserveTools(&room, []action{steps[1], steps[2], list, s.leaveTool(), other, s.menuTool()})()
	} else {
		defer s.reserveTools(&room, []action{s.leaveTool(), other, s.action("menu.share", widget.Share, s.openSharing), s.menuTool()})()
		s.buttonRow(room.CutBottom(widget.Target, widget.Gap), steps)
		moves := room.CutBottom(max(0.25*room.H, 2.5*widget.Target), widget.Gap)
		s.ui.Add(paint.Box(moves, 10, s.ui.Colours.Card))
		s.ui.Scroll("tree", s.Say("menu.moves"), moves, paint.XY(widget.Gap, 0), func(c *widget.Column) { s.listTree(c, "tree") })
	}
	s.showErrand(room, fmt.Sprint(s.at.Position.Hash(), s.reviewing), func(c *widget.Column) {
		if s.reviewing {
			s.showReview(c, room.H)
		} else {
			s.showAnalysis(c)
		}
	})
}

func (s *study) stepper() []action {
	step := func(id string, icon widget.Icon, to *record.Node) action {
		return s.action(id, icon, func() { s.goTo(to) }).when(to != nil && to != s.at).as(widget.IconOnly)
	}
	return []action{
		step("step.start", widget.ToStart, s.root), step("step.back", widget.Previous, s.at.Parent),
		step("step.forward", widget.Next, s.next()), step("step.end", widget.ToEnd, s.at.Last()),
	}
}

// showForks offers each move that the study has from here, if there are several.
func (s *study) showForks(c *widget.Column) {
	if len(s.at.Next) < 2 {
		return
	}
	var forks []action
	for i, n := range s.at.Next {
		forks = append(forks, action{widget.Button{ID: widget.ID(fmt.Sprint("fork/", i)), Label: moveLabel(n, true)}, func() { s.goTo(n) }})
	}
	c.Write(s.Say("study.variations"), c.Small())
	buttons(c, forks...)
}

// numericMarks are those of PGN's numbered marks that have a usual sign.
var numericMarks = strings.NewReplacer("$1 ", "!", "$2 ", "?", "$3 ", "!!", "$4 ", "??", "$5 ", "!?", "$6 ", "?!")

func moveLabel(n *record.Node, numbered bool) string {
	before := n.Parent.Position
	text := locale.Move(before.Rules().Board(), n.Move)
	if len(n.Marks) > 0 {
		if mark := strings.TrimSpace(numericMarks.Replace(n.Marks[0] + " ")); len(mark) <= 2 && mark[0] != '$' {
			text += mark
		}
	}
	if before.Turn() == rules.First {
		return fmt.Sprintf("%d.\u00a0%s", before.MoveNumber(), text)
	} else if numbered {
		return fmt.Sprintf("%d…\u00a0%s", before.MoveNumber(), text)
	}
	return text
}

// word is a move in the running text of a study.
type word struct {
	node  *record.Node
	text  string
	aside bool // in a variation
}

// appendWords writes the line that starts with a node, and each variation in brackets after the move that it replaces.
func appendWords(words []word, n *record.Node, aside bool) []word {
	for numbered := true; ; n = n.Next[0] {
		words, numbered = append(words, word{n, moveLabel(n, numbered), aside}), false
		for i := 1; n.Parent.Next[0] == n && i < len(n.Parent.Next); i++ {
			first := len(words)
			words, numbered = appendWords(words, n.Parent.Next[i], true), true
			words[first].text = "(" + words[first].text
			words[len(words)-1].text += ")"
		}
		if len(n.Next) == 0 {
			return words
		}
	}
}

// listTree draws only the rows in view, and keeps the shown move among them.
func (s *study) listTree(c *widget.Column, scroll widget.ID) {
	const height, padding = widget.Target, 12
	if len(s.root.Next) == 0 {
		c.Label(c.Row(height), s.Say("moves.none"), c.Small(), widget.Left)
		return
	}
	var x, y, shownAt float64
	for i, w := range appendWords(nil, s.root.Next[0], false) {
		style := c.Strong()
		if w.aside {
			style = c.Body().In(c.Colours.Muted)
		}
		width := paint.Clamp(style.Width(w.text)+padding, widget.Target, c.W-padding)
		if x > 0 && x+width > c.W-padding {
			x, y = 0, y+height
		}
		box := paint.Rect{X: c.X + x, Y: c.Y + y, W: width, H: height}
		x += width
		if w.node == s.at {
			shownAt = y
		}
		if box.Intersect(c.Clip).Empty() {
			continue
		}
		state := c.Register(widget.Control{ID: widget.ID(fmt.Sprint("move/", i)), Label: w.text, Box: box, PointerOnly: true})
		if w.node == s.at {
			style = style.In(c.Colours.Ink)
			c.Add(paint.Box(box.Inset(0, 6), 7, c.Colours.Accent))
		} else if state.Hovered {
			c.Add(paint.Box(box.Inset(0, 6), 7, c.Colours.Control))
		}
		c.Label(box.Inset(padding/2-1, 2), w.text, style, widget.Centre)
		if state.Used {
			c.Later(func() {
				s.goTo(w.node)
				s.closeSheets()
			})
		}
	}
	c.Row(y + height)
	c.Follow(scroll, fmt.Sprint(shownAt, c.Clip.H), shownAt, shownAt+height)
}

func (s *study) treeSheet() sheet {
	return sheet{
		title: s.Say("menu.moves"), width: 560, footer: s.stepper(),
		body: func(c *widget.Column) { s.listTree(c, s.sheets[len(s.sheets)-1].id) },
	}
}
