package text

import (
	"io/fs"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"merels/assets"
)

// Font is one of the built-in typefaces.
type Font uint8

// The built-in fonts.
const (
	Plain Font = iota
	Bold
	Serif
)

var fontNames = [...]string{Plain: "Inter-Regular", Bold: "Inter-SemiBold", Serif: "Lora-SemiBold"}

// Name returns the font's PostScript name.
func (f Font) Name() string { return fontNames[f] }

// TrueType returns the contents of the font's file.
func (f Font) TrueType() []byte {
	data, err := fs.ReadFile(assets.Files(), "fonts/"+f.Name()+".ttf")
	if err != nil {
		panic("text: built-in font: " + err.Error())
	}
	return data
}

var parsedFonts = sync.OnceValue(func() (all [len(fontNames)]*sfnt.Font) {
	for f := range all {
		parsed, err := sfnt.Parse(Font(f).TrueType())
		if err != nil {
			panic("text: built-in font: " + err.Error())
		}
		all[f] = parsed
	}
	return all
})

// Covers reports whether the font has every character of a text.
func (f Font) Covers(text string) bool {
	var buffer sfnt.Buffer
	return !strings.ContainsFunc(text, func(r rune) bool { return f.index(&buffer, r) == 0 })
}

// index returns the number of a character's glyph. If the font lacks the character, that is 0, the glyph of a box.
func (f Font) index(buffer *sfnt.Buffer, r rune) sfnt.GlyphIndex {
	index, _ := parsedFonts()[f].GlyphIndex(buffer, r) // an error gives 0 too
	return index
}

// needsSystemFont reports whether the built-in fonts cannot show a grapheme cluster. They cannot show a combining mark,
// because only shaping puts a mark in its place. The selector that asks for an emoji is a mark too.
func needsSystemFont(cluster string) bool {
	return strings.ContainsFunc(cluster, func(r rune) bool {
		return r > unicode.MaxLatin1 && (unicode.IsMark(r) || !Bold.Covers(string(r)))
	})
}

// Glyph is a character of a built-in font, at its place in a line. Its lengths are in ems.
type Glyph struct {
	Font    Font
	Index   uint16 // in the font's file
	Rune    rune
	X       float64 // from the left end of the line
	Advance float64 // without kerning
}

// metricSize is the size at which glyphs are measured. Their lengths are then scaled, so that a line breaks at the
// same place on every screen.
const metricSize = fixed.Int26_6(1024 << 6)

// glyphs sets characters from left to right with kerning, starting at x, and returns where the last one ends.
func (f Font) glyphs(text string, x float64) (glyphs []Glyph, end float64) {
	var buffer sfnt.Buffer
	glyphs = make([]Glyph, 0, len(text))
	for _, r := range text {
		from, index := f, f.index(&buffer, r)
		if index == 0 {
			from, index = Bold, Bold.index(&buffer, r) // Inter has more scripts than Lora
		}
		// An error below means that the font has no such measure, and then 0 is right.
		if last := len(glyphs) - 1; last >= 0 && glyphs[last].Font == from {
			kern, _ := parsedFonts()[from].Kern(&buffer, sfnt.GlyphIndex(glyphs[last].Index), index, metricSize, font.HintingNone)
			x += float64(kern) / float64(metricSize)
		}
		advance, _ := parsedFonts()[from].GlyphAdvance(&buffer, index, metricSize, font.HintingNone)
		glyph := Glyph{Font: from, Index: uint16(index), Rune: r, X: x, Advance: float64(advance) / float64(metricSize)}
		glyphs, x = append(glyphs, glyph), x+glyph.Advance
	}
	return glyphs, x
}
