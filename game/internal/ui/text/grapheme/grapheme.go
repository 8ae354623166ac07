// Package grapheme splits text into what a reader takes for single characters: a letter with its marks, a flag, an
// emoji of several parts.
package grapheme

import "strings"

// Split returns the grapheme clusters of a line. Joined, they are the line again, with any bad UTF-8 replaced.
func Split(line string) []string {
	const firstMark = '\u0300'
	line = strings.ToValidUTF8(line, "\ufffd")
	if !strings.ContainsFunc(line, func(r rune) bool { return r >= firstMark }) {
		return strings.Split(line, "")
	}
	return segment(line)
}
