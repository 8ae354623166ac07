package screen

import (
	"time"

	"merels/game/internal/play"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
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
	state := u.Register(widget.Control{ID: boardID, Label: t.cursorLabel(), Box: plan.boardRect, Arrows: widget.Across | widget.UpDown})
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
	t.showScene(plan.boardRect)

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
		t.showScene(plan.boardRect)
	}

	t.view.Draw(&u.Picture, t.screen, 0, state.Focused && u.FocusShown())
	t.showPanel(plan)
	t.view.DrawLifted(&u.Picture)
	t.showCry(plan.boardRect)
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

func (t *table) showScene(boardRect paint.Rect) {
	t.view.Slowness = t.slowness() / float64(t.pace)
	t.view.Show(t.dressedScene(), boardRect, t.ui.Now)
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
