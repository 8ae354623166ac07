//go:build !js

package grapheme

import "github.com/go-text/typesetting/segmenter"

func segment(line string) (clusters []string) {
	var s segmenter.Segmenter
	s.Init([]rune(line))
	for all := s.GraphemeIterator(); all.Next(); {
		clusters = append(clusters, string(all.Grapheme().Text))
	}
	return clusters
}
