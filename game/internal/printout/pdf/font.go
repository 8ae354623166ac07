package pdf

import (
	"fmt"
	"slices"

	"merels/game/internal/ui/text"
)

// unitsPerEm is the scale of a PDF's font metrics.
const unitsPerEm = 1000

// embeddedFont is a font that goes into the file whole, so that its text looks the same everywhere.
type embeddedFont struct {
	text.Font
	used []text.Glyph // the code of a glyph in the file is its index here, plus 1
}

// encode returns the code that stands for a glyph in the file, and notes that the glyph and its font must be embedded.
func (d *Document) encode(glyph text.Glyph) int {
	at := slices.IndexFunc(d.fonts, func(f embeddedFont) bool { return f.Font == glyph.Font })
	if at < 0 {
		at, d.fonts = len(d.fonts), append(d.fonts, embeddedFont{Font: glyph.Font})
	}
	font := &d.fonts[at]
	index := slices.IndexFunc(font.used, func(g text.Glyph) bool { return g.Rune == glyph.Rune })
	if index < 0 {
		index, font.used = len(font.used), append(font.used, glyph)
	}
	return index + 1
}

// embed writes the font with the glyph, the width and the character of each code. The characters let a reader search
// and copy the text.
func (f embeddedFont) embed(out *file) reference {
	glyphs := []byte{0, 0}
	var widths, letters string
	for i, g := range f.used {
		glyphs = append(glyphs, byte(g.Index>>8), byte(g.Index))
		widths += fmt.Sprintf("%.2f ", g.Advance*unitsPerEm)
		letters += fmt.Sprintf("1 beginbfchar <%04X> %s endbfchar\n", i+1, hexText(string(g.Rune)))
	}
	data := f.TrueType()
	program := out.addStream(fmt.Sprint("/Length1 ", len(data)), data)
	// A viewer needs these metrics only to imitate a font that is missing, so they are those of a typical Latin font.
	descriptor := out.add("/Type/FontDescriptor/FontName/" + f.Name() + "/Flags 4/FontBBox[-1000 -400 2600 1200]" +
		"/ItalicAngle 0/Ascent 970/Descent -250/CapHeight 720/StemV 80/FontFile2 " + program.String())
	descendant := out.add("/Type/Font/Subtype/CIDFontType2/BaseFont/" + f.Name() +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor " + descriptor.String() +
		"/W[1[" + widths + "]]/CIDToGIDMap " + out.addStream("", glyphs).String())
	toUnicode := out.addStream("", []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"+
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n"+letters+
		"endcmap CMapName currentdict /CMap defineresource pop end end"))
	return out.add("/Type/Font/Subtype/Type0/BaseFont/" + f.Name() + "/Encoding/Identity-H/DescendantFonts[" + descendant.String() +
		"]/ToUnicode " + toUnicode.String())
}
