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

	"merels/game/internal/ui/paint"
)

// installed returns a typesetter with the system's fonts, and skips the test, except in CI, if Debian's Noto is missing.
func installed(t testing.TB) *typesetter {
	for _, file := range []string{"opentype/noto/NotoSansCJK-Regular.ttc", "truetype/noto/NotoSansDevanagari-Regular.ttf", "truetype/noto/NotoColorEmoji.ttf"} {
		if _, err := os.Stat("/usr/share/fonts/" + file); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return New(func() {}).(*typesetter)
}

// glyphs returns a text's from left to right, once its fonts have come.
func (t *typesetter) glyphs(span paint.Span) (all []shaping.Glyph) {
	t.Width(span)
	t.catalogue.searches.Wait()
	for _, run := range t.shape(span) {
		all = append(all, run.Glyphs...)
	}
	return all
}

func TestWithTheSystemsFonts(t *testing.T) {
	ts := installed(t)
	glyphs := func(text string) []shaping.Glyph { return ts.glyphs(paint.Span{Text: text}) }

	t.Run("no script is boxes", func(t *testing.T) {
		for _, name := range []string{"山田たろう", "김민준", "محمد", "דוד", "प्रिया", "สมชาย", "தமிழ்", "ნინო", "አበበ", "😀♞❤️", "𝓐"} {
			for _, bold := range []bool{false, true} {
				shaped := ts.glyphs(paint.Span{Text: name, Bold: bold})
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
		if width := ts.Width(paint.Span{Text: strings.Repeat("太", 40000)}); width != 40000 {
			t.Errorf("it is %v ems", width)
		}
	})

	t.Run("the order on the screen", func(t *testing.T) {
		for text, want := range map[string][]int{"אב 12 ג": {6, 5, 3, 4, 2, 1, 0}, "太 אב ג 郎": {0, 1, 5, 4, 3, 2, 6, 7}} {
			var got []int
			for _, g := range glyphs(text) {
				got = append(got, g.TextIndex())
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", text, got, want)
			}
		}
	})

	t.Run("a letter is in the ink, and an emoji in its own colours", func(t *testing.T) {
		ink := color.RGBA{R: 0xff, A: 0xff}
		for text, holds := range map[string]func(color.RGBA) bool{
			"十": func(c color.RGBA) bool { return c == ink },
			"🟦": func(c color.RGBA) bool { return c.B > 2*c.R },
		} {
			glyphs(text)
			target := image.NewRGBA(image.Rect(-10, -100, 140, 30))
			ts.Draw(target, paint.Span{Text: text}, paint.Pen{Size: 100, Ink: ink})
			if middle, corner := target.RGBAAt(50, -60), target.RGBAAt(-9, -99); !holds(middle) || corner.A > 0 {
				t.Errorf("%s is %v, on %v", text, middle, corner)
			}
		}
	})
}

func TestATextDoesNotWaitForItsFont(t *testing.T) {
	own := (&finder{builtIn: map[bool]*font.Font{}}).ownFont(false)
	slow, loaded := make(chan struct{}), make(chan struct{})
	ts := newTypesetter(func(need) *font.Font { <-slow; return own }, func() { close(loaded) })
	span, pen := paint.Span{Text: "太郎"}, paint.Pen{At: paint.XY(0, 20), Size: 20, Ink: color.RGBA{A: 0xff}}
	inked := func() bool {
		target := image.NewRGBA(image.Rect(0, 0, 60, 30))
		ts.Draw(target, span, pen)
		return slices.Max(target.Pix) > 0
	}
	if before := ts.Revision(); ts.Width(span) == 0 || inked() || before != ts.Revision() {
		t.Error("it should be a gap until then")
	}
	close(slow)
	<-loaded
	if ts.Revision() == 0 || !inked() {
		t.Error("it should now be drawn again, as the boxes of a font that lacks it")
	}
}
