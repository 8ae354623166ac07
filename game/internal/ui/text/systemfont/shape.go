//go:build !js

package systemfont

import (
	"image"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/text/grapheme"
)

// em is the size that text is shaped at. It is then scaled, so that a line is as wide on every screen.
const em = fixed.Int26_6(1024 << 6)

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(em) }

// typesetter is a desktop's [paint.Fallback].
type typesetter struct {
	catalogue catalogue

	mu     sync.Mutex
	shaper shaping.HarfbuzzShaper
	faces  map[*font.Font]*font.Face // the finder has its own, because a face is for one goroutine
}

// New returns the system's fonts. It reads none until a text needs one, and then does so in the background: that text
// is blank until it calls loaded.
func New(loaded func()) paint.Fallback {
	return newTypesetter((&finder{builtIn: map[bool]*font.Font{}}).find, loaded)
}

func newTypesetter(find func(need) *font.Font, loaded func()) *typesetter {
	return &typesetter{
		catalogue: catalogue{find: find, loaded: loaded, fonts: map[need]*font.Font{}},
		faces:     map[*font.Font]*font.Face{},
	}
}

func (t *typesetter) Revision() uint64 { return t.catalogue.revision.Load() }

func (t *typesetter) Width(span paint.Span) (width float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, run := range t.shape(span) {
		for _, g := range run.Glyphs { // a long run's own sum overflows
			width += ems(g.Advance)
		}
	}
	return width
}

func (t *typesetter) Draw(target *image.RGBA, span paint.Span, pen paint.Pen) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, run := range t.shape(span) {
		for _, g := range run.Glyphs {
			if run.Face != nil {
				placed := pen
				placed.At = pen.At.Add(paint.XY(ems(g.XOffset), -ems(g.YOffset)).Times(pen.Size))
				drawGlyph(target, run.Face, g.GlyphID, placed)
			}
			pen.At.X += ems(g.Advance) * pen.Size
		}
	}
}

// shape returns a span's runs from left to right.
func (t *typesetter) shape(span paint.Span) (shaped []shaping.Output) {
	base := di.DirectionLTR
	if paint.RightToLeft(span.Text) {
		base = di.DirectionRTL
	}
	against := 0 // where the runs start that go the other way than the span
	for _, run := range t.runs(span, base) {
		if run.Direction == base {
			shaped = append(shaped, t.shapeRun(run))
			against = len(shaped)
		} else {
			shaped = slices.Insert(shaped, against, t.shapeRun(run))
		}
	}
	if base == di.DirectionRTL {
		slices.Reverse(shaped)
	}
	return shaped
}

// shapeRun leaves a gap for a run whose font has not come yet, or is too damaged to use.
func (t *typesetter) shapeRun(run shaping.Input) (shaped shaping.Output) {
	defer func() {
		if recover() != nil || run.Face == nil {
			shaped.Glyphs = slices.Repeat([]shaping.Glyph{{Advance: em / 2}}, run.RunEnd-run.RunStart)
		}
	}()
	if run.Face != nil {
		shaped = t.shaper.ShapeNoExtents(run)
	}
	return shaped
}

// runs splits a span wherever the direction, the script or the font changes, but never inside a cluster.
func (t *typesetter) runs(span paint.Span, base di.Direction) (runs []shaping.Input) {
	text := []rune(span.Text)
	directions := directionsOf(text, base)
	start, script := 0, language.Common
	for _, cluster := range grapheme.Split(span.Text) {
		own := language.LookupScript(text[start])
		if own.Strong() {
			script = own
		}
		run := shaping.Input{
			Text: text, RunStart: start, RunEnd: start + utf8.RuneCountInString(cluster), Size: em,
			Direction: directions[start], Script: script, Face: t.face(need{cluster, script, span.Bold}),
		}
		if last := len(runs) - 1; last >= 0 && runs[last].Direction == run.Direction && runs[last].Script == script && runs[last].Face == run.Face {
			runs[last].RunEnd = run.RunEnd
		} else {
			runs = append(runs, run)
		}
		start = run.RunEnd
	}
	return runs
}

func directionsOf(text []rune, base di.Direction) []di.Direction {
	directions, paragraph := make([]di.Direction, len(text)), bidi.LeftToRight
	if base == di.DirectionRTL {
		paragraph = bidi.RightToLeft
	}
	runs := new(bidi.Paragraph).Segment(text, paragraph)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for at := run.Start; at < run.End && !run.IsLeftToRight(); at++ {
			directions[at] = di.DirectionRTL
		}
	}
	return directions
}

func (t *typesetter) face(n need) *font.Face {
	found := t.catalogue.fontFor(n)
	if found != nil && t.faces[found] == nil {
		t.faces[found] = font.NewFace(found)
	}
	return t.faces[found]
}
