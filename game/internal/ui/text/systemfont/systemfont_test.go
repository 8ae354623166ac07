//go:build linux

package systemfont

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"

	"merels/game/internal/ui/text"
)

// installed returns a shaper with the system's fonts, and skips the test, except in CI, if Debian's Noto is missing.
func installed(t testing.TB) *shaper {
	for _, file := range []string{"opentype/noto/NotoSansCJK-Regular.ttc", "truetype/noto/NotoSansDevanagari-Regular.ttf", "truetype/noto/NotoColorEmoji.ttf"} {
		if _, err := os.Stat("/usr/share/fonts/" + file); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return New(func() {}).(*shaper)
}

// glyphs returns the glyphs of a span from left to right, once its fonts have loaded.
func (s *shaper) glyphs(span text.Span) (all []shaping.Glyph) {
	s.Width(span)
	s.catalogue.searches.Wait()
	for _, run := range s.shape(span) {
		all = append(all, run.Glyphs...)
	}
	return all
}

func TestWithTheSystemsFonts(t *testing.T) {
	if testing.Short() {
		t.Skip("scanning the installed fonts is slow")
	}
	fonts := installed(t)
	glyphs := func(word string) []shaping.Glyph {
		return fonts.glyphs(text.Span{Text: word, Direction: text.DirectionOf(word)})
	}

	t.Run("no script is drawn as boxes", func(t *testing.T) {
		for _, name := range []string{"山田たろう", "김민준", "محمد", "דוד", "प्रिया", "สมชาย", "தமிழ்", "ნინო", "አበበ", "😀♞❤️", "𝓐"} {
			for _, bold := range []bool{false, true} {
				shaped := fonts.glyphs(text.Span{Text: name, Bold: bold})
				if shaped == nil || slices.ContainsFunc(shaped, func(g shaping.Glyph) bool { return g.GlyphID == 0 }) {
					t.Errorf("%s has a box (bold: %v)", name, bold)
				}
			}
		}
	})

	t.Run("letters and emoji join", func(t *testing.T) {
		alone := glyphs("ع")[0].GlyphID
		if joined := glyphs("ععع"); slices.ContainsFunc(joined, func(g shaping.Glyph) bool { return g.GlyphID == alone }) {
			t.Error("an Arabic letter keeps its isolated form")
		}
		for _, one := range []string{"क्ष", "👨‍👩‍👧", "🇯🇵", "👍🏽", "1️⃣"} {
			inked := slices.DeleteFunc(glyphs(one), func(g shaping.Glyph) bool { return g.Advance == 0 })
			if len(inked) != 1 {
				t.Errorf("%s is %d glyphs", one, len(inked))
			}
		}
	})

	t.Run("a very long text has its true width", func(t *testing.T) {
		glyphs("太")
		if width := fonts.Width(text.Span{Text: strings.Repeat("太", 40000)}); width != 40000 {
			t.Errorf("it is %v ems", width)
		}
	})

	t.Run("a right-to-left span is reversed, across two scripts", func(t *testing.T) {
		var order []int
		for _, g := range glyphs("אבعم") {
			order = append(order, g.TextIndex())
		}
		if !slices.Equal(order, []int{3, 2, 1, 0}) {
			t.Errorf("got %v", order)
		}
	})

	t.Run("a letter is in the ink, and an emoji in its own colours", func(t *testing.T) {
		ink := color.RGBA{R: 0xff, A: 0xff}
		for symbol, holds := range map[string]func(color.RGBA) bool{
			"十": func(c color.RGBA) bool { return c == ink },
			"🟦": func(c color.RGBA) bool { return c.B > 2*c.R },
		} {
			glyphs(symbol)
			target := image.NewRGBA(image.Rect(-10, -100, 140, 30))
			fonts.Draw(target, text.Span{Text: symbol}, text.Pen{Size: 100, Ink: ink})
			if middle, corner := target.RGBAAt(50, -60), target.RGBAAt(-9, -99); !holds(middle) || corner.A > 0 {
				t.Errorf("%s is %v, on %v", symbol, middle, corner)
			}
		}
	})
}

func TestATextDoesNotWaitForItsFont(t *testing.T) {
	own := newFinder().builtInFont(false)
	slow, loaded := make(chan struct{}), make(chan struct{})
	fonts := newShaper(func(request) *font.Font { <-slow; return own }, func() { close(loaded) })
	span, pen := text.Span{Text: "太郎"}, text.Pen{Y: 20, Size: 20, Ink: color.RGBA{A: 0xff}}
	inked := func() bool {
		target := image.NewRGBA(image.Rect(0, 0, 60, 30))
		fonts.Draw(target, span, pen)
		return slices.Max(target.Pix) > 0
	}
	if before := fonts.Revision(); fonts.Width(span) == 0 || inked() || before != fonts.Revision() {
		t.Error("the text should be a gap until its font has loaded")
	}
	close(slow)
	<-loaded
	if fonts.Revision() == 0 || !inked() {
		t.Error("the text should now be drawn again, as boxes, because the font lacks its letters")
	}
}
