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

	"merels/game/internal/ui/text"
)

// canDraw reports whether [drawGlyph] can show a letter. A glyph that consists only of coloured layers would be blank.
func canDraw(face *font.Face, letter rune) bool {
	id, _ := face.NominalGlyph(letter)
	outline, _ := face.GlyphDataOutline(id)
	_, layered := face.GlyphDataColor(id)
	return !layered || len(outline.Segments) > 0
}

// drawGlyph draws a glyph's bitmap if it has one, as most emoji do, or else its outline in the pen's ink.
func drawGlyph(target *image.RGBA, face *font.Face, id font.GID, pen text.Pen) {
	defer func() { _ = recover() }() // a damaged font costs the glyph, and not the game
	scale := pen.Size / float64(face.Upem())
	toPixels := func(x, y float32) (float64, float64) { return pen.X + float64(x)*scale, pen.Y - float64(y)*scale }
	extents, _ := face.GlyphExtents(id)
	left, top := toPixels(extents.XBearing, extents.YBearing)
	right, bottom := toPixels(extents.XBearing+extents.Width, extents.YBearing+extents.Height)
	box := image.Rect(int(math.Round(left)), int(math.Round(top)), int(math.Round(right)), int(math.Round(bottom)))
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
			pixelX, pixelY := toPixels(point.X, point.Y)
			x[i], y[i] = float32(pixelX-float64(area.Min.X)), float32(pixelY-float64(area.Min.Y))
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
