package libraryui

import (
	"slices"
	"strings"

	"merels/game/internal/library"
	"merels/game/internal/ui/widget"
)

// outcomes are the ids of the messages that name the filters.
var outcomes = []string{"filter.all", "filter.won", "filter.drawn", "filter.lost", "filter.unfinished", "filter.analysis"}

// filter is what the list is narrowed to.
type filter struct {
	text    string
	outcome int

	shown []library.Entry
	// sought caches the words that a search looks through. Entries with the same players, rules and day share their words.
	sought map[library.Entry]string
}

func (l *list) showFilter(c *widget.Column) {
	const longest = 60
	k, f := l.Kit, &l.filter
	if text, edited := c.Field("games.search", k.Say("games.search"), f.text, longest); edited {
		f.text = text
		c.Later(l.narrow)
	}
	if id, chosen := widget.Choice(c, "filter", outcomes, outcomes[f.outcome], func(id string) string { return k.Say(id) }); chosen {
		c.Later(func() {
			f.outcome = slices.Index(outcomes, id)
			l.narrow()
		})
	}
}

// narrow keeps the games that have the chosen outcome, and that have every word of the search in their players, rules or
// date.
func (l *list) narrow() {
	f := &l.filter
	words, user := strings.Fields(fold(f.text)), l.Kit.Settings.Names[0]
	if len(words) == 0 && f.outcome == 0 {
		f.shown = l.listing.Entries
		return
	}
	f.shown = nil
	for _, entry := range l.listing.Entries {
		if f.outcome != 0 && outcomes[f.outcome] != outcome(entry, user) {
			continue
		}
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(l.sought(entry), word) }) {
			f.shown = append(f.shown, entry)
		}
	}
}

func outcome(entry library.Entry, user string) string {
	side, own := entry.Side(user)
	switch halves, over := entry.Points(side); {
	case entry.Analysis:
		return "filter.analysis"
	case !over:
		return "filter.unfinished"
	case halves == 1:
		return "filter.drawn"
	case !own:
		return ""
	case halves == 2:
		return "filter.won"
	}
	return "filter.lost"
}

func (l *list) sought(entry library.Entry) string {
	day, _, _ := strings.Cut(entry.When, " ")
	key := library.Entry{}
	key.Rules, key.When, key.Names, key.Levels, key.Imported = entry.Rules, day, entry.Names, entry.Levels, entry.Imported
	text, known := l.filter.sought[key]
	if !known {
		d := l.describe(key)
		text = fold(strings.Join([]string{d.title, d.facts, entry.Names[0], entry.Names[1], entry.Rules, day}, " "))
		l.filter.sought[key] = text
	}
	return text
}

var plainMarks = strings.NewReplacer("’", "'", "\u00a0", " ")

func fold(text string) string { return plainMarks.Replace(strings.ToLower(text)) }
