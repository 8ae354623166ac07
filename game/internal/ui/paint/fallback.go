package paint

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"merels/game/internal/ui/text/grapheme"
)

// Fallback sets the text that the built-in fonts lack. It is safe for concurrent use, and never waits for a font.
type Fallback interface {
	// Width is in ems.
	Width(span Span) float64
	Draw(target *image.RGBA, span Span, pen Pen)
	// Revision changes when fonts have arrived, and what was measured or drawn before is out of date.
	Revision() uint64
}

// Span is a part of a line that is shaped as a whole, and runs the way that [RightToLeft] says.
type Span struct {
	Text string
	Bold bool
}

// Pen is where and how to draw, in an image's pixels.
type Pen struct {
	At   Vec // the left end of the baseline
	Size float64
	Ink  color.RGBA
}

var fallback Fallback

// SetFallback is called before any text is measured. Without a fallback, what the built-in fonts lack is a box.
func SetFallback(f Fallback) {
	fallback, wrapped.lines = f, nil
	for font := range widths {
		widths[font].known = nil
	}
}

// FontRevision changes when a text may look different from before.
func FontRevision() uint64 {
	if fallback == nil {
		return 0
	}
	return fallback.Revision()
}

// RightToLeft reports whether a text starts at its right end, which its first letter decides.
func RightToLeft(text string) bool {
	for _, r := range text {
		if unicode.IsLetter(r) {
			return 0x590 <= r && r <= 0x8ff || 0xfb1d <= r && r <= 0xfdff || 0xfe70 <= r && r <= 0xfeff ||
				0x10800 <= r && r <= 0x10fff || 0x1e800 <= r && r <= 0x1efff
		}
	}
	return false
}

// EndsAtLeft reports whether a whole line is drawn from right to left.
func EndsAtLeft(line string) bool { return RightToLeft(line) && len(parts(line)) == 1 }

// part is a stretch of a line for the built-in fonts, or for the fallback.
type part struct {
	text    string
	foreign bool
}

// parts splits a line, which runs from left to right as every catalogue's language does. A foreign part is set on its
// own, so that a name which runs the other way does not pull the numbers and signs beside it round.
func parts(line string) (all []part) {
	if fallback == nil || !isForeign(line) {
		return []part{{text: line}}
	}
	clusters := grapheme.Split(line)
	isOurLetter := func(cluster string) bool {
		return !isForeign(cluster) && strings.ContainsFunc(cluster, unicode.IsLetter)
	}
	if !slices.ContainsFunc(clusters, isOurLetter) { // a name alone, with any digits and signs that it has
		return []part{{strings.Join(clusters, ""), true}}
	}
	for {
		start := slices.IndexFunc(clusters, isForeign)
		if start < 0 {
			return append(all, part{text: strings.Join(clusters, "")})
		}
		end, open := start, 0
		for i := start; i < len(clusters) && !isOurLetter(clusters[i]); i++ {
			switch cluster := clusters[i]; {
			case cluster == "(" || cluster == "[":
				open++
			case (cluster == ")" || cluster == "]") && open > 0:
				open, end = open-1, i+1
			case isForeign(cluster):
				end = i + 1
			}
		}
		all = append(all, part{text: strings.Join(clusters[:start], "")}, part{strings.Join(clusters[start:end], ""), true})
		clusters = clusters[end:]
	}
}

// isForeign reports whether the built-in fonts lack any of a text. A mark counts, because only shaping puts it in its
// place, and so does the one that asks for an emoji.
func isForeign(text string) bool {
	var buffer sfnt.Buffer
	return strings.ContainsFunc(text, func(r rune) bool {
		if r <= unicode.MaxLatin1 {
			return false
		}
		index, _ := fonts()[Bold].GlyphIndex(&buffer, r) // an error gives 0 too
		return index == 0 || unicode.IsMark(r)
	})
}
