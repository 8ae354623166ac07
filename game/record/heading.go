package record

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

var (
	fieldPattern   = regexp.MustCompile(`^([\pL]+)[*_ ]*[:：=\t;,|][*_\s;,|"]*([^\t;|"]*[^\t;|"*_, ])[*_\s;,|"]*$`)
	pairingPattern = regexp.MustCompile(`(?:^|: )(\p{Lu}[\pL.'’ ]{0,30}?) (?:\([^)]*\) )?(?:[vV]s?\.?|versus|gegen|tegen|contre|contra|[-–—]) (\p{Lu}[\pL.'’]*(?: \p{Lu}[\pL.'’]*){0,2})(?:$|[ ,:]*[\d½(]|,)`)
	clausePattern  = regexp.MustCompile(`[,;:()|–—]| - `)
	colourPattern  = regexp.MustCompile(`(\p{Lu}[\pL.'’]*(?: \p{Lu}[\pL.'’]*){0,2}) \((\pL+)\)`)
)

// fieldTags gives the tag for each name that a score sheet has above its moves. The players' are in the vocabulary.
var fieldTags = map[string]string{
	"event": "Event", "turnier": "Event", "site": "Site", "ort": "Site", "round": "Round", "runde": "Round", "date": "Date", "datum": "Date",
	"rules": "Variant", "variant": "Variant", "game": "Variant",
}

var dateLayouts = []string{"2006.01.02", "2006-01-02", "2.1.2006", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"}

// isPairing reports whether a line names two players, as "Anna v Ben" does.
func isPairing(text string) bool { return len(text) < 200 && pairingPattern.MatchString(text) }

// headingLength returns how much of the body stands on lines above the first move.
func (d *draft) headingLength() int {
	first := slices.IndexFunc(d.body, func(t scan.Token) bool {
		return (t.Kind == scan.Point || t.Kind == scan.Figure && d.points == 0) && !t.Doubtful
	})
	if first < 0 {
		return len(d.body)
	}
	return slices.IndexFunc(d.body, func(t scan.Token) bool { return t.Line == d.body[first].Line })
}

// lines cuts tokens where their lines end.
func lines(tokens []scan.Token) (all [][]scan.Token) {
	for len(tokens) > 0 {
		length := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Line != tokens[0].Line })
		if length < 0 {
			length = len(tokens)
		}
		all, tokens = append(all, tokens[:length]), tokens[length:]
	}
	return all
}

// readHeading makes tags of lines such as "White: Anna", where there is no such tag yet.
func (d *draft) readHeading() {
	length := d.headingLength()
	var rest []scan.Token
	for _, line := range lines(d.body[:length]) {
		if line[0].Kind == scan.Remark || !d.readField(line) {
			rest = append(rest, line...)
		}
	}
	if len(rest) < length {
		d.body = append(rest, d.body[length:]...)
	}
}

// readField reports whether a tag now holds all that a line says.
func (d *draft) readField(line []scan.Token) bool {
	text := strings.TrimSpace(scan.Written(line))
	name, value := "Variant", text
	if field := fieldPattern.FindStringSubmatch(text); field != nil {
		name, value = tagOfField(scan.Fold(field[1])), strings.TrimSpace(field[2])
	}
	for _, player := range colourPattern.FindAllStringSubmatch(text, 2) {
		if tag := tagOfField(scan.Fold(player[2])); tag == "White" || tag == "Black" {
			d.setField(tag, player[1], line[0].Line)
		}
	}
	switch name {
	case "White", "Black":
		if slices.ContainsFunc(scan.Cell(value), func(t scan.Token) bool { return t.Class.Is(scan.SideWord) && len(t.Value) > 1 || t.Kind == scan.Point }) {
			return false
		}
	case "Variant":
		return d.readVariant(value, value != text, line[0].Line)
	case "Date":
		value = readDate(value)
	}
	return d.setField(name, value, line[0].Line)
}

// readVariant finds the game's name in a line of the heading, and reports whether the line says nothing else.
func (d *draft) readVariant(text string, isField bool, line int) bool {
	if _, known := findVariant(text); known {
		return (isField || len(text) > len("mühle")) && d.setField("Variant", text, line)
	}
	if set, err := rules.Parse(scan.Fold(text)); isField && err == nil {
		return d.setField("Rules", set.String(), line)
	}
	for _, clause := range clausePattern.Split(text, -1) {
		if v, known := findVariant(clause); known && v.preset != "standard" && (strings.Contains(scan.Fold(clause), "morris") || v.preset == "morabaraba") {
			d.setField("Variant", v.name, line)
		}
	}
	return false
}

func tagOfField(name string) string {
	switch class := scan.Vocabulary[name]; {
	case len(name) > 1 && class.Is(scan.WhiteWord):
		return "White"
	case len(name) > 1 && class.Is(scan.BlackWord):
		return "Black"
	}
	return fieldTags[name]
}

func (d *draft) setField(name, value string, line int) bool {
	const longest = 200
	if _, taken := d.tag(name); taken || name == "" || value == "" || len(value) > longest {
		return false
	}
	d.tags = append(d.tags, scan.Token{Kind: scan.Tag, Text: name, Value: value, Line: line, Bare: true})
	return true
}

// readDate returns a date as PGN has it, or "". One with slashes is not read, since its order is anybody's guess.
func readDate(text string) string {
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			return date.Format(dateLayouts[0])
		}
	}
	return ""
}
