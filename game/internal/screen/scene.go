package screen

import (
	"merels/ai/solve"
	"merels/game/internal/play"
	"merels/game/internal/ui/boardview"
	"merels/game/rules"
)

// plainScene is an empty board as the player likes it.
func (a *App) plainScene(set *rules.Set) boardview.Scene {
	return boardview.Scene{Board: set.Board(), Material: a.settings.Material, Light: set.Light(), Bold: a.settings.HighContrast}
}

// stillScene is what a match shows, with nothing to pick up.
func (a *App) stillScene(match *play.Match) boardview.Scene {
	m, s := match.Shown(), a.plainScene(match.Rules())
	s.Near, s.Turned, s.Coordinates = match.Seats().Host, a.settings.Turned, a.settings.Coordinates
	s.Men, s.Hand, s.Taken = m.Men, m.Hand, [2]int{m.Taken(rules.First), m.Taken(rules.Second)}
	if last := m.Last; last != nil {
		s.Last, s.Emptied, s.Mills = []boardview.Step{{From: last.From, To: last.To}}, last.Takes, last.Mills
	}
	return s
}

func (t *table) dressedScene() boardview.Scene {
	scene := t.scene()
	if t.errand != nil {
		t.errand.dress(&scene)
	}
	return scene
}

func (t *table) scene() boardview.Scene {
	m, s := t.match.Shown(), t.stillScene(t.match)
	if t.match.Browsing() || m.Outcome.Over() || t.match.Seats().Humans() == 0 {
		return s
	}
	s.Holder, s.ShowTargets = m.Position.Turn(), t.settings.MoveHints
	if !t.match.HumanToMove() {
		s.Holder = s.Holder.Other()
	} else if m.Takeable != 0 {
		s.Takeable, s.Protected = m.Takeable, m.Men[s.Holder.Other()]&^m.Takeable
	}
	s.Verdicts = t.verdicts(m)
	if s.Takeable == 0 {
		s.Steps = steps(m, s.Holder)
	}
	if barred, ok := m.Barred(); ok && t.match.HumanToMove() {
		s.Barred = []boardview.Step{{From: barred.From, To: barred.To}}
	}
	if m.Hint != nil && m.Takeable == 0 {
		s.Hints = []boardview.Step{{From: m.Hint.From, To: m.Hint.To}}
	} else if m.Hint != nil {
		s.Hints = []boardview.Step{{From: rules.Hand, To: (m.Hint.Takes & m.Takeable).First()}}
	}
	return s
}

// steps lists the men that a side may pick up. While the AI thinks they have no targets yet.
func steps(m play.Moment, side rules.Side) map[rules.Point]rules.Points {
	p, open := m.Position, map[rules.Point]rules.Points{}
	barred, isBarred := m.Barred()
	moves := m.Hand[side] == 0 || p.Rules().Value(rules.OptionPlace) == "any-time"
	for from := range m.Men[side].All() {
		// A barred man can be picked up, so that trying the move explains the rule.
		if targets := p.Targets(from); targets != 0 || isBarred && from == barred.From || moves && side != p.Turn() {
			open[from] = targets
		}
	}
	if m.Hand[side] > 0 {
		open[rules.Hand] = 0
		if side == p.Turn() {
			open[rules.Hand] = p.Targets(rules.Hand)
		}
	}
	return open
}

// cursorLabel tells a screen reader what is on the point under the keyboard's cursor.
func (t *table) cursorLabel() string {
	at, m, set := t.view.Cursor(), t.match.Shown(), t.match.Rules()
	holds := t.Say("point.empty")
	for _, side := range sides {
		if t.view.Men(side).Has(at) {
			holds = t.Colour(set, side)
		}
	}
	if from, ok := t.view.Selected(); ok && from == at {
		holds += ", " + t.Say("point.selected")
	}
	if verdict, ok := t.verdicts(m)[at]; ok {
		holds += ", " + t.verdictWord(verdict)
	}
	return set.Board().Name(at) + ", " + holds
}

// verdicts marks what the next click would choose with the best that it can lead to.
func (t *table) verdicts(m play.Moment) map[rules.Point]boardview.Verdict {
	marks := map[rules.Point]boardview.Verdict{}
	from, selected := t.view.Selected()
	for move, value := range m.Values {
		var points rules.Points
		switch {
		case m.Takeable != 0:
			points = move.Takes & m.Takeable
		case selected && move.From == from, !selected && move.From == rules.Hand:
			points = move.To.Set()
		case !selected:
			points = move.From.Set()
		}
		for p := range points.All() {
			marks[p] = max(marks[p], [...]boardview.Verdict{boardview.Losing, boardview.Drawing, boardview.Winning}[value-solve.Loss])
		}
	}
	return marks
}

func (t *table) verdictWord(v boardview.Verdict) string {
	return t.Say(map[boardview.Verdict]string{boardview.Losing: "verdict.loses", boardview.Drawing: "verdict.draws", boardview.Winning: "verdict.wins"}[v])
}
