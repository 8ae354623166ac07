package pdf

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"strconv"
	"testing"

	"merels/assets"
)

func withFont(t *testing.T) (*Document, *Font) {
	d := &Document{Title: "a) \\ 象", Width: 100, Height: 100}
	data, err := fs.ReadFile(assets.Files(), "fonts/Inter-Regular.ttf")
	if err != nil {
		t.Fatal(err)
	}
	font, err := d.AddFont("Inter", data)
	if err != nil {
		t.Fatal(err)
	}
	return d, font
}

func TestTheTableFindsEveryObject(t *testing.T) {
	d, font := withFont(t)
	d.AddPage().Text(1, 2, Style{Font: font, Size: 4}, "Mühle")
	d.AddPage()
	data := d.Bytes()
	start, _ := strconv.Atoi(string(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(data)[1]))
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(data[start:], -1)
	if objects := bytes.Count(data, []byte("\nendobj\n")); !bytes.HasPrefix(data[start:], []byte("xref\n")) || len(entries) != objects {
		t.Fatalf("%d objects, and the table is %q", objects, data[start:])
	}
	for i, entry := range entries {
		if offset, _ := strconv.Atoi(string(entry[1])); !bytes.HasPrefix(data[offset:], fmt.Appendf(nil, "%d 0 obj", i+1)) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
	if !bytes.Contains(data, []byte("/Title<FEFF006100290020005C00208C61>")) {
		t.Error("the title is not there in UTF-16")
	}
}

func TestAFontKnowsItsLetters(t *testing.T) {
	d, font := withFont(t)
	if !font.Shows("Łódź, Μύλος, Мельница") || font.Shows("a象") {
		t.Error("it should have Latin, Greek and Cyrillic, and no Chinese")
	}
	if width := (Style{Font: font, Size: 10}).Width("——"); math.Abs(width-20) > 0.01 {
		t.Errorf("two em dashes are %v wide", width)
	}
	if _, err := d.AddFont("Nothing", []byte("no font")); err == nil {
		t.Error("it took a text for a font")
	}
}
