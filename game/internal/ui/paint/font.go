package paint

import (
	"image"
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
	known map[string]float64
}

func (f Font) width(text string) float64 {
	cache := &widths[f]
	cache.Lock()
	defer cache.Unlock()
	width, ok := cache.known[text]
	if ok {
		return width
	}
	for g := range f.glyphs(text) {
		width = g.right
	}
	const most = 1 << 13
	if cache.known == nil || len(cache.known) >= most {
		cache.known = map[string]float64{}
	}
	cache.known[text] = width
	return width
}

// Raster draws a line at a size in pixels. The origin of the image is where [Text.At] is.
func (f Font) Raster(text string, size float64) *image.Alpha {
	margin, half := int(size/4)+1, int(size*5/6)+1
	mask := image.NewAlpha(image.Rect(-margin, -half, int(f.width(text)*size)+margin+1, half))
	baseline := fixed.I(int(math.Round(size * capHeight / 2)))
	var faces [3]font.Face
	for g := range f.glyphs(text) {
		if faces[g.font] == nil {
			faces[g.font], _ = opentype.NewFace(fonts()[g.font], &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
		}
		where, letter, from, _, _ := faces[g.font].Glyph(fixed.Point26_6{X: fixed.Int26_6(g.left * size * 64), Y: baseline}, g.letter)
		if letter != nil {
			draw.DrawMask(mask, where, image.Opaque, image.Point{}, letter, from, draw.Over)
		}
	}
	return mask
}
