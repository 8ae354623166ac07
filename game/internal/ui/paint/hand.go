package paint

import "merels/game/internal/ui/paint/theme"

// Hand reaches from the top of the screen towards the player, with its sleeve and its shadow.
type Hand struct {
	At   Vec     // the middle of the palm
	Unit float64 // pixels to a centimetre
	HandPose
}

// HandPose is all that decides how a [Hand] looks, but for its size.
type HandPose struct {
	Side     float64        // -1 for the hand on the left, 1 for the one on the right
	Turn     float64        // from 0, with its back up, to 1, with its palm up
	Open     float64        // from 0, a fist, to 1
	Material theme.Material // of the sleeve and the man
	Holds    bool           // a man
	Light    bool
}

// Reach is what a hand can cover, in centimetres from the middle of its palm.
func (p HandPose) Reach() Rect { return Rect{-10 + 2*p.Side, -15, 22, 33} }

// Bounds holds the hand's image.
func (h Hand) Bounds() Rect {
	r := h.Reach()
	return Rect{r.X * h.Unit, r.Y * h.Unit, r.W * h.Unit, r.H * h.Unit}.Moved(h.At).Inset(-2, -2)
}

// Ground is what a material's board stands on, bare and under a lamp.
type Ground struct {
	Material theme.Material
	Box      Rect
	Round    float64
}

// Bounds is the box.
func (g Ground) Bounds() Rect { return g.Box }
