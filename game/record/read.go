package record

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"merels/game/rules"
)

// Limits, far above real use, that keep a wrong file from filling the memory.
const (
	maxFileBytes = 32 << 20
	maxTokens    = 50000 // tags, moves and remarks in one game
	maxTags      = 200
	maxGameBytes = 1 << 20
	maxNesting   = 100
	maxGames     = 100_000
)

// Read reads every game of a PGN text, or a link. Tags and move numbers are optional. What is wrong with the text
// comes as an [*Error].
func Read(r io.Reader) ([]*Record, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	if query := findLink(text); query != "" {
		return readLink(query)
	}
	return readPGN(text)
}

func readPGN(text string) ([]*Record, error) {
	var records []*Record
	s := scanner{rest: text, line: 1}
	for {
		d, err := s.nextDraft()
		if err != nil {
			return nil, err
		}
		if d == nil {
			break
		}
		if last := len(records) - 1; last >= 0 && d.onlyRemarks() {
			records[last].addRemarks(records[last].Game.Len(), d.body...)
			continue
		}
		record, err := d.finish()
		if err != nil {
			return nil, err
		}
		records = append(records, record)
		if len(records) > maxGames {
			return nil, fault(PastLimit, s.line, "", "a file is limited to %d games", maxGames)
		}
	}
	if len(records) == 0 {
		return nil, fault(NoGame, 0, "", "there is no game in it")
	}
	return records, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileBytes {
		return "", fault(PastLimit, 0, "", "it is larger than the limit of %d MB", maxFileBytes>>20)
	}
	unmarked := unicode.UTF8
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(string(data), "\ufffd")), err
}

// draft is a game's tokens, before any rules have been applied to them.
type draft struct {
	tags, body []token
	titles     []token // lines of prose above the moves
	result     string
}

// nextDraft gathers tokens up to a result, the tags of the next game, or the end. It returns nil if there are none.
func (s *scanner) nextDraft() (*draft, error) {
	var d draft
	moved, start := false, len(s.rest)
	for d.result == "" {
		if !moved && s.readHeading(&d) {
			continue
		}
		before := *s
		t, ok, failure := s.next()
		switch {
		case failure != nil:
			return nil, failure
		case !ok && len(d.tags)+len(d.body)+len(d.titles) == 0:
			return nil, nil
		case !ok:
			return &d, nil
		case len(d.body) >= maxTokens || len(d.tags) >= maxTags:
			return nil, fault(PastLimit, t.line, "", "a game is limited to %d tags and %d moves and remarks", maxTags, maxTokens)
		case start-len(s.rest) > maxGameBytes:
			return nil, fault(PastLimit, t.line, "", "a game is limited to %d MB", maxGameBytes>>20)
		case t.kind == tagToken && moved:
			*s = before
			return &d, nil
		case t.kind == tagToken:
			d.tags = append(d.tags, t)
		case t.kind == resultToken:
			d.result = t.text
		default:
			d.body, moved = append(d.body, t), moved || t.kind == moveToken
		}
	}
	return &d, nil
}

func (d *draft) hasMoves() bool {
	for _, t := range d.body {
		if t.kind == moveToken {
			return true
		}
	}
	return false
}

func (d *draft) onlyRemarks() bool {
	return len(d.tags)+len(d.titles) == 0 && d.result == "" && !d.hasMoves()
}

func (d *draft) tag(name string) (token, bool) {
	for _, t := range d.tags {
		if strings.EqualFold(t.text, name) {
			return t, true
		}
	}
	return token{}, false
}

// finish replays the draft under the first of its possible rule sets that allows its moves.
func (d *draft) finish() (*Record, error) {
	if len(d.titles) > 0 && !d.hasMoves() {
		return nil, &Error{NotAMove, d.titles[0].line, 1, strings.Fields(d.titles[0].text)[0], errNotAMove}
	}
	candidates, err := d.ruleSets()
	if err != nil {
		return nil, err
	}
	var firstFailure error
	for i, set := range candidates {
		record, err := d.replay(set)
		if err == nil {
			if i > 0 {
				record.warn(fault(GuessedRules, 0, set.String(), "it names no rules, and is read as %s, the first preset that allows its moves", set))
			}
			return record, nil
		}
		if i == 0 {
			firstFailure = err
		}
	}
	return nil, firstFailure
}

type variant struct{ name, preset string }

// variants gives the preset for each of Sanmill's names that we play.
var variants = [...]variant{
	{"Nine Men's Morris", "standard"}, {"Twelve Men's Morris", "twelve"}, {"Morabaraba", "morabaraba"}, {"Lasker Morris", "lasker"},
}

func variantOf(set *rules.Set) string {
	for _, preset := range presets() {
		for _, v := range variants {
			if v.preset == preset.Preset() && preset.Equal(set) {
				return v.name
			}
		}
	}
	return ""
}

func (d *draft) ruleSets() ([]*rules.Set, error) {
	t, ok := d.tag("Rules")
	if !ok {
		t, ok = d.tag("Variant")
		name := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(t.value)), "’", "'")
		if !ok || name == "custom" {
			return presets(), nil
		}
		i := slices.IndexFunc(variants[:], func(v variant) bool { return strings.EqualFold(v.name, name) })
		if i < 0 {
			return nil, fault(BadRules, t.line, t.value, "the variant %q is not one that Merels plays", t.value)
		}
		t.value = variants[i].preset
	}
	set, err := rules.Parse(t.value)
	if err != nil {
		return nil, fault(BadRules, t.line, t.value, "%w", err)
	}
	return []*rules.Set{set}, nil
}
