package text

import (
	"slices"
	"strings"
	"testing"
)

func TestWhatReadsAsOneCharacterStaysWhole(t *testing.T) {
	for _, want := range [][]string{
		{}, {"Z", "o", "ë"}, {"Z", "o", "e\u0308"}, {"🇯🇵", "🇩🇪"}, {"👍🏽", "👨‍👩‍👧", "1️⃣"}, {"क्ष", "मा"}, {"مُ", "حَ"}, {"\u1112\u1161\u11ab", "글"},
	} {
		if got := Graphemes(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
