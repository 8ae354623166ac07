package widget

import (
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

func TestAFieldEditsWholeClusters(t *testing.T) {
	const family, scotland = "👨‍👩‍👧", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	paste := func(text string) input.Event { return input.Event{Kind: input.Import, Text: text} }
	backspace := input.Event{Kind: input.KeyDown, Key: input.Backspace}
	for name, c := range map[string]struct {
		before string
		event  input.Event
		want   string
	}{
		"an emoji goes whole":    {"a" + family, backspace, "a"},
		"and so does an accent":  {"Zoe\u0308", backspace, "Zo"},
		"nothing to delete":      {"", backspace, ""},
		"at the limit":           {"", paste(strings.Repeat(family, 4)), strings.Repeat(family, 4)},
		"one past it":            {"", paste(strings.Repeat(family, 5)), strings.Repeat(family, 4)},
		"a mark on the last one": {"abcक", input.Event{Kind: input.Letter, Letter: 'ि'}, "abcकि"},
		"a Persian non-joiner":   {"", paste("می\u200cر"), "می\u200cر"},
		"a flag of tags":         {"", paste(scotland), scotland},
		"a recent emoji":         {"", paste("\U0001fae9"), "\U0001fae9"},
		"controls":               {"", paste("a\n\u202eb\x00\xff\u2028c"), "abc"},
		"a pile of accents":      {"", paste("ab" + strings.Repeat("\u0301", 1000)), "a"},
	} {
		u, screen, got := &UI{Text: Styles{Scale: 1}}, paint.Rect{W: 300, H: 100}, ""
		for _, e := range []input.Event{{}, c.event} { // the first pass gives the field the focus
			u.Begin(screen, e)
			got, _ = u.Within(screen).Field("name", "Name", c.before, 4)
			u.End()
		}
		if got != c.want {
			t.Errorf("%s: got %+q, want %+q", name, got, c.want)
		}
	}
}
