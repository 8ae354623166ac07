package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

var (
	fieldPattern  = regexp.MustCompile(`^([\pL]+)[*_ ]*[:：=\t;,|][*_\s;,|"]*([^\t;|"]*[^\t;|"*_, ])[*_\s;,|"]*$`)
	clausePattern = regexp.MustCompile(`[,;:()|–—]| - `)
	colourPattern = regexp.MustCompile(`(\p{Lu}[\pL.'’]*(?: \p{Lu}[\pL.'’]*){0,2}) \((\pL+)\)`)
)

// fieldTags maps the labels above a score sheet's moves to tags. The labels for the players are in package scan.
var fieldTags = map[string]string{
	"event": "Event", "turnier": "Event", "site": "Site", "ort": "Site", "round": "Round", "runde": "Round", "date": "Date", "datum": "Date",
	"rules": "Variant", "variant": "Variant", "game": "Variant",
}

var dateLayouts = []string{"2006.01.02", "2006-01-02", "2.1.2006", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"}

// headingLength returns the number of tokens on the lines above the first move.
func (s *sheet) headingLength() int {
	first := s.firstMove()
	if first == len(s.body) {
		return first
	}
	return slices.IndexFunc(s.body, func(t scan.Token) bool { return t.Line == s.body[first].Line })
}

// readHeading turns lines such as "White: Anna" into tags, unless the sheet already has those tags.
func (s *sheet) readHeading() {
	length := s.headingLength()
	var rest []scan.Token
	for _, line := range scan.Lines(s.body[:length]) {
		if line[0].IsRemark() || !s.readField(line) {
			rest = append(rest, line...)
		}
	}
	if len(rest) < length {
		s.body = append(rest, s.body[length:]...)
	}
}

// readField makes tags from one line of the heading, and reports whether the tags now hold everything on that line.
func (s *sheet) readField(line []scan.Token) bool {
	text := strings.TrimSpace(scan.Written(line))
	name, value := "Variant", text
	if field := fieldPattern.FindStringSubmatch(text); field != nil {
		name, value = cmp.Or(scan.Colour(field[1]), fieldTags[scan.Fold(field[1])]), strings.TrimSpace(field[2])
	}
	for _, player := range colourPattern.FindAllStringSubmatch(text, 2) {
		if colour := scan.Colour(player[2]); colour != "" {
			s.setField(colour, player[1], line[0].Line)
		}
	}
	switch name {
	case "White", "Black":
		if !scan.IsName(value) {
			return false
		}
	case "Variant":
		return s.readVariant(value, value != text, line[0].Line)
	case "Date":
		value = readDate(value)
	}
	return s.setField(name, value, line[0].Line)
}

// readVariant finds the game's name in a line of the heading, and reports whether the line says nothing else.
func (s *sheet) readVariant(text string, isField bool, line int) bool {
	if _, known := findVariant(text); known {
		return (isField || len(text) > len("mühle")) && s.setField("Variant", text, line)
	}
	if set, err := rules.Parse(scan.Fold(text)); isField && err == nil {
		return s.setField("Rules", set.String(), line)
	}
	for _, clause := range clausePattern.Split(text, -1) {
		if v, known := findVariant(clause); known && v.preset != "standard" && (strings.Contains(scan.Fold(clause), "morris") || v.preset == "morabaraba") {
			s.setField("Variant", v.name, line)
		}
	}
	return false
}

func (s *sheet) setField(name, value string, line int) bool {
	const longest = 200
	if s.tags.has(name) || name == "" || value == "" || len(value) > longest {
		return false
	}
	s.tags = append(s.tags, tag{name, value, line})
	return true
}

// readDate returns a date in PGN's form, or "". It reads no date with slashes, because day and month could be either way round.
func readDate(text string) string {
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date.Format(dateLayouts[0])
		}
	}
	return ""
}
