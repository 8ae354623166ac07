package screen

import (
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// errand is what has the table while the game in hand waits: the lesson, a puzzle, a study or the editor.
type errand interface {
	// act runs in each pass, before anything is drawn.
	act()
	// changed is called when the table's match has something new.
	changed()
	dress(*boardview.Scene)
	// intercept reports whether it has dealt with a step, which otherwise goes to the match.
	intercept(boardview.Step) bool
	handleKey(input.Event) bool
	status(status) status
	showPanel(p plan, room paint.Rect)
	end()
}

// plainErrand is an errand's table, and the parts that most have no need of.
type plainErrand struct{ *table }

func (plainErrand) act()                          {}
func (plainErrand) changed()                      {}
func (plainErrand) dress(*boardview.Scene)        {}
func (plainErrand) intercept(boardview.Step) bool { return false }
func (plainErrand) handleKey(input.Event) bool    { return false }
func (plainErrand) end()                          {}

// goAway returns a table for an errand, which must give it a match. The men stay where they are.
func (a *App) goAway(e errand) *table {
	a.comeBack()
	a.game.match.Interrupt()
	a.away = &table{App: a, view: a.game.view, pace: 1, errand: e}
	a.away.view.LetGo()
	a.ui.Forget(errandID)
	return a.away
}

func (a *App) comeBack() {
	if a.away != nil {
		a.away.errand.end()
		a.game.view, a.away = a.away.view, nil
	}
	a.closeSheets()
}

func (a *App) leaveTool() action { return a.action("errand.leave", widget.Close, a.comeBack) }

const errandID widget.ID = "errand"

// showErrand fills the room with an area that scrolls, and goes back to its top when the subject changes.
func (t *table) showErrand(room paint.Rect, subject string, body func(*widget.Column)) {
	t.ui.Follow(errandID, subject, 0, 0)
	const gutter = 10 // the bar lies in the panel's margin
	room.W += gutter
	t.ui.Scroll(errandID, t.status().String(), room, paint.XY(0, 0), func(c *widget.Column) {
		c.W = max(c.W-gutter, 0)
		body(c)
	})
}

// showBanner writes in the strip that an upright board may have above it.
func (t *table) showBanner(strip paint.Rect, text string) {
	if u := &t.ui; !strip.Empty() {
		u.Add(paint.Box(strip, 10, u.Colours.Card))
		u.Label(strip.Inset(12, 2), text, u.Heading(), widget.Centre)
	}
}
