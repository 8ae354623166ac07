package screen

import (
	"slices"
	"time"

	"merels/game/internal/boardview"
	"merels/game/internal/input"
	"merels/game/internal/paint"
	"merels/game/internal/play"
	"merels/game/internal/widget"
	"merels/game/rules"
	"merels/sound"
)

const boardID widget.ID = "board"

// table is a match on a board, with its panel.
type table struct {
	*App
	match  *play.Match
	view   boardview.View
	errand errand // nil for the game in hand

	remark  string // a refusal or the like, until the game moves on
	typed   string
	taunted bool
	faults  []string // those of the AI that the player has been told of
	cry     cry
	pace    int // of a game between two AIs, while it is not paused
}

func (a *App) newTable(match *play.Match) *table {
	return &table{App: a, match: match, pace: 1}
}

func (t *table) save() {
	for _, side := range sides {
		t.match.SetName(side, t.recordedName(side))
	}
	t.saved = t.match.Record().Clone()
	t.Store.SaveGame(t.saved)
	if t.match.Game().Len() >= 4 {
		t.dropLessonOffer()
	}
}

func (t *table) show() {
	u := &t.ui
	e, plan := u.Event, t.plan()
	state := u.Register(widget.Control{ID: boardID, Label: t.cursorLabel(), Box: plan.slab, Arrows: widget.Across | widget.UpDown})
	pressed, keyed := e.Kind == input.Press && state.Pressed, state.Used && e.Activates()
	if pressed || keyed {
		t.hurry()
	}
	t.match.Exact, t.match.Marks = t.errand == nil && t.Tables.State(t.match.Rules()).Ready, t.settings.Verdicts
	if t.errand != nil {
		t.errand.act()
	}
	u.WakeAt(t.match.Update(u.Now))
	t.react()
	t.showScene(plan.slab)

	var step boardview.Step
	var tried bool
	switch {
	case (pressed || keyed) && t.match.Browsing():
		t.match.Browse(t.match.Game().Len())
	case keyed:
		step, tried = t.view.Click(t.view.Cursor())
	case e.Arrow() != paint.Vec{} && state.Focused:
		t.view.MoveCursor(e.Arrow())
	case pressed || e.Kind != input.Press:
		step, tried = t.view.Handle(e)
	}
	if tried {
		t.try(step)
		t.react()
		t.showScene(plan.slab)
	}

	t.view.Draw(&u.Picture, t.screen, 0, state.Focused && u.FocusShown())
	t.showPanel(plan)
	t.view.DrawLifted(&u.Picture)
	t.showCry(plan.slab)
	if t.view.Busy() {
		u.WakeAt(u.Now)
	}
}

func (t *table) try(step boardview.Step) {
	if !t.intercepted(step) {
		t.refuse(t.match.Try(step.From, step.To))
	}
}

func (t *table) intercepted(step boardview.Step) bool {
	return t.errand != nil && t.errand.intercept(step)
}

// hurry ends whatever is being shown, so that the player's input meets the real position.
func (t *table) hurry() {
	t.view.Finish()
	t.match.Hurry()
}

func (t *table) showScene(slab paint.Rect) {
	t.view.Slowness = t.slowness() / float64(t.pace)
	t.view.Show(t.dressedScene(), slab, t.ui.Now)
	for _, cue := range t.view.Cues() {
		t.sound(cue)
	}
}

func (t *table) refuse(err error) {
	if err != nil {
		t.remark = t.Refusal(t.match.Rules().Board(), err)
		t.sound(sound.Refuse)
	}
}

func (t *table) react() {
	for _, event := range t.match.Events() {
		switch event {
		case play.Changed:
			t.remark, t.taunted = "", false
			if t.cry.id == "cry.huzzah" { // the end has been undone
				t.cry = cry{}
			}
			if t.errand != nil {
				t.errand.changed()
			} else {
				t.save()
			}
		case play.Ticked:
			t.save()
		case play.MillClosed:
			t.sound(sound.Mill)
			if t.cry.start != t.ui.Now {
				t.cry = cry{id: "cry.mill", start: t.ui.Now, length: 1100 * time.Millisecond}
			}
		case play.FirstHop:
			t.sound(sound.Flourish)
			t.cry = cry{id: "cry.hop", start: t.ui.Now, length: 2200 * time.Millisecond, grand: true}
		case play.Ended:
			t.markEnd()
		case play.DrawDeclined:
			t.remark = t.Say("draw.declined", "Name", t.name(t.match.Seats().Host.Other()))
			t.sound(sound.Refuse)
		case play.ThinkerFailed:
			t.reportEngine(t.match.Fault())
		case play.TablesFailed:
			t.notifyOnce("trouble.tables")
		}
	}
}

func (t *table) notifyOnce(id string) {
	if !slices.Contains(t.faults, id) {
		t.faults = append(t.faults, id)
		t.notify(t.Say(id))
	}
}

func (t *table) markEnd() {
	outcome, seats := t.match.Game().Outcome(), t.match.Seats()
	if !outcome.Won() {
		t.sound(sound.Draw)
		return
	}
	t.cry = cry{id: "cry.huzzah", start: t.ui.Now, length: 2400 * time.Millisecond, grand: true}
	if seats.Humans() == 1 && seats.Levels[outcome.Winner] != play.Human {
		t.sound(sound.Loss)
	} else {
		t.sound(sound.Win)
	}
}

var sides = [2]rules.Side{rules.First, rules.Second}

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
		if open[rules.Hand] = 0; side == p.Turn() {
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
