package record

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns the bytes of a file as UTF-8 with plain line ends. A byte order mark names the encoding. A file with
// none is UTF-8, or else Windows-1252.
func Text(data string) string {
	unmarked := unicode.UTF8
	if !utf8.ValidString(data) {
		unmarked = charmap.Windows1252
	}
	text, _, _ := transform.String(unicode.BOMOverride(unmarked.NewDecoder()), data) // what it cannot decode, it replaces
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\r\n", "\n"), "\r", "\n")
}
