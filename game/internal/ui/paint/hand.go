package paint

import "merels/game/internal/ui/paint/theme"

// Hand is a hand that reaches from the top of the screen towards the player, with its sleeve and its shadow.
type Hand struct {
	At   Vec     // the middle of the palm
	Unit float64 // pixels to a centimetre
	HandPose
}

// HandPose is all that decides how a [Hand] looks, but for its size.
type HandPose struct {
	Side     float64        // -1 for the hand on the left, 1 for the hand on the right
	Turn     float64        // from 0, with its back up, to 1, with its palm up
	Open     float64        // from 0 for a fist to 1 for a flat hand
	Material theme.Material // of the sleeve and the man
	Holds    bool           // there is a man in the hand
	Light    bool           // the man is a light one
}

// Reach returns the area that a hand can cover, in centimetres from the middle of its palm.
func (p HandPose) Reach() Rect { return Rect{-10 + 2*p.Side, -15, 22, 33} }

// Bounds returns a rectangle that holds the hand's image.
func (h Hand) Bounds() Rect {
	r := h.Reach()
	return Rect{r.X * h.Unit, r.Y * h.Unit, r.W * h.Unit, r.H * h.Unit}.Moved(h.At).Inset(-2, -2)
}

// Ground is the surface that a material's board stands on, lit by a lamp and drawn without the board.
type Ground struct {
	Material theme.Material
	Box      Rect
	Round    float64 // the radius of the corners
}

// Bounds returns the ground's box.
func (g Ground) Bounds() Rect { return g.Box }
