package record

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns a file's bytes as UTF-8 with plain line ends. It copies nothing that is so already.
func decode(data string) (string, error) {
	return decodeMail(plainText(data))
}

func plainText(data string) string {
	text := strings.ReplaceAll(strings.ReplaceAll(toUTF8(data), "\r\n", "\n"), "\r", "\n")
	return strings.TrimPrefix(text, "\ufeff")
}

func toUTF8(data string) string {
	if utf8.ValidString(data) {
		return data
	}
	text, _, _ := transform.String(utf.BOMOverride(charmap.Windows1252.NewDecoder()), data) // what it cannot decode, it replaces
	return strings.ToValidUTF8(text, "\ufffd")
}
