//go:build linux

package systemfont

import (
	"image"
	"image/color"
	"testing"

	"merels/game/internal/ui/text"
)

// BenchmarkName measures what a frame pays for a name that it has not drawn before, once the fonts have loaded.
func BenchmarkName(b *testing.B) {
	fonts := installed(b)
	for script, name := range map[string]string{"Japanese": "山田たろう", "Arabic": "محمد علي", "Hindi": "प्रिया शर्मा", "emoji": "😀👍🏽🇯🇵❤️🎲"} {
		span, target := text.Span{Text: name, Direction: text.DirectionOf(name)}, image.NewRGBA(image.Rect(0, -30, 200, 10))
		fonts.glyphs(span)
		b.Run(script, func(b *testing.B) {
			for b.Loop() {
				fonts.Draw(target, span, text.Pen{Size: 24, Ink: color.RGBA{A: 0xff}})
			}
		})
	}
}
