package kit

import (
	"fmt"
	"math"
	"time"

	"merels/ai"
	"merels/game/internal/library/savegame"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// Medal draws a level's medal, with its shadow.
func Medal(u *widget.UI, level ai.Level, at paint.Vec, radius float64) {
	radius = math.Round(radius)
	u.Add(paint.Disc(at.Add(paint.XY(0.04, 0.1).Times(radius)), radius, theme.Fade(theme.Black, 0.5)).Soft(0.25 * radius))
	u.Add(paint.Medal{Level: int(level), At: at, Radius: radius, Scale: 1, Opacity: 1})
}

// Halo rings the medal, or the man, that is chosen or whose turn it is.
func Halo(u *widget.UI, at paint.Vec, radius float64) {
	u.Add(paint.Disc(at, 1.16*radius, theme.Fade(u.Colours.Accent, 0.4)).Soft(0.5 * radius))
	u.Add(paint.Disc(at, radius+4, u.Colours.Accent).Outline(2))
}

// Thinking sends a bead of light round a medal.
func Thinking(k *Kit, at paint.Vec, radius float64) {
	const tick, steps = 50 * time.Millisecond, 30
	u, step := k.UI, int64(0)
	if k.Slowness() > 0 {
		step = u.Now.UnixMilli() / tick.Milliseconds() % steps
		u.WakeAt(u.Now.Truncate(tick).Add(tick))
	}
	for i := range 3 {
		bead := at.Add(paint.Polar(radius+3, 2*math.Pi*float64(step)/steps-0.36*float64(i)-0.4))
		u.Add(paint.Disc(bead, 3.4-0.7*float64(i), theme.White))
	}
}

// Star marks a medal whose character has been beaten without help.
func Star(u *widget.UI, medal paint.Vec, radius float64) {
	at, size := StarOn(medal, radius)
	StarAt(u, at, size, 1)
}

// MarkWon marks a medal that has been won: with a star after a win without help, and otherwise with a tick.
func MarkWon(u *widget.UI, s savegame.Standing, level ai.Level, medal paint.Vec, radius float64) {
	switch at, size := StarOn(medal, radius); {
	case s.Beaten(level):
		Star(u, medal, radius)
	case s.Total(level).Wins > 0:
		u.Add(paint.Disc(at, size+1.5, u.Colours.Panel))
		u.Add(paint.Disc(at, size, u.Colours.Paper))
		u.DrawIcon(widget.Tick, at, 1.6*size, u.Colours.Ink)
	}
}

// StarOn returns the middle and the radius of a medal's star.
func StarOn(medal paint.Vec, radius float64) (at paint.Vec, size float64) {
	return medal.Add(paint.Polar(radius, math.Pi/4)), paint.Clamp(0.26*radius, 8, 26)
}

// StarAt draws a star by itself.
func StarAt(u *widget.UI, at paint.Vec, size, opacity float64) {
	u.Add(paint.Disc(at, size+1.5, theme.Fade(u.Colours.Panel, opacity)))
	u.Add(paint.Disc(at, size, theme.Fade(u.Colours.Accent, opacity)))
	u.DrawIcon(widget.Star, at, 1.45*size, theme.Fade(u.Colours.Ink, opacity))
	u.Add(paint.Disc(at, 0.2*size, theme.Fade(u.Colours.Ink, opacity))) // The icon's strokes leave a hole in a large star.
}

// RecordText says how the player has done against a level.
func (k *Kit) RecordText(s savegame.Standing, level ai.Level) string {
	t := s.Total(level)
	if t == (savegame.Tally{}) {
		return k.Say("record.none")
	}
	text := k.TallyText("record.tally", t)
	if t.Wins > 0 && !s.Beaten(level) {
		text += " " + k.Say("record.helped")
	}
	return text
}

// TallyText returns a message that has wins, draws and losses as its fields.
func (k *Kit) TallyText(id string, t savegame.Tally) string {
	return k.Say(id, "Wins", fmt.Sprint(t.Wins), "Draws", fmt.Sprint(t.Draws), "Losses", fmt.Sprint(t.Losses))
}
