// Package skeleton poses the bones of a hand, for a shader to clothe in flesh. Lengths are in centimetres from the
// middle of the palm. In the hand's own frame x runs to the thumb, y to the fingertips, and z out of the palm.
package skeleton

import (
	"math"

	"merels/game/internal/ui/paint"
)

// Hand is a pose in the screen's frame, with z towards the eye, as lists of numbers for the shader.
type Hand struct {
	// Palm and Digits give each bone as the centre and the radius of each of its two ends.
	Palm, Digits []float64
	// Backs gives, for each bone of a digit, the direction that its back faces and its place in the digit: 0 at the palm,
	// and 2 for the bone with the nail.
	Backs []float64
	// Axes are the hand's own x, y and z, and its origin.
	Axes []float64
	// Lean is the angle of the arm.
	Lean float64
	// Man is the position of the held man, and ManSize is its scale. The man shrinks as the fingers close over it.
	Man     paint.Vec
	ManSize float64

	pose paint.HandPose
}

type vec struct{ x, y, z float64 }

func (v vec) plus(w vec, times float64) vec {
	return vec{v.x + times*w.x, v.y + times*w.y, v.z + times*w.z}
}

func (v vec) toward(w vec, fraction float64) vec { return v.plus(w.plus(v, -1), fraction) }

func (v vec) unit() vec { return vec{}.plus(v, 1/math.Sqrt(v.x*v.x+v.y*v.y+v.z*v.z)) }

func rotate(a, b, degrees float64) (float64, float64) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return a*cos - b*sin, a*sin + b*cos
}

func mix(a, b, fraction float64) float64 { return a + (b-a)*fraction }

// fingers lists the fingers from the index finger to the little finger. Angles are in degrees.
var fingers = [...]struct {
	knuckle              vec
	lengths              [3]float64
	girth                float64
	spread, closed, rest float64 // the finger's lean when open, its lean when closed, and its curl when open
}{
	{vec{2.95, 3.8, -0.3}, [3]float64{4.2, 2.35, 1.6}, 1, -6, 7, 8},
	{vec{0.9, 4.25, -0.5}, [3]float64{4.6, 2.7, 1.7}, 1.03, 0, 1, 10},
	{vec{-1.15, 3.85, -0.3}, [3]float64{4.35, 2.55, 1.65}, 0.97, 5, -4, 13},
	{vec{-3, 3, 0}, [3]float64{3.5, 1.9, 1.5}, 0.89, 12, -10, 15},
}

const (
	lean  = 9 // the arms point a little towards each other
	wrist = -5
)

// Pose works out where the bones are.
func Pose(pose paint.HandPose) Hand {
	h := Hand{pose: pose, Lean: pose.Side * lean * math.Pi / 180}
	for i, f := range fingers {
		h.finger(i)
		h.palm(vec{0.42 * f.knuckle.x, -3.6, -0.2}, 1.2, f.knuckle, 1.08*f.girth)
	}
	root := h.thumb()
	pads := mix(-0.9, 0, pose.Open)
	h.palm(vec{-3.2, 3.4 + pads, 0.25}, 0.8, vec{-0.4, 4.7 + pads, 0.05}, 0.85)
	h.palm(vec{3, 4.3 + pads, 0.1}, 0.85, vec{1, 4.9 + pads, 0}, 0.8)
	h.palm(vec{-2, -2.5, 0.35}, 1.55, vec{-3.1, 1.8, 0.15}, 1.1)
	h.palm(vec{1.6, -2.5, 0.5}, 1.85, root, 1.15)
	h.palm(root.plus(vec{-0.4, 0.3, -0.4}, 1), 1, vec{2.8, 2, -0.2}, 0.95)
	for _, side := range []float64{-1, 1} {
		h.Palm = append(h.Palm, h.onArm(vec{0.9 * side, -5.2, -0.1}).with(1.85)...)
		h.Palm = append(h.Palm, h.onArm(vec{0.8 * side, -9, 0}).with(2.1)...)
	}
	for _, axis := range []vec{{x: 1}, {y: 1}, {z: 1}} {
		h.Axes = append(h.Axes, h.facing(axis).with(0)...)
	}
	h.Axes = append(h.Axes, h.place(vec{}).with(0)...)
	out := paint.Ease(pose.Open / 0.55)
	man := h.place(vec{-0.1, mix(2.6, 0.9, out), 2})
	h.Man, h.ManSize = paint.XY(man.x, man.y), mix(0.55, 1, out)
	return h
}

