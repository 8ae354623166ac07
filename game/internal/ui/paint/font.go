package paint

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"iter"
	"math"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"merels/assets"
)

// Font is one of the built-in typefaces.
type Font uint8

// The fonts.
const (
	Plain Font = iota
	Bold
	Serif
)

const (
	capHeight = 0.72
	// Metrics are read at this size, and scaled, so that a line is as wide on every screen.
	metricSize = fixed.Int26_6(1024 << 6)
)

var fonts = sync.OnceValue(func() (all [3]*sfnt.Font) {
	for f, name := range [...]string{Plain: "Inter-Regular", Bold: "Inter-SemiBold", Serif: "Lora-SemiBold"} {
		data, err := fs.ReadFile(assets.Files(), "fonts/"+name+".ttf")
		if err == nil {
			all[f], err = sfnt.Parse(data)
		}
		if err != nil {
			panic("paint: built-in font: " + err.Error())
		}
	}
	return all
})

// glyph is a letter in its place. Distances are in ems.
type glyph struct {
	font        Font
	letter      rune
	left, right float64
	end         int // in the text
}

func (f Font) glyphs(text string) iter.Seq[glyph] {
	return func(yield func(glyph) bool) {
		var buffer sfnt.Buffer
		var g glyph
		var previous sfnt.GlyphIndex
		for g.end < len(text) {
			letter, length := utf8.DecodeRuneInString(text[g.end:])
			from := f
			// The errors below mean that a font lacks something, for which 0 is the right stand-in.
			index, _ := fonts()[from].GlyphIndex(&buffer, letter)
			if index == 0 {
				from = Bold // it has more scripts than the serif
				index, _ = fonts()[from].GlyphIndex(&buffer, letter)
			}
			var kern fixed.Int26_6
			if from == g.font && g.end > 0 {
				kern, _ = fonts()[from].Kern(&buffer, previous, index, metricSize, font.HintingNone)
			}
			advance, _ := fonts()[from].GlyphAdvance(&buffer, index, metricSize, font.HintingNone)
			left := g.right + float64(kern)/float64(metricSize)
			g, previous = glyph{from, letter, left, left + float64(advance)/float64(metricSize), g.end + length}, index
			if !yield(g) {
				return
			}
		}
	}
}

// widths spares each frame from measuring the same words again.
var widths [3]struct {
	sync.Mutex
	known    map[string]float64
	revision uint64
}

func (f Font) width(text string) float64 {
	cache := &widths[f]
	cache.Lock()
	defer cache.Unlock()
	const most = 1 << 13
	if revision := FontRevision(); cache.known == nil || len(cache.known) >= most || revision != cache.revision {
		cache.known, cache.revision = map[string]float64{}, revision
	}
	width, ok := cache.known[text]
	if ok {
		return width
	}
	for _, p := range parts(text) {
		width += f.partWidth(p)
	}
	cache.known[text] = width
	return width
}

func (f Font) partWidth(p part) (width float64) {
	if p.foreign {
		return fallback.Width(Span{p.text, f != Plain})
	}
	for g := range f.glyphs(p.text) {
		width = g.right
	}
	return width
}

// Raster draws a line at a size in pixels. An emoji may keep its own colours. The origin of the image is where
// [Text.At] is.
func (f Font) Raster(text string, size float64, ink color.RGBA) *image.RGBA {
	margin, half := int(size/4)+1, int(size*5/6)+1
	target := image.NewRGBA(image.Rect(-margin, -half, int(f.width(text)*size)+margin+1, half))
	pen := Pen{At: XY(0, math.Round(size*capHeight/2)), Size: size, Ink: ink}
	for _, p := range parts(text) {
		if p.foreign {
			fallback.Draw(target, Span{p.text, f != Plain}, pen)
		} else {
			f.draw(target, p.text, pen)
		}
		pen.At.X += f.partWidth(p) * size
	}
	return target
}

func (f Font) draw(target *image.RGBA, text string, pen Pen) {
	var faces [3]font.Face
	ink := image.NewUniform(pen.Ink)
	for g := range f.glyphs(text) {
		if faces[g.font] == nil {
			faces[g.font], _ = opentype.NewFace(fonts()[g.font], &opentype.FaceOptions{Size: pen.Size, DPI: 72}) // it never fails
		}
		dot := fixed.Point26_6{X: fixed.Int26_6((pen.At.X + g.left*pen.Size) * 64), Y: fixed.I(int(pen.At.Y))}
		if where, letter, from, _, _ := faces[g.font].Glyph(dot, g.letter); letter != nil {
			draw.DrawMask(target, where, ink, image.Point{}, letter, from, draw.Over)
		}
	}
}
