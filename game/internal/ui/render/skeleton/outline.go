package skeleton

import (
	"math"
	"slices"

	"merels/game/internal/ui/paint"
)

// bone holds the centre and the radius of each end of a bone, as in [Hand.Palm].
type bone []float64

// gap returns the distance on the screen from a position to the bone's outline.
func (b bone) gap(at paint.Vec) float64 {
	x, y, spanX, spanY := at.X-b[0], at.Y-b[1], b[4]-b[0], b[5]-b[1]
	t := paint.Clamp((x*spanX+y*spanY)/(spanX*spanX+spanY*spanY+1e-6), 0, 1)
	x, y = x-t*spanX, y-t*spanY
	return math.Sqrt(x*x+y*y) - mix(b[3], b[7], t)
}

func (h Hand) bones() []bone {
	return slices.Collect(slices.Chunk(bone(slices.Concat(h.Palm, h.Digits)), 8))
}

// Tile is a square in which there may be flesh. Top is a height above all of that flesh.
type Tile struct {
	paint.Rect
	Top float64
}

// Tiles returns squares that cover the flesh below the cuff, so that the shader can skip the rest of the image.
func (h Hand) Tiles(side float64) (tiles []Tile) {
	reach := side/math.Sqrt2 + 0.4 // the flesh swells where bones meet
	bones, all := h.bones(), h.pose.Reach()
	for y := all.Y + side*math.Floor((wrist-3.2-all.Y)/side); y < all.Bottom(); y += side {
		for x := all.X; x < all.Right(); x += side {
			tile := Tile{paint.Rect{X: x, Y: y, W: side, H: side}, math.Inf(-1)}
			for _, b := range bones {
				if b.gap(tile.Middle()) < reach {
					tile.Top = max(tile.Top, b[2]+b[3]+0.4, b[6]+b[7]+0.4)
				}
			}
			if !math.IsInf(tile.Top, -1) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

// Sleeve returns a tile that covers the sleeve and the cuff.
func (h Hand) Sleeve() Tile {
	top := h.pose.Reach().Y
	return Tile{Rect: paint.Rect{X: 2*h.pose.Side - 6, Y: top, W: 12, H: wrist - 1.5 - top}}
}

// Shadow returns the hand's shadow on the table, as RGBA pixels that cover the pose's Reach. fineness is the number of
// pixels to a centimetre.
func (h Hand) Shadow(fineness int) (pixels []byte) {
	const table = -4.5
	cuff, elbow := paint.Polar(11, h.Lean-math.Pi/2), paint.Polar(20, h.Lean-math.Pi/2)
	bones, all := append(h.bones(), bone{cuff.X, cuff.Y, 0, 3.8, elbow.X, elbow.Y, 0, 4.4}), h.pose.Reach()
	for _, b := range bones {
		for end := range slices.Chunk(b, 4) {
			end[0], end[1] = end[0]+0.2*(end[2]-table), end[1]+0.27*(end[2]-table)
		}
	}
	for y := range int(all.H) * fineness {
		for x := range int(all.W) * fineness {
			at, gap := all.Origin().Add(paint.XY(float64(x)+0.5, float64(y)+0.5).Times(1/float64(fineness))), math.Inf(1)
			for _, b := range bones {
				gap = min(gap, b.gap(at))
			}
			pixels = append(pixels, 0, 0, 0, byte(155*paint.Ease((1.2-gap)/2)))
		}
	}
	return pixels
}
