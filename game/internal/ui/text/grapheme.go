package text

import (
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// Graphemes splits a text into grapheme clusters, which are what a reader takes for single characters: a letter with
// its marks, a flag, an emoji of several parts. Bad UTF-8 is replaced.
//
// The segmenter that finds line breaks cannot do this job: it splits a joined emoji that follows another emoji.
func Graphemes(text string) []string {
	clusters := make([]string, 0, len(text))
	for all := graphemes.FromString(strings.ToValidUTF8(text, "\ufffd")); all.Next(); {
		clusters = append(clusters, all.Value())
	}
	return clusters
}
