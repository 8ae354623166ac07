// Package boardview draws a position, animates the change from one to the next, and turns gestures into steps.
// It knows no rules: it is told which steps are open, and reports the one that the player tries.
package boardview

import (
	"slices"
	"time"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
	"merels/sound"
)

// Step is a man's way from a point, or from [rules.Hand], to a point.
type Step struct{ From, To rules.Point }

// Verdict is what a choice leads to with best play.
type Verdict uint8

// The verdicts, worst first.
const (
	Losing Verdict = iota
	Drawing
	Winning
)

// Scene is all that a board shows.
type Scene struct {
	Board               *rules.Board
	Material            theme.Material
	Light, Near         rules.Side
	Turned, Coordinates bool
	Bold                bool // marks of high contrast
	TextScale           float64
	Names               [2]string // of the sides, to letter their trays with

	Men         [2]rules.Points
	Hand, Taken [2]int // of each side's own men

	Last                []Step
	Emptied             rules.Points // by the last take
	Mills               []rules.Points
	Takeable, Protected rules.Points
	Hints, Barred       []Step
	Arrows              []Step // the player's own; one from a point to itself is a ring
	Verdicts            map[rules.Point]Verdict
	Sketch              Sketch

	// Ending is why the game is over, if it is.
	Ending *Ending

	// Steps gives the targets of each of Holder's men that may be picked up.
	Steps       map[rules.Point]rules.Points
	Hops        map[Step]rules.Points // the man that each would take
	Holder      rules.Side
	ShowTargets bool
}

// Ending is the cause of a game's end. All else sinks into shade.
type Ending struct {
	Men   rules.Points // that are too few, or cannot move
	Walls []Step       // the ways that those have not
	Cycle []Step       // the moves that have been repeated
}

// Cue is a sound, and where it comes from: -1 is the board's left edge, and 1 its right.
type Cue struct {
	Cue sound.Cue
	Pan float64
}

// View is a board on the screen.
type View struct {
	// Slowness multiplies the time of every animation. At 0 there is none.
	Slowness float64

	scene       Scene
	layout      layout
	men         []*man
	time        timeline
	cues        []Cue
	wasTakeable rules.Points
	grip        grip
	cursor      rules.Point
}

// Show makes a scene the present one. Whatever differs from the last is set in motion.
func (v *View) Show(scene Scene, boardRect paint.Rect, now time.Time) {
	before := v.scene
	v.time.slowness = v.Slowness
	v.scene, v.layout, v.time.now = scene, newLayout(scene, boardRect), now
	if scene.Board != before.Board || scene.Light != before.Light || v.count() != [2]int{scene.total(0), scene.total(1)} {
		v.deal()
		v.time = timeline{now: now, slowness: v.Slowness}
		return
	}
	v.wasTakeable = before.Takeable
	if _, open := scene.Steps[v.grip.from]; !open { // the man has been taken, or may no longer be held
		v.LetGo()
	}
	v.rearrange()
	v.land(now)
	if union(scene.Mills) != union(before.Mills) {
		v.time.glow = now
	}
	if !slices.Equal(scene.Last, before.Last) {
		v.time.moved = now
	}
	if before.Takeable == 0 && scene.Takeable != 0 {
		v.time.rose = now
	}
	if before.Ending == nil && scene.Ending != nil {
		v.time.ended = now
	}
}

func (s Scene) total(side rules.Side) int { return s.Men[side].Count() + s.Hand[side] + s.Taken[side] }

func union(sets []rules.Points) (all rules.Points) {
	for _, set := range sets {
		all |= set
	}
	return all
}

// Cues returns the sounds that the men have made since the last call.
func (v *View) Cues() []Cue {
	cues := v.cues
	v.cues = nil
	return cues
}

// Busy reports whether the next frame will differ even if nothing happens.
func (v *View) Busy() bool {
	for _, m := range v.men {
		if m.moving {
			return true
		}
	}
	return len(v.scene.Mills) > 0 && v.time.progress(v.time.glow, glowTime) < 1 || v.grip.selected && v.time.progress(v.grip.since, liftTime) < 1 ||
		min(v.time.lastShown(), v.time.choiceShown(), v.time.endShown()) < 1
}

// PointAt returns the point that is at a place on the screen.
func (v *View) PointAt(at paint.Vec) (rules.Point, bool) {
	return v.nearest(at, v.scene.Board.Points(), v.layout.reach())
}

// Pan returns where a point lies for the ear.
func (v *View) Pan(p rules.Point) float64 { return v.layout.pan(v.At(p)) }

// Ground fills an area with the table that the oak board lies on.
func Ground(picture *paint.Picture, area paint.Rect) {
	const side = 900 // of a board that lies out of sight, and gives the grain its size
	size := paint.Rect{W: area.W, H: area.H}.Rounded()
	picture.Add(paint.BoardImage{At: area.Origin(), BoardSpec: paint.BoardSpec{
		Material: theme.Oak, Board: rules.Standard().Board(), Size: paint.XY(size.W, size.H),
		BoardRect: paint.Rect{X: -2 * side, Y: -2 * side, W: side, H: side}, Grid: size,
	}})
}

// Detail draws the upper part of a scene, from close by, as a wide picture.
func Detail(picture *paint.Picture, area paint.Rect, round float64, scene Scene) {
	var v View
	side := area.W
	v.Show(scene, paint.Rect{X: area.X, Y: area.Y - 0.02*area.W, W: side, H: side}, time.Time{})
	outer := picture.Clip
	picture.Clip = outer.Intersect(area)
	area.H += round // the lower corners are square
	v.Draw(picture, area, round, false)
	picture.Clip = outer
}

// Diagram draws a scene, without trays, as a small square picture.
func Diagram(picture *paint.Picture, area paint.Rect, scene Scene) {
	var v View
	v.Show(scene, area.Inset(0.035*area.W, 0.035*area.H), time.Time{})
	v.Draw(picture, area, 8, false)
}
