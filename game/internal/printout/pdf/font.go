package pdf

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// unitsPerEm is the scale of a PDF's font metrics.
const unitsPerEm = 1000

// Font is a TrueType font that goes into the file whole, so that its text looks the same everywhere.
type Font struct {
	name   string
	data   []byte
	parsed *sfnt.Font
	buffer sfnt.Buffer
	used   []rune // a letter's code in the file is its place here, from 1
}

// AddFont adds a font under its PostScript name.
func (d *Document) AddFont(name string, trueType []byte) (*Font, error) {
	parsed, err := sfnt.Parse(trueType)
	if err != nil {
		return nil, fmt.Errorf("font %s: %w", name, err)
	}
	f := &Font{name: name, data: trueType, parsed: parsed}
	d.fonts = append(d.fonts, f)
	return f, nil
}

type glyph struct {
	index   sfnt.GlyphIndex // 0 if the font lacks it
	advance float64
}

func (f *Font) glyph(letter rune) glyph {
	// An error means that the font lacks something, for which 0 stands.
	index, _ := f.parsed.GlyphIndex(&f.buffer, letter)
	advance, _ := f.parsed.GlyphAdvance(&f.buffer, index, fixed.I(unitsPerEm), font.HintingNone)
	return glyph{index, float64(advance.Round())}
}

// Shows reports whether the font has every letter of a text.
func (f *Font) Shows(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool { return f.glyph(letter).index == 0 })
}

// encode returns a text's codes in hexadecimal.
func (f *Font) encode(text string) string {
	var hex strings.Builder
	for _, letter := range text {
		if !slices.Contains(f.used, letter) {
			f.used = append(f.used, letter)
		}
		fmt.Fprintf(&hex, "%04X", slices.Index(f.used, letter)+1)
	}
	return hex.String()
}

// embed writes the font with the glyph, the width and the letter of each code. The last lets text be searched and copied.
func (f *Font) embed(out *file) reference {
	glyphs := []byte{0, 0}
	var widths, letters string
	for i, letter := range f.used {
		g := f.glyph(letter)
		glyphs = append(glyphs, byte(g.index>>8), byte(g.index))
		widths += fmt.Sprintf("%.0f ", g.advance)
		letters += fmt.Sprintf("1 beginbfchar <%04X> %s endbfchar\n", i+1, hexText(string(letter)))
	}
	program := out.addStream(fmt.Sprint("/Length1 ", len(f.data)), f.data)
	// A viewer needs these metrics only to imitate a font that is missing, so they are those of any Latin one.
	descriptor := out.add("/Type/FontDescriptor/FontName/" + f.name + "/Flags 4/FontBBox[-1000 -400 2600 1200]" +
		"/ItalicAngle 0/Ascent 970/Descent -250/CapHeight 720/StemV 80/FontFile2 " + program.String())
	descendant := out.add("/Type/Font/Subtype/CIDFontType2/BaseFont/" + f.name +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor " + descriptor.String() +
		"/W[1[" + widths + "]]/CIDToGIDMap " + out.addStream("", glyphs).String())
	toUnicode := out.addStream("", []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"+
		"1 begincodespacerange <0000> <FFFF> endcodespacerange\n"+letters+
		"endcmap CMapName currentdict /CMap defineresource pop end end"))
	return out.add("/Type/Font/Subtype/Type0/BaseFont/" + f.name + "/Encoding/Identity-H/DescendantFonts[" + descendant.String() +
		"]/ToUnicode " + toUnicode.String())
}
