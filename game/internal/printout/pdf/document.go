// Package pdf writes PDF files of lines, circles and text. The browser's download has no room for a PDF
// library. Lengths are in millimetres from a page's top left corner, and greys run from 0 for black to 1 for white.
package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

const pointsPerMillimetre = 72 / 25.4

// Document is a PDF file in the making. All of its pages have one size.
type Document struct {
	Title, Language string
	Width, Height   float64

	pages []*Page
	fonts []embeddedFont
}

// AddPage adds an empty page at the end.
func (d *Document) AddPage() *Page {
	p := &Page{document: d}
	fmt.Fprintf(&p.content, "%.5f 0 0 %.5f 0 %.3f cm\n", pointsPerMillimetre, -pointsPerMillimetre, d.Height*pointsPerMillimetre)
	d.pages = append(d.pages, p)
	return p
}

// Bytes returns the contents of the file. The file asks a viewer to print it without scaling.
func (d *Document) Bytes() []byte {
	var f file
	f.out.WriteString("%PDF-1.6\n%\xe2\xe3\xcf\xd3\n")
	tree := f.reserve()
	var fonts, pages string
	for _, font := range d.fonts {
		fonts += "/" + font.Name() + " " + font.embed(&f).String() + " "
	}
	for _, p := range d.pages {
		content := f.addStream("", p.content.Bytes())
		pages += f.add("/Type/Page/Parent "+tree.String()+"/Contents "+content.String()).String() + " "
	}
	f.write(tree, fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 %.2f %.2f]/Resources<</Font<<%s>>>>>>",
		pages, len(d.pages), d.Width*pointsPerMillimetre, d.Height*pointsPerMillimetre, fonts))
	root := f.add("/Type/Catalog/Pages " + tree.String() + "/Lang" + hexText("\ufeff"+d.Language) + "/ViewerPreferences<</PrintScaling/None>>")
	return f.finish(root, f.add("/Title"+hexText("\ufeff"+d.Title)))
}

// hexText writes a string as UTF-16 in hexadecimal, in which nothing needs escaping.
func hexText(text string) string {
	var hex strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		fmt.Fprintf(&hex, "%04X", unit)
	}
	return "<" + hex.String() + ">"
}

// reference is an object's number, from 1.
type reference int

func (r reference) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// file collects the numbered objects of a PDF, and the offset at which each object begins.
type file struct {
	out     bytes.Buffer
	offsets []int
}

func (f *file) reserve() reference {
	f.offsets = append(f.offsets, 0)
	return reference(len(f.offsets))
}

func (f *file) write(r reference, object string) reference {
	f.offsets[r-1] = f.out.Len()
	fmt.Fprintf(&f.out, "%d 0 obj\n%s\nendobj\n", r, object)
	return r
}

// add writes a dictionary as a new object.
func (f *file) add(entries string) reference { return f.write(f.reserve(), "<<"+entries+">>") }

func (f *file) addStream(entries string, data []byte) reference {
	// The level is valid and a buffer takes everything, so nothing here can fail.
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return f.write(f.reserve(), fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), packed.Bytes()))
}

func (f *file) finish(root, info reference) []byte {
	table, size := f.out.Len(), len(f.offsets)+1
	fmt.Fprintf(&f.out, "xref\n0 %d\n0000000000 65535 f \n", size)
	for _, offset := range f.offsets {
		fmt.Fprintf(&f.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(&f.out, "trailer\n<</Size %d/Root %v/Info %v>>\nstartxref\n%d\n%%%%EOF\n", size, root, info, table)
	return f.out.Bytes()
}
