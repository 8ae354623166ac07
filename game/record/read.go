package record

import (
	"errors"
	"fmt"
	"io"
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
)

// Read reads every game of a PGN text. Tags and move numbers are optional. An error names the line, the
// move and the cause.
func Read(r io.Reader) ([]*Record, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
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
	}
	if len(records) == 0 {
		return nil, errors.New("there is no game in it")
	}
	return records, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxFileBytes {
		return "", fmt.Errorf("it is larger than the limit of %d MB", maxFileBytes>>20)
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
	moved := false
	for d.result == "" {
		if !moved && s.readHeading(&d) {
			continue
		}
		before := *s
		t, ok, err := s.next()
		switch {
		case err != nil:
			return nil, err
		case !ok && len(d.tags)+len(d.body)+len(d.titles) == 0:
			return nil, nil
		case !ok:
			return &d, nil
		case len(d.body) >= maxTokens || len(d.tags) >= maxTags:
			return nil, fmt.Errorf("line %d: a game is limited to %d tags and %d moves and remarks", t.line, maxTags, maxTokens)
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
		return nil, fmt.Errorf("line %d, move 1, %.40q: %w", d.titles[0].line, strings.Fields(d.titles[0].text)[0], errNotAMove)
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
				record.warn("it names no rules, and is read as %s, the first preset that allows its moves", set)
			}
			return record, nil
		}
		if i == 0 {
			firstFailure = err
		}
	}
	return nil, firstFailure
}

// variants gives the preset for each of Sanmill's names that we play.
var variants = map[string]string{
	"nine men's morris":   "standard",
	"twelve men's morris": "twelve",
	"morabaraba":          "morabaraba",
	"lasker morris":       "lasker",
}

func (d *draft) ruleSets() ([]*rules.Set, error) {
	t, ok := d.tag("Rules")
	if !ok {
		t, ok = d.tag("Variant")
		name := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(t.value)), "’", "'")
		if !ok || name == "custom" {
			return presets(), nil
		}
		if variants[name] == "" {
			return nil, fmt.Errorf("line %d: the variant %q is not one that Merels plays", t.line, t.value)
		}
		t.value = variants[name]
	}
	set, err := rules.Parse(t.value)
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", t.line, err)
	}
	return []*rules.Set{set}, nil
}
