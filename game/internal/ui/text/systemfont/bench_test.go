//go:build linux

package systemfont

import (
	"image"
	"image/color"
	"testing"

	"merels/game/internal/ui/paint"
)

// BenchmarkName is what a frame pays for a name that it has not drawn before, once the fonts have come.
func BenchmarkName(b *testing.B) {
	ts := installed(b)
	for script, name := range map[string]string{"Japanese": "山田たろう", "Arabic": "محمد علي", "Hindi": "प्रिया शर्मा", "emoji": "😀👍🏽🇯🇵❤️🎲"} {
		span, target := paint.Span{Text: name}, image.NewRGBA(image.Rect(0, -30, 200, 10))
		ts.glyphs(span)
		b.Run(script, func(b *testing.B) {
			for b.Loop() {
				ts.Draw(target, span, paint.Pen{Size: 24, Ink: color.RGBA{A: 0xff}})
			}
		})
	}
}
