package record

import (
	"io"
	"mime/quotedprintable"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	mailPattern     = regexp.MustCompile(`(?ms)\A[\w-]+: [^\[{]*?^Content-Transfer-Encoding: quoted-printable$.*?\n\n`)
	htmlPartPattern = regexp.MustCompile(`(?m)^--.*\nContent-Type: text/html`)
)

// decode returns a file's bytes as UTF-8 with plain line ends. It copies nothing that is so already.
func decode(data string) (string, error) {
	text := strings.ReplaceAll(strings.ReplaceAll(toUTF8(data), "\r\n", "\n"), "\r", "\n")
	return decodeMail(strings.TrimPrefix(text, "\ufeff"))
}

func toUTF8(data string) string {
	if utf8.ValidString(data) {
		return data
	}
	text, _, _ := transform.String(utf.BOMOverride(charmap.Windows1252.NewDecoder()), data) // what it cannot decode, it replaces
	return strings.ToValidUTF8(text, "\ufffd")
}

// decodeMail undoes the encoding of a saved mail, which breaks lines in the middle of a move.
func decodeMail(text string) (string, error) {
	const longestHeader = 16 << 10
	start := prefix(text, longestHeader)
	if !strings.Contains(start, "quoted-printable") {
		return text, nil
	}
	header := mailPattern.FindString(start)
	if header == "" {
		return text, nil
	}
	plainPart := htmlPartPattern.Split(text[len(header):], 2)[0]
	body, err := io.ReadAll(quotedprintable.NewReader(strings.NewReader(plainPart)))
	if err != nil {
		return "", fault(NoGame, 0, "", "the mail is damaged: %w", err)
	}
	return header + toUTF8(string(body)), nil
}

// prefix keeps the work for one token from growing with the length of the file.
func prefix(text string, length int) string {
	for length < len(text) && !utf8.RuneStart(text[length]) {
		length++
	}
	return text[:min(len(text), length)]
}

// foldRune maps what people type, and what their programs make of it, to the notation's own signs. It gives -1 for
// what cannot be seen.
func foldRune(r rune) rune {
	const fullWidth = '！' - '!'
	switch {
	case r < utf8.RuneSelf:
	case unicode.In(r, unicode.Cf, unicode.Me, unicode.Variation_Selector):
		return -1
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r >= '←' && r <= '⇿', r >= '➔' && r <= '➾', r >= '⟶' && r <= '⟿':
		return '>'
	case strings.ContainsRune("×✕✖✗✘⨯❌хХ", r):
		return 'x'
	case r >= '！' && r <= '～':
		r -= fullWidth
	}
	return unicode.ToLower(r)
}

func fold(text string) string { return strings.Map(foldRune, text) }

// writtenLength returns how much of a text became the start of its folded form.
func writtenLength(text, folded string) int {
	left := utf8.RuneCountInString(folded)
	for i, r := range text {
		if left == 0 {
			return i
		}
		if foldRune(r) >= 0 {
			left--
		}
	}
	return len(text)
}

// firstRune returns the folded start of a text, and its length as written.
func firstRune(text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	return foldRune(r), size
}
