package record

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// PGN has no way to put a closing brace in a comment. Merels writes it as HTML does, as &#125;, which other programs
// take for plain text. Control characters are written in the same way, so that they cannot steer a terminal.

var escapePattern = regexp.MustCompile(`&#[1-9]\d{0,2};|&#0;`)

func needsEscape(r rune) bool { return r == '}' || unicode.IsControl(r) && r != '\n' && r != '\t' }

// unescape returns the character for an escape that Merels writes. It returns any other escape unchanged.
func unescape(escape string) string {
	code, _ := strconv.Atoi(escape[2 : len(escape)-1]) // the pattern allows only digits
	if r := rune(code); r == '&' || needsEscape(r) {
		return string(r)
	}
	return escape
}

// formatComment returns a text as a PGN comment, from which parseComment gets the same text back.
func formatComment(text string) string {
	text = escapePattern.ReplaceAllStringFunc(text, func(lookalike string) string {
		if unescape(lookalike) == lookalike {
			return lookalike
		}
		return "&#38;" + lookalike[1:]
	})
	var out strings.Builder
	for _, r := range text {
		if needsEscape(r) {
			fmt.Fprintf(&out, "&#%d;", r)
		} else {
			out.WriteRune(r)
		}
	}
	return "{" + out.String() + "}"
}

// parseComment returns the text of a comment in braces.
func parseComment(comment string) string {
	return escapePattern.ReplaceAllStringFunc(comment[1:len(comment)-1], unescape)
}
