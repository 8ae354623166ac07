package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// prefix returns about the first length bytes of text, in whole runes. It keeps the work for one token from growing
// with the length of the file.
func prefix(text string, length int) string {
	for length < len(text) && !utf8.RuneStart(text[length]) {
		length++
	}
	return text[:min(len(text), length)]
}

// foldRune maps the dashes, arrows, crosses and spaces that people and word processors use to the notation's own signs,
// and letters to lower case. It returns -1 for an invisible character.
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

// Fold returns a text in lower case, with the notation's own signs.
func Fold(text string) string { return strings.Map(foldRune, text) }

// writtenLength returns the length of the prefix of text that folds to folded.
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

// firstRune returns the first rune of a text, folded, and its length in bytes before folding.
func firstRune(text string) (rune, int) {
	r, size := utf8.DecodeRuneInString(text)
	return foldRune(r), size
}

// IsPointName reports whether a folded word is a letter and a digit.
func IsPointName(name string) bool {
	return len(name) == 2 && name[0] >= 'a' && name[0] <= 'z' && name[1] >= '0' && name[1] <= '9'
}

// IsOnSomeBoard reports whether a folded word lies within the coordinates of the largest board.
func IsOnSomeBoard(name string) bool {
	return len(name) == 2 && name[0] >= 'a' && name[0] <= 'g' && name[1] >= '1' && name[1] <= '7'
}
