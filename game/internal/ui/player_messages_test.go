//go:build !js

package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"merels/game/internal/locale"
)

// Tests name a message by its id, so that rewording the message breaks no test:
//
//	p.says("status.place")
//	p.says("live.joined", "Name", "Tom")
//	p.sees(msg("end.time", "Loser", dark), "0:00")
//
// msg returns a pattern, which is ordinary text with the marks below. Patterns can be joined to each other and to
// literal text, and can be the value of a field.
const (
	anyText               = "<no value>" // what a template writes for a field that has no value
	either, or, endEither = "‹", "¦", "›"
	unknown               = "⟦" // how locale marks an unknown id
)

// The names of the sides and of the computer's characters are messages too.
var (
	light    = msg("colour.light")
	dark     = msg("colour.dark")
	shepherd = msg("level.1.name")
	milkmaid = msg("level.2.name")
	alewife  = msg("level.3.name")
	miller   = msg("level.4.name")
	bosun    = msg("level.5.name")
	abbess   = msg("level.8.name")
)

// msg returns the pattern of an English message. The fields are pairs of a name and a value, and a field that is left
// out matches any text. The field Count chooses the plural form; without that field, every form matches.
func msg(id string, fields ...string) string { return msgIn("en", id, fields...) }

// msgIn is [msg] for another language.
func msgIn(language, id string, fields ...string) string {
	words := locale.New(language)
	singular, plural := words.Count(id, 1, fields...), words.Say(id, fields...)
	for field := range slices.Chunk(fields, 2) {
		if len(field) < 2 || words.Say(id, field[0], "a value") == words.Say(id) {
			return "⟦" + id + " with the field " + field[0] + "⟧"
		}
		if count, err := strconv.Atoi(field[1]); err == nil && field[0] == "Count" {
			singular = words.Count(id, count, fields...)
			plural = singular
		}
	}
	return anyOf(withOptionalStop(singular), withOptionalStop(plural))
}

// withOptionalStop allows for a sentence that has lost its full stop, as it does in a title or in a row of My games.
func withOptionalStop(text string) string {
	if sentence, found := strings.CutSuffix(text, "."); found {
		return sentence + anyOf(".", "")
	}
	return text
}

// anyOf returns a pattern that matches wherever one of the given patterns does.
func anyOf(patterns ...string) string {
	return either + strings.Join(slices.Compact(patterns), or) + endEither
}

// row returns the pattern of a game's result and length in My games, such as "You lost · 3 moves".
func row(moves int, resultID string, fields ...string) string {
	return msg(resultID, fields...) + " · " + msg("games.moves", "Count", strconv.Itoa(moves))
}

// tally returns the pattern of a count of wins and losses, with no draws.
func tally(wins, losses int) string {
	return msg("games.tally", "Wins", strconv.Itoa(wins), "Draws", "0", "Losses", strconv.Itoa(losses))
}

// drawn returns the pattern of the message that says which colour the chosen hand held, whoever moves first.
func drawn(colour string) string {
	return anyOf(msg("ceremony.two-hands.first", "Colour", colour), msg("ceremony.two-hands.second", "Colour", colour))
}

// compile turns a pattern into a regular expression, in which a line may have been broken anywhere.
func compile(t testing.TB, pattern string) *regexp.Regexp {
	t.Helper()
	if strings.Contains(pattern, unknown) {
		t.Fatalf("there is no such message: %s", pattern)
	}
	marks := strings.NewReplacer(withoutSpaces(anyText), ".+?", either, "(?:", or, "|", endEither, ")")
	return regexp.MustCompile(marks.Replace(regexp.QuoteMeta(withoutSpaces(pattern))))
}

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

// count returns how often a pattern occurs in a text.
func (p *player) count(text, pattern string) int {
	p.t.Helper()
	return len(compile(p.t, pattern).FindAllString(withoutSpaces(text), -1))
}

// has reports whether a pattern occurs in a text.
func (p *player) has(text, pattern string) bool {
	p.t.Helper()
	return p.count(text, pattern) > 0
}

// shows reports whether a pattern is on the screen.
func (p *player) shows(pattern string) bool {
	p.t.Helper()
	return p.has(p.text(), pattern)
}

// sees fails the test unless every pattern is on the screen.
func (p *player) sees(patterns ...string) {
	p.t.Helper()
	for _, pattern := range patterns {
		if !p.shows(pattern) {
			p.t.Fatalf("want %q in %q", pattern, p.text())
		}
	}
}

// seesNo fails the test if any of the patterns is on the screen.
func (p *player) seesNo(patterns ...string) {
	p.t.Helper()
	for _, pattern := range patterns {
		if p.shows(pattern) {
			p.t.Fatalf("want no %q in %q", pattern, p.text())
		}
	}
}

// says fails the test unless a message is on the screen.
func (p *player) says(id string, fields ...string) {
	p.t.Helper()
	p.sees(msg(id, fields...))
}

// saysNo fails the test if a message is on the screen.
func (p *player) saysNo(id string, fields ...string) {
	p.t.Helper()
	p.seesNo(msg(id, fields...))
}

// keeps fails the test unless My games has exactly one game for each pattern, in any order.
func (p *player) keeps(patterns ...string) {
	p.t.Helper()
	games := p.myGames()
	left := slices.Clone(games)
	for _, pattern := range patterns {
		i := slices.IndexFunc(left, func(game string) bool { return p.has(game, pattern) })
		if i < 0 {
			p.t.Fatalf("My games has %q, want %q", games, patterns)
		}
		left = slices.Delete(left, i, i+1)
	}
	if len(left) > 0 {
		p.t.Fatalf("My games has %q, want %q", games, patterns)
	}
}

// failureRecorder notes that a test would have failed.
type failureRecorder struct {
	testing.TB
	failed bool
}

func (r *failureRecorder) Fatalf(string, ...any) { r.failed = true }

func TestAPatternMatchesItsMessageAndNoOther(t *testing.T) {
	words, p := locale.New("en"), &player{t: t}
	joined, one, two := words.Say("live.joined", "Name", "Tom"), words.Count("guard.man", 1), words.Count("guard.man", 2)
	for _, c := range []struct {
		text, pattern string
		want          bool
	}{
		{joined, msg("live.joined"), true},
		{joined, msg("live.joined", "Name", "Tom"), true},
		{joined, msg("live.joined", "Name", "Ann"), false},
		{joined, msg("live.away"), false},
		{one, msg("guard.man"), true},
		{two, msg("guard.man"), true},
		{two, msg("guard.man", "Count", "2"), true},
		{one, msg("guard.man", "Count", "2"), false},
		{two, msg("guard.man", "Count", "3"), false},
	} {
		if got := p.has(c.text, c.pattern); got != c.want {
			t.Errorf("%q in %q: got %v", c.pattern, c.text, got)
		}
	}
}

func TestAnUnknownMessageOrFieldFailsTheTest(t *testing.T) {
	for _, pattern := range []string{msg("live.arrived"), msg("live.joined", "Colour", "Tom"), msg("live.joined", "Tom")} {
		recorder := &failureRecorder{TB: t}
		compile(recorder, pattern)
		if !recorder.failed {
			t.Errorf("%q is accepted", pattern)
		}
	}
}
