//go:build !js

package systemfont

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/vector"

	"merels/game/internal/ui/paint"
)

// canDraw is false for a letter that a font has only as layers of colour, which would come out blank.
func canDraw(face *font.Face, letter rune) bool {
	id, _ := face.NominalGlyph(letter)
	outline, _ := face.GlyphDataOutline(id)
	_, layered := face.GlyphDataColor(id)
	return !layered || len(outline.Segments) > 0
}

// drawGlyph draws the font's picture of a glyph if it has one, as for most emoji, or else its outline in the pen's ink.
func drawGlyph(target *image.RGBA, face *font.Face, id font.GID, pen paint.Pen) {
	defer func() { _ = recover() }() // a damaged font costs the glyph, and not the game
	scale := pen.Size / float64(face.Upem())
	place := func(x, y float32) paint.Vec { return pen.At.Add(paint.XY(float64(x), -float64(y)).Times(scale)) }
	extents, _ := face.GlyphExtents(id)
	from, to := place(extents.XBearing, extents.YBearing), place(extents.XBearing+extents.Width, extents.YBearing+extents.Height)
	box := image.Rect(int(math.Round(from.X)), int(math.Round(from.Y)), int(math.Round(to.X)), int(math.Round(to.Y)))
	area := box.Inset(-1).Intersect(target.Rect)
	if area.Empty() {
		return
	}
	if bitmap, found := face.GlyphDataBitmap(id); found && bitmap.Format == font.PNG {
		if picture, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			draw.BiLinear.Scale(target, box, picture, picture.Bounds(), draw.Over, nil)
			return
		}
	}
	outline, _ := face.GlyphDataOutline(id)
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, point := range segment.Args {
			at := place(point.X, point.Y)
			x[i], y[i] = float32(at.X-float64(area.Min.X)), float32(at.Y-float64(area.Min.Y))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	path.Draw(target, area, image.NewUniform(pen.Ink), image.Point{})
}
