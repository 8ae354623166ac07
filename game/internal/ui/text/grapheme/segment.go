//go:build !js

package grapheme

import "github.com/clipperhouse/uax29/v2/graphemes"

// segment does not use go-text's segmenter, which splits a joined emoji that follows another emoji.
func segment(line string) (clusters []string) {
	for all := graphemes.FromString(line); all.Next(); {
		clusters = append(clusters, all.Value())
	}
	return clusters
}
