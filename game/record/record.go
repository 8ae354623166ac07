package record

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"merels/game/rules"
)

// Record is one game with its tags.
type Record struct {
	Game *rules.Game

	tags []tag
	// remarks holds the comments, marks and variations that follow each number of moves, as they were written.
	remarks map[int][]string
	// remarked is the game as it was read. Its remarks hold only as far as Game still follows it.
	remarked *rules.Game
	warning  string
}

type tag struct{ name, value string }

// New returns a record of a game, with no tags.
func New(game *rules.Game) *Record { return &Record{Game: game} }

// Tag returns the value of a tag, or "" if there is none. The case of the name does not matter.
func (r *Record) Tag(name string) string {
	if i := r.tagIndex(name); i >= 0 {
		return r.tags[i].value
	}
	return ""
}

// SetTag sets a tag, or removes it if the value is empty. Result, Rules, FEN and SetUp are always
// written from the game itself.
func (r *Record) SetTag(name, value string) {
	switch i := r.tagIndex(name); {
	case i >= 0 && value == "":
		r.tags = slices.Delete(r.tags, i, i+1)
	case i >= 0:
		r.tags[i].value = value
	case value != "":
		r.tags = append(r.tags, tag{name, value})
	}
}

// Warning says what the reader had to assume or overrule, or is empty.
func (r *Record) Warning() string { return r.warning }

func (r *Record) tagIndex(name string) int {
	return slices.IndexFunc(r.tags, func(t tag) bool { return strings.EqualFold(t.name, name) })
}

// String returns the record as clean PGN.
func (r *Record) String() string {
	var out strings.Builder
	for _, t := range r.writtenTags() {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", t.name, quoteTag(t.value))
	}
	out.WriteByte('\n')
	const lineLength = 80
	column := 0
	for _, word := range r.words() {
		if column > 0 && column+1+len(word) > lineLength {
			out.WriteByte('\n')
			column = 0
		} else if column > 0 {
			out.WriteByte(' ')
			column++
		}
		out.WriteString(word)
		column += len(word)
	}
	return out.String() + "\n"
}

func (r *Record) writtenTags() []tag {
	written := Record{tags: slices.DeleteFunc(slices.Clone(r.tags), func(t tag) bool {
		return strings.EqualFold(t.name, "FEN") || strings.EqualFold(t.name, "SetUp")
	})}
	start := r.Game.At(0)
	written.SetTag("Result", r.Game.Outcome().String())
	written.SetTag("Rules", start.Rules().String())
	if start != start.Rules().Start() {
		written.SetTag("SetUp", "1")
		written.SetTag("FEN", FormatFEN(start))
	}
	return written.tags
}

// quoteTag keeps a value inside its quotes and on its line, whatever it holds.
func quoteTag(value string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, value))
}

func (r *Record) words() []string {
	words := slices.Clone(r.remarks[0])
	remarks, follows := r.remarks[0], r.remarked != nil
	for i := range r.Game.Len() {
		p := r.Game.At(i)
		word := FormatMove(p.Rules().Board(), r.Game.Move(i))
		if p.Turn() == rules.First {
			word = fmt.Sprintf("%d. %s", p.MoveNumber(), word)
		} else if i == 0 || len(remarks) > 0 {
			word = fmt.Sprintf("%d... %s", p.MoveNumber(), word)
		}
		follows = follows && i < r.remarked.Len() && r.remarked.Move(i) == r.Game.Move(i)
		if remarks = nil; follows {
			remarks = r.remarks[i+1]
		}
		if len(remarks) > 0 && strings.Trim(remarks[0], "!?") == "" {
			words = append(append(words, word+remarks[0]), remarks[1:]...)
		} else {
			words = append(append(words, word), remarks...)
		}
	}
	return append(words, r.Game.Outcome().String())
}
