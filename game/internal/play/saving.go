package play

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"merels/ai"
	"merels/game/record"
	"merels/game/rules"
)

// The tags that hold a match. docs/formats.md describes them.
const (
	tagSite    = "Site"
	tagFormat  = "MerelsFormat"
	tagHost    = "Host"
	tagSeed    = "Seed"
	tagHints   = "Hints"
	tagUndos   = "Undos"
	tagPending = "Pending"
	tagControl = "TimeControl"

	format = 1
	site   = "Merels"
)

var sideTags = [2]string{"White", "Black"}

// ErrNewerFormat is the answer to a game that a later version has saved.
var ErrNewerFormat = errors.New("it was saved by a newer version of Merels")

// Name returns the name that the record gives a side, or "".
func (m *Match) Name(side rules.Side) string { return nameIn(m.record, side) }

// StartedHere is false for a game that came from another program.
func (m *Match) StartedHere() bool { return m.record.Tag(tagSite) == site }

// ByLink reports whether the game came by a link, and so will probably go back by one.
func (m *Match) ByLink() bool { return m.record.Tag(tagSite) == record.LinkSite }

// SetName names a side in the record.
func (m *Match) SetName(side rules.Side, name string) {
	if name == "" {
		name = "?"
	}
	m.record.SetTag(sideTags[side], name)
}

// Record returns the game with all that [Resume] needs.
func (m *Match) Record() *record.Record {
	number := func(tag string, n int) {
		if n != 0 || m.record.Tag(tag) != "" {
			m.record.SetTag(tag, strconv.Itoa(n))
		}
	}
	number(tagFormat, format)
	for side, level := range m.seats.Levels {
		number(sideTags[side]+"Level", int(level))
	}
	m.record.SetTag(tagHost, sideTags[m.seats.Host])
	number(tagSeed, m.seed)
	number(tagHints, m.hints)
	number(tagUndos, m.undos)
	for side := 0; side < len(sideTags) && m.clock.control.Start > 0; side++ {
		m.record.SetTag(tagControl, m.clock.control.String())
		m.record.SetTag(sideTags[side]+"Clock", fmt.Sprintf("%.1f", m.clock.left[side].Seconds()))
	}
	m.record.SetTag(tagPending, "")
	if m.turn != nil && m.HumanToMove() {
		m.record.SetTag(tagPending, record.FormatMove(m.Rules().Board(), m.turn.Move()))
	}
	return m.record
}

// Resume carries on with a saved game. One from another program is for two people.
func Resume(r *record.Record, thinker Thinker) (*Match, error) {
	var failure error
	number := func(tag string, most int) int {
		n, err := strconv.Atoi(r.Tag(tag))
		if r.Tag(tag) != "" && (err != nil || n < 0 || n > most) {
			failure = fmt.Errorf("the tag %s is %q, and should be a number from 0 to %d", tag, r.Tag(tag), most)
		}
		return n
	}
	if number(tagFormat, math.MaxInt32) > format {
		return nil, ErrNewerFormat
	}
	m := &Match{record: r, game: r.Game, thinker: thinker, Pace: 1}
	for side, tag := range sideTags {
		m.seats.Levels[side] = ai.Level(number(tag+"Level", int(ai.Perfect)))
	}
	if strings.EqualFold(r.Tag(tagHost), sideTags[rules.Second]) {
		m.seats.Host = rules.Second
	}
	m.resumeClock()
	m.seed = max(number(tagSeed, math.MaxInt32), 1)
	m.hints, m.undos = number(tagHints, math.MaxInt32), number(tagUndos, math.MaxInt32)
	if pending := r.Tag(tagPending); pending != "" && failure == nil {
		move, err := record.ParseMove(m.Rules().Board(), pending)
		if err == nil {
			err = m.Enter(move)
		}
		m.events = nil
		if err != nil {
			failure = fmt.Errorf("the tag %s, %q: %w", tagPending, pending, err)
		}
	}
	if failure != nil {
		return nil, failure
	}
	return m, nil
}

// resumeClock leaves a game with no clock unless both readings are there: other programs give only the control.
func (m *Match) resumeClock() {
	c := clock{control: ParseTimeControl(m.record.Tag(tagControl))}
	for side, tag := range sideTags {
		var known bool
		c.left[side], known = parseSeconds(m.record.Tag(tag + "Clock"))
		if !known {
			return
		}
	}
	m.clock = c
}

// ForOthers returns a game with the tags that other programs expect, in their order, and none of a match's own.
func ForOthers(r *record.Record) *record.Record {
	shared := r.Clone()
	own := []string{tagFormat, tagHost, tagSeed, tagHints, tagUndos, tagPending, tagAnalysis}
	for _, side := range sideTags {
		own = append(own, side+"Level", side+"Clock")
	}
	for _, name := range own {
		shared.SetTag(name, "")
	}
	shared.CompleteTags()
	return shared
}
