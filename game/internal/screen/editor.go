package screen

import (
	"fmt"

	"merels/game/internal/play"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// editor sets up a position.
type editor struct {
	plainErrand
	set   *rules.Set
	setup rules.Setup
	brush rules.Side
}

func (t *table) openEditor() {
	if _, editing := t.errand.(*editor); editing {
		t.closeSheets()
		return
	}
	p, e := t.match.Shown().Position, &editor{}
	e.table = t.goAway(e)
	e.load(p)
}

func (e *editor) load(p rules.Position) {
	e.set, e.setup = p.Rules(), rules.Setup{Turn: p.Turn()}
	for _, side := range sides {
		e.setup.Men[side], e.setup.Hand[side] = p.Men(side), p.InHand(side)
	}
	e.match = play.Look(rules.NewGame(e.set.Start()), rules.First) // only its rules matter
}

// intercept puts a man of the chosen colour on a point, or takes away one that is there.
func (e *editor) intercept(step boardview.Step) bool {
	men, point := &e.setup.Men, step.To.Set()
	men[e.brush] ^= point
	men[e.brush.Other()] &^= point
	// A man that is one too many comes out of the hand.
	if hand := &e.setup.Hand[e.brush]; *hand > 0 && men[e.brush].Count()+*hand > e.set.Men() {
		*hand--
	}
	return true
}

func (e *editor) dress(scene *boardview.Scene) {
	scene.Steps, scene.Men, scene.Hand = nil, e.setup.Men, e.setup.Hand
	for side, men := range e.setup.Men {
		scene.Taken[side] = max(e.set.Men()-men.Count()-e.setup.Hand[side], 0)
	}
}

// position returns what has been set up, or says why no game can go on from it.
func (e *editor) position() (p rules.Position, fault string) {
	s := e.setup
	for _, side := range sides {
		colour := e.Colour(e.set, side)
		if count := s.Men[side].Count() + s.Hand[side]; count > e.set.Men() {
			return p, e.Say("edit.too-many", "Colour", colour, "Count", fmt.Sprint(count), "Most", fmt.Sprint(e.set.Men()))
		} else if count < 3 {
			return p, e.Say("edit.too-few", "Colour", colour)
		}
		if e.set.Value(rules.OptionWin) == "mill" && e.set.Board().InMills(s.Men[side]) != 0 {
			return p, e.Say("edit.mill", "Colour", colour)
		}
	}
	// Men are placed by turns, so the first player has as many in hand as the second, or has just placed one.
	lead := s.Hand[rules.Second] - s.Hand[rules.First]
	if e.set.Value(rules.OptionPlace) == "first" && s.Hand != [2]int{} && lead != int(s.Turn) {
		return p, e.Say([...]string{"edit.hands-equal", "edit.hands-one-more"}[s.Turn], "Colour", e.Colour(e.set, s.Turn))
	}
	p, err := e.set.Position(s)
	switch {
	case err != nil:
		return p, err.Error()
	case p.Outcome().Over():
		return p, e.Say("edit.no-move", "Colour", e.Colour(e.set, s.Turn))
	}
	return p, ""
}

func (e *editor) status(plain status) status {
	plain.title, plain.lines = e.Say("menu.edit"), []string{e.Say("edit.how")}
	if _, fault := e.position(); fault != "" {
		plain.title, plain.lines = e.Say("edit.impossible"), []string{fault}
	}
	return plain
}

func (e *editor) showPanel(p plan, room paint.Rect) {
	start, fault := e.position()
	e.showBanner(p.players, e.rulesName(e.set))
	defer e.reserveTools(&room, []action{
		e.leaveTool(),
		e.action("edit.play", widget.Play, func() { e.openNewGameFrom(&start) }).when(fault == ""),
		e.action("menu.analyse", widget.Lens, e.analyse).when(fault == ""),
		e.menuTool(),
	})()
	colour := func(side rules.Side) string { return e.Colour(e.set, side) }
	e.showErrand(room, "", func(c *widget.Column) {
		e.writeCard(c, min(104*c.TextScale, room.H/2))
		c.Write(e.Say("edit.brush"), c.Small())
		if side, ok := widget.Choice(c, "brush", sides[:], e.brush, colour); ok {
			e.brush = side
		}
		c.Write(e.Say("edit.turn"), c.Small())
		if side, ok := widget.Choice(c, "turn", sides[:], e.setup.Turn, colour); ok {
			c.Later(func() { e.setup.Turn = side })
		}
		for _, side := range sides {
			hand := e.setup.Hand[side]
			c.Write(e.Say("edit.hand", "Colour", colour(side)), c.Small())
			if step := c.Stepper(widget.ID(fmt.Sprint("hand", side)), fmt.Sprint(hand), hand > 0, hand < e.set.Men()); step != 0 {
				c.Later(func() { e.setup.Hand[side] += step })
			}
		}
		buttons(c,
			e.action("edit.clear", nil, func() { e.setup = rules.Setup{} }),
			e.action("edit.start", nil, func() { e.load(e.set.Start()) }),
			e.action("edit.rules", nil, func() { e.openGallery(e.set, func(set *rules.Set) { e.load(set.Start()) }) }),
			e.action("menu.share", nil, e.openSharing).when(fault == ""),
		)
	})
}

// record is a game that starts from the position, or from the usual start if that is impossible.
func (e *editor) record() *record.Record {
	p, fault := e.position()
	if fault != "" {
		p = e.set.Start()
	}
	return record.New(rules.NewGame(p))
}
