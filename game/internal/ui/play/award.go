package play

import (
	"fmt"
	"math"
	"strings"
	"time"

	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

// award is the scene of a first win: the opponent's medal is struck, and then makes way for the words and the next opponent.
type award struct {
	*screen.Env
	first savegame.FirstWin
	next  ai.Level // 0 if there is no stronger opponent

	seconds   float64 // how far the scene has come, at the normal speed of animations
	lastFrame time.Time
	endedAt   time.Time // when the buttons came
}

// skipAward is the whole screen while the scene plays.
const skipAward widget.ID = "award/skip"

func newAward(env *screen.Env, first savegame.FirstWin, next ai.Level) *award {
	return &award{Env: env, first: first, next: next, lastFrame: env.Kit.UI.Now}
}

func (a *award) dialog() kit.Dialog {
	k := a.Kit
	heard := []string{a.title() + ".", a.meaning()}
	if k.Settings.Talk {
		heard = append(heard, characterQuote(k, a.first.Level, "loses").Heard)
	}
	return kit.Dialog{Title: strings.Join(heard, " "), Scene: a.show, Focus: skipAward, Passing: true}
}

func (a *award) title() string { return a.Kit.Say(fmt.Sprintf("level.%d.beaten", a.first.Level)) }

// meaning says what has been earned.
func (a *award) meaning() string {
	switch {
	case !a.first.Star:
		return a.Kit.Say("award.medal")
	case !a.first.Medal:
		return a.Kit.Say("award.star")
	}
	return a.Kit.Say("award.medal-and-star")
}

// advance moves the scene on to the present frame. A slow frame counts for little, so that no device misses the blow.
func (a *award) advance() {
	const longestFrame = 100 * time.Millisecond
	u, to := a.Kit.UI, awardEnd
	if slowness := a.Kit.Slowness(); slowness > 0 {
		to = a.seconds + min(u.Now.Sub(a.lastFrame), longestFrame).Seconds()/slowness
	}
	a.lastFrame = u.Now
	a.goTo(to)
}

// goTo also plays the sounds that fall on the way. A skip keeps only the blow.
func (a *award) goTo(seconds float64) {
	k, before := a.Kit, a.seconds
	a.seconds = min(seconds, awardEnd)
	passes := func(at float64) bool { return before < at && at <= a.seconds }
	switch {
	case passes(blowTime):
		k.Sound(sound.Strike)
	case passes(starTime) && a.first.Star && !passes(awardEnd):
		k.Sound(sound.Clack)
	}
	if passes(awardEnd) {
		a.endedAt = k.UI.Now
		k.UI.Focus.To(a.actions()[0].ID)
	}
}

// actions returns the way on, and then the way back to the board.
func (a *award) actions() []widget.Action {
	k := a.Kit
	on := k.Action("menu.review", nil, a.To(screen.Analyse{Review: true}))
	if a.next != 0 {
		on = k.Action("result.next", nil, func() { playLevel(a.Env, a.next) })
	}
	return []widget.Action{on.AsPrimary(), k.Action("award.close", nil, a.Nav.Close)}
}

func (a *award) show() {
	k, u := a.Kit, a.Kit.UI
	a.advance()
	l, aside := a.layOut(), during(a.seconds, asideTime, asideTime+0.55)
	dark := 0.92*during(a.seconds, 0, 0.4) + 0.06*aside // The table's own words must not show through.
	u.Add(paint.Box(k.Screen.Inset(-2, -2), 0, theme.Fade(theme.RGB(0x140b06), dark)))
	minting{
		UI: u, level: a.first.Level, star: a.first.Star, seconds: a.seconds, radius: l.radius,
		at: k.Screen.Middle().Toward(l.medal, aside),
	}.show()
	if opacity := during(a.seconds, asideTime+0.35, awardEnd); opacity > 0 {
		for _, part := range l.text {
			for _, line := range part.style.Wrap(part.text, l.words.W) {
				style := part.style.In(theme.Fade(part.style.Color, opacity))
				u.Add(style.Centred(line, l.words.CutTop(style.LineHeight(), 0).Middle()))
			}
			l.words.CutTop(widget.Gap, 0)
		}
	}
	if a.seconds < awardEnd {
		u.WakeAt(u.Now)
		if u.Register(widget.Control{ID: skipAward, Label: k.Say("ceremony.skip"), Box: k.Screen}).Used {
			u.Later(func() { a.goTo(awardEnd) })
		}
		return
	}
	a.showButtons(l)
}

// showButtons ignores a press that comes just after the buttons do, because it was meant to skip the scene.
func (a *award) showButtons(l awardLayout) {
	const reaction = 400 * time.Millisecond
	u, actions := a.Kit.UI, a.actions()
	if ready := a.endedAt.Add(reaction); u.Now.Before(ready) {
		u.WakeAt(ready)
		for i := range actions {
			actions[i].Do = func() {}
		}
	}
	if a.next != 0 {
		showNextOpponent(a.Kit, l.on, a.next, actions[0])
	} else {
		u.ActionRow(l.on, actions[0])
	}
	u.ActionRow(l.back, actions[1])
}

// awardLayout is where everything comes to rest.
type awardLayout struct {
	medal           paint.Vec
	radius          float64
	text            []paragraph
	words, on, back paint.Rect
}

// layOut puts the medal above the words, or beside them on a low screen. The opponent's line is left out where it would crowd
// the medal.
func (a *award) layOut() (l awardLayout) {
	const margin, largest, roomy = 16, 140, 70
	k, u := a.Kit, a.Kit.UI
	room := k.Screen.Inset(margin, margin)
	beside := room.W > 1.4*room.H && room.H < 520
	width, styles := min(room.W, 400*u.Text.Scale), u.Text
	if beside {
		width = min(width, 0.66*room.W)
	}
	title := styles.Title().In(u.Colours.Accent)
	title.Size = paint.Clamp(title.Size*width/title.Width(a.title())-0.1, 18, 1.45*title.Size)
	body := styles.Body()
	body.Size = min(body.Size, room.H/19)
	l.text = []paragraph{{a.title(), title}, {a.meaning(), body}}
	height := func() float64 {
		sum := table.PlayerHeight(u) + u.ControlHeight() + 2*widget.Gap
		for _, part := range l.text {
			sum += float64(len(part.style.Wrap(part.text, width)))*part.style.LineHeight() + widget.Gap
		}
		return sum
	}
	if k.Settings.Talk {
		l.text = append(l.text, paragraph{characterQuote(k, a.first.Level, "loses").Text, paint.Style{Font: paint.Serif, Size: body.Size + 1, Color: u.Colours.Muted}})
		if spare := room.H - height(); spare < 0 || !beside && spare < medalRoom*roomy {
			l.text = l.text[:2]
		}
	}
	var column paint.Rect
	if beside {
		l.radius = math.Floor(min((room.W-width)/medalRoom, room.H/medalRoom, largest))
		column = paint.Around(room.Middle(), width+medalRoom*l.radius, height())
		l.medal = column.CutLeft(medalRoom*l.radius, 0).Middle()
	} else {
		l.radius = math.Floor(paint.Clamp(min((room.H-height())/medalRoom, 0.3*room.W), 20, largest))
		column = paint.Around(room.Middle(), width, height()+medalRoom*l.radius)
		l.medal = column.CutTop(medalRoom*l.radius, 0).Middle()
	}
	buttons := paint.Around(column.Middle(), min(column.W, 320*u.Text.Scale), column.H)
	l.back = buttons.CutBottom(u.ControlHeight(), widget.Gap)
	l.on, l.words = buttons.CutBottom(table.PlayerHeight(u), 0), column
	return l
}
