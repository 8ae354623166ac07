package systemfont

import (
	"fmt"
	"image"
	"image/draw"
	"syscall/js"

	"merels/game/internal/ui/text"
)

// canvas implements [text.SystemFonts] in a browser, through a script of the page that draws on a canvas.
type canvas struct{ script js.Value }

// New returns the browser's fonts. They are ready at once, so the callback for loaded fonts is never called.
func New(func()) text.SystemFonts { return canvas{js.Global().Get("merelsText")} }

func (canvas) Revision() uint64 { return 0 }

func (c canvas) Width(span text.Span) float64 {
	return c.script.Call("width", span.Text, span.Bold, span.Direction == text.RightToLeft).Float()
}

func (c canvas) Draw(target *image.RGBA, span text.Span, pen text.Pen) {
	width := c.Width(span) * pen.Size
	area := target.Rect
	area.Min.X, area.Max.X = max(area.Min.X, int(pen.X-pen.Size)), min(area.Max.X, int(pen.X+width+pen.Size))
	if area.Empty() {
		return
	}
	drawn := image.NewNRGBA(area)
	js.CopyBytesToGo(drawn.Pix, c.script.Call("draw", span.Text, span.Bold, span.Direction == text.RightToLeft, pen.Size,
		fmt.Sprintf("#%02x%02x%02x", pen.Ink.R, pen.Ink.G, pen.Ink.B),
		pen.X-float64(area.Min.X), pen.Y-float64(area.Min.Y), width, area.Dx(), area.Dy()))
	draw.Draw(target, area, drawn, area.Min, draw.Over)
}