func (v vec) with(w float64) []float64 { return []float64{v.x, v.y, v.z, w} }

// onArm applies the forearm's roll and lean to a position.
func (h *Hand) onArm(v vec) vec {
	v.x, v.z = rotate(v.x, v.z, mix(168, 4, h.pose.Turn))
	v.x, v.y = rotate(v.x, v.y, lean)
	v.x *= h.pose.Side
	return v
}

// place turns a position in the hand's frame into the screen's frame. It bends the wrist, so that a fist shows its
// knuckles.
func (h *Hand) place(v vec) vec {
	v.y, v.z = rotate(v.y-wrist, v.z, mix(-38, 0, h.pose.Turn))
	v.y += wrist
	return h.onArm(v)
}

func (h *Hand) facing(v vec) vec { return h.place(v).plus(h.place(vec{}), -1) }

func (h *Hand) palm(from vec, fromRadius float64, to vec, toRadius float64) {
	h.Palm = append(append(h.Palm, h.place(from).with(fromRadius)...), h.place(to).with(toRadius)...)
}

func (h *Hand) digit(from vec, fromRadius float64, to vec, toRadius float64, back vec, place int) {
	h.Digits = append(append(h.Digits, h.place(from).with(fromRadius)...), h.place(to).with(toRadius)...)
	h.Backs = append(h.Backs, h.facing(back).with(float64(place))...)
}

// finger adds the bones of a finger. Each finger uncurls a little later than the finger before it, and its tip later
// than its root.
func (h *Hand) finger(i int) {
	f, radii := fingers[i], [...]float64{1.1, 1.05, 0.93, 0.8}
	joint, curl := f.knuckle, 0.0
	for bone, bent := range [...]float64{80, 106, 48} {
		open := paint.Ease((h.pose.Open - 0.06*float64(i) - 0.04*float64(bone)) / 0.74)
		curl += mix(bent, f.rest, open)
		along, back := vec{y: 1}, vec{z: -1}
		for _, v := range []*vec{&along, &back} {
			v.y, v.z = rotate(v.y, v.z, curl)
			v.x, v.y = rotate(v.x, v.y, f.spread*open)
			v.x, v.z = rotate(v.x, v.z, 0.6*f.closed*(1-open))
		}
		next := joint.plus(along, f.lengths[bone])
		h.digit(joint, radii[bone]*f.girth, next, radii[bone+1]*f.girth, back, bone)
		joint = next
	}
}

// thumb adds the bones of the thumb, and returns its root. The thumb lifts off the fingers before they open.
func (h *Hand) thumb() vec {
	open := paint.Ease(h.pose.Open / 0.6)
	root := vec{4.2, -0.3, 2}.toward(vec{4.4, -0.9, 0.7}, open)
	first := vec{0.05, 0.72, 0.7}.toward(vec{0.58, 0.78, 0.25}, open).unit()
	second := vec{-0.8, 0.25, 0.5}.toward(vec{0.76, 0.6, 0.12}, open).plus(vec{y: 1}, 2*open*(1-open)).unit()
	back := vec{0.55, -0.1, 0.85}.toward(vec{0.45, -0.5, -0.75}, open).plus(vec{x: 1}, 2*open*(1-open)).unit()
	joint := root.plus(first, mix(3.2, 2.9, open))
	h.digit(root, 1.3, joint, 1.1, back, 0)
	h.digit(joint, 1.1, joint.plus(second, 1.9), 0.93, back, 2)
	return root
}
