package paint_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/text/grapheme"
)

// squares is a fallback in which each letter is as wide as the revision says.
type squares struct {
	revision uint64
	drawn    []string
}

func useSquares(t *testing.T) *squares {
	s := &squares{revision: 1}
	paint.SetFallback(s)
	t.Cleanup(func() { paint.SetFallback(nil) })
	return s
}

func (s *squares) Revision() uint64 { return s.revision }
func (s *squares) Width(span paint.Span) float64 {
	return float64(s.revision) * float64(len([]rune(span.Text)))
}
func (s *squares) Draw(_ *image.RGBA, span paint.Span, _ paint.Pen) {
	s.drawn = append(s.drawn, span.Text)
}

func TestTheFallbackIsGivenWholeNamesAndNothingElse(t *testing.T) {
	for line, want := range map[string][]string{
		"Zoë, Αλέξανδρος and Жанна: d1–d3 … ✓": nil,
		"太郎 placed a man on a1.":               {"太郎"},
		"محمد علي · 3 men":                     {"محمد علي"},
		"علي (محمد) wins (against 太郎)":         {"علي (محمد)", "太郎"},
		"محمد 2":         {"محمد 2"},
		"Zoe\u0308 wins": {"e\u0308"},
		"Ann ❤️ Bob 1️⃣": {"❤️", "1️⃣"},
	} {
		s := useSquares(t)
		paint.Serif.Raster(line, 10, color.RGBA{A: 0xff})
		if !slices.Equal(s.drawn, want) {
			t.Errorf("%s: got %q, want %q", line, s.drawn, want)
		}
	}
}

func TestAWidthIsMeasuredAgainWhenFontsArrive(t *testing.T) {
	s, style := useSquares(t), paint.Style{Size: 10}
	before := style.Width("太郎")
	s.revision++
	if after := style.Width("太郎"); before != 20 || after != 40 {
		t.Errorf("it was %v, and is %v", before, after)
	}
}

func TestNoBreakOrCutFallsInsideACluster(t *testing.T) {
	useSquares(t)
	word, style := strings.Repeat("👨‍👩‍👧e\u0308🇯🇵क्षि太👍🏽", 4), paint.Style{Size: 10}
	all := grapheme.Split(word)
	for width := 5.0; width < style.Width(word); width += 13 {
		var wrapped []string
		for _, line := range style.Wrap(word, width) {
			clusters := grapheme.Split(line)
			if len(clusters) > 1 && style.Width(line) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
			wrapped = append(wrapped, clusters...)
		}
		head, tail := grapheme.Split(style.Head(word, width)), grapheme.Split(style.Tail(word, width))
		if !slices.Equal(wrapped, all) || !slices.Equal(head, all[:len(head)]) || !slices.Equal(tail, all[len(all)-len(tail):]) {
			t.Fatalf("at %v: wrapped %q, head %q, tail %q", width, wrapped, head, tail)
		}
		if style.Width(strings.Join(all[:len(head)+1], "")) <= width || style.Width(strings.Join(tail, "")) > width {
			t.Errorf("at %v: head %q, tail %q", width, head, tail)
		}
	}
}

func TestOnlyALineThatIsAllRightToLeftEndsAtTheLeft(t *testing.T) {
	useSquares(t)
	for line, want := range map[string]bool{"محمد": true, "1 דוד": true, "محمد Ali": false, "Ali محمد": false, "太郎": false, "": false} {
		if paint.EndsAtLeft(line) != want {
			t.Errorf("%q: want %v", line, want)
		}
	}
}
