package systemfont

import (
	"fmt"
	"image"
	"image/draw"
	"syscall/js"

	"merels/game/internal/ui/paint"
)

// canvas is the page's script for text.
type canvas struct{ script js.Value }

// New returns the browser's fonts. They are ready at once, so it never calls loaded.
func New(func()) paint.Fallback { return canvas{js.Global().Get("merelsText")} }

func (canvas) Revision() uint64 { return 0 }

func (c canvas) Width(span paint.Span) float64 {
	return c.script.Call("width", span.Text, span.Bold, paint.RightToLeft(span.Text)).Float()
}

func (c canvas) Draw(target *image.RGBA, span paint.Span, pen paint.Pen) {
	width := c.Width(span) * pen.Size
	area := target.Rect
	area.Min.X, area.Max.X = max(area.Min.X, int(pen.At.X-pen.Size)), min(area.Max.X, int(pen.At.X+width+pen.Size))
	if area.Empty() {
		return
	}
	drawn := image.NewNRGBA(area)
	js.CopyBytesToGo(drawn.Pix, c.script.Call("draw", span.Text, span.Bold, paint.RightToLeft(span.Text), pen.Size,
		fmt.Sprintf("#%02x%02x%02x", pen.Ink.R, pen.Ink.G, pen.Ink.B),
		pen.At.X-float64(area.Min.X), pen.At.Y-float64(area.Min.Y), width, area.Dx(), area.Dy()))
	draw.Draw(target, area, drawn, area.Min, draw.Over)
}
