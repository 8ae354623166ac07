// Package render draws a [paint.Picture] with Ebitengine, and only those parts of it that have changed.
package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/ui/paint"
)

// Renderer remembers what is on the screen, and keeps the images that it is made of.
type Renderer struct {
	shown  []paint.Item
	screen *ebiten.Image
	scale  float64
	fonts  uint64 // the revision of the fonts that the cached texts were drawn with

	shaders shaders
	boards  cache[paint.BoardSpec]
	men     cache[manKey]
	medals  cache[medalKey]
	hands   cache[handKey]
	texts   cache[paint.Text]
}

// New returns a renderer for a screen that is not cleared between frames.
func New() *Renderer {
	const megapixel = 1 << 20
	r := &Renderer{shaders: shaders{}}
	r.boards.spare, r.men.spare, r.medals.spare, r.texts.spare = 8*megapixel, 2*megapixel, 2*megapixel, 2*megapixel
	r.hands.spare = megapixel
	return r
}

// Draw brings the screen up to date. scale is the number of screen pixels to a unit of the picture. It
// reports whether anything changed.
func (r *Renderer) Draw(screen *ebiten.Image, picture []paint.Item, scale float64) bool {
	if scale != r.scale {
		r.boards.clear()
	}
	if fonts := paint.FontRevision(); fonts != r.fonts {
		r.texts.clear()
		r.fonts, r.shown = fonts, r.shown[:0]
	}
	if scale != r.scale || screen != r.screen {
		r.screen, r.scale, r.shown = screen, scale, r.shown[:0]
	}
	damage := paint.Damage(r.shown, picture)
	for _, damaged := range damage {
		r.repaint(r.pixels(damaged).Inset(-1), picture)
	}
	r.shown = append(r.shown[:0], picture...)
	r.boards.sweep()
	r.men.sweep()
	r.hands.sweep()
	r.medals.sweep()
	r.texts.sweep()
	return len(damage) > 0
}

// Capture draws a picture off the screen, at a scale of 1.
func (r *Renderer) Capture(picture []paint.Item, size image.Point) *image.RGBA {
	if r.screen == nil || r.screen.Bounds().Size() != size {
		r.screen = ebiten.NewImage(size.X, size.Y)
		r.scale, r.shown = 1, r.shown[:0]
	}
	r.Draw(r.screen, picture, 1)
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	r.screen.ReadPixels(pixels.Pix)
	return pixels
}

func (r *Renderer) repaint(damaged image.Rectangle, picture []paint.Item) {
	for _, item := range picture {
		window := r.pixels(item.Clip).Intersect(damaged)
		if !window.Overlaps(r.pixels(item.Op.Bounds())) {
			continue
		}
		target := r.screen.RecyclableSubImage(window)
		switch op := item.Op.(type) {
		case paint.Shape:
			r.drawShape(target, op)
		case paint.Text:
			r.drawText(target, op)
		case paint.Man:
			r.drawMan(target, op)
		case paint.Medal:
			r.drawMedal(target, op)
		case paint.Hand:
			r.drawHand(target, op)
		case paint.Ground:
			r.drawGround(target, op)
		case paint.BoardImage:
			r.drawBoard(target, op)
		}
		target.Recycle()
	}
}

func (r *Renderer) pixels(area paint.Rect) image.Rectangle {
	return image.Rect(r.pixel(area.X), r.pixel(area.Y), r.pixel(area.Right()), r.pixel(area.Bottom()))
}

func (r *Renderer) pixel(x float64) int { return int(math.Round(x * r.scale)) }

// drawShape gives the shader every length in widths of the soft edge, so that the four custom values of a vertex
// are enough.
func (r *Renderer) drawShape(target *ebiten.Image, s paint.Shape) {
	edge := max(s.Blur, 1.3/r.scale)
	half, middle := paint.XY(s.Box.W/2, s.Box.H/2), s.Box.Middle()
	opacity := float32(s.Color.A) / 0xff
	var corners [4]ebiten.Vertex
	for i := range corners {
		local := paint.XY((half.X+edge/2)*float64(i%2*2-1), (half.Y+edge/2)*float64(i/2*2-1))
		at := middle.Add(paint.Polar(local.Len(), local.Angle()+s.Angle)).Times(r.scale)
		corners[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y),
			SrcX: float32(local.X / edge), SrcY: float32(local.Y / edge),
			ColorR: float32(s.Color.R) / 0xff * opacity, ColorG: float32(s.Color.G) / 0xff * opacity,
			ColorB: float32(s.Color.B) / 0xff * opacity, ColorA: opacity,
			Custom0: float32(half.X / edge), Custom1: float32(half.Y / edge),
			Custom2: float32(min(s.Round, half.X, half.Y) / edge), Custom3: float32(s.Stroke / edge),
		}
	}
	target.DrawTrianglesShader(corners[:], []uint16{0, 1, 2, 1, 3, 2}, r.shaders.get("shape"), nil)
}

func (r *Renderer) drawText(target *ebiten.Image, t paint.Text) {
	// An image serves for any place and any opacity. It has its colour from the start, because tinting would dye an emoji.
	key := t
	key.Size, key.At, key.Color.A = t.Size*r.scale, paint.Vec{}, 0xff
	line := r.texts.get(key, func() *ebiten.Image {
		return ebiten.NewImageFromImageWithOptions(key.Rasterize(), &ebiten.NewImageFromImageOptions{PreserveBounds: true})
	})
	var options ebiten.DrawImageOptions
	corner := line.Bounds().Min
	options.GeoM.Translate(float64(r.pixel(t.At.X)+corner.X), float64(r.pixel(t.At.Y)+corner.Y))
	options.ColorScale.ScaleAlpha(float32(t.Color.A) / 0xff)
	target.DrawImage(line, &options)
}
