package record

import (
	"regexp"
	"strings"
)

var (
	// startPattern is a position as UCI gives it, or a bare FEN.
	startPattern = regexp.MustCompile(strings.ReplaceAll(`^(?i)(?:position\s+startpos|(?:position\s+fen\s+)?([*O@/]{10,}\s+[wb](?:\s+[a-z]){2}(?:\s+-?\d+){13}(?:\s+\S+:\S+)?))(?:\s+moves)?\b`, `\s`, `[\s\p{Zs}]`))
	// A title has a real word, and nothing that could be a point: a line with a mistyped move must not pass for one.
	prosePattern = regexp.MustCompile(`^[^{(]*\pL{3}`)
	pointPattern = regexp.MustCompile(`(?i)(?:^|[^\pL]|x)[a-z]\d(?:$|\D)`)
)

const mostTitles, longestHeading = 4, 1000

// readHeading takes what can stand above a game's moves besides tags and comments, and reports whether it did.
func (s *scanner) readHeading(d *draft) bool {
	s.skipSeparators()
	if s.rest == "" || strings.ContainsRune("[{(;", rune(s.rest[0])) {
		return false
	}
	line, _, _ := strings.Cut(s.window(longestHeading), "\n")
	if start := startPattern.FindStringSubmatch(line); start != nil && len(d.tags) < maxTags {
		if start[1] != "" {
			d.tags = append(d.tags, token{kind: tagToken, text: "FEN", value: start[1], line: s.line})
		}
		s.skip(len(start[0]))
		return true
	}
	if len(d.titles) == mostTitles || len(line) == longestHeading || !prosePattern.MatchString(line) || pointPattern.MatchString(line) {
		return false
	}
	d.titles = append(d.titles, token{text: line, line: s.line})
	s.skip(len(line))
	return true
}
