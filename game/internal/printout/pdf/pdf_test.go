package pdf

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"merels/game/internal/ui/text"
)

func TestTheTableFindsEveryObject(t *testing.T) {
	d := &Document{Title: "a) \\ 象", Width: 100, Height: 100}
	d.AddPage().Text(1, 2, Style{Face: new(text.Typesetter).Face(text.Serif, 4)}, "Mühle, Μύλος", text.LeftToRight)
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
