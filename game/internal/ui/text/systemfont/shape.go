//go:build !js

package systemfont

import (
	"image"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"merels/game/internal/ui/text"
)

// em is the size at which text is shaped. The glyphs are then scaled, so that a line breaks at the same place on every
// screen.
const em = fixed.Int26_6(1024 << 6)

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(em) }

// shaper implements [text.SystemFonts] on a desktop.
type shaper struct {
	catalogue catalogue

	mu       sync.Mutex
	harfbuzz shaping.HarfbuzzShaper
	faces    map[*font.Font]*font.Face // not shared with the finder, because a face is not safe for concurrent use
}

// New returns the system's fonts. A font is read only when a text needs it, and then in the background. The text is
// blank in the meantime, and loaded is called when it can be drawn.
func New(loaded func()) text.SystemFonts {
	return newShaper(newFinder().find, loaded)
}

func newShaper(find func(request) *font.Font, loaded func()) *shaper {
	return &shaper{
		catalogue: catalogue{find: find, loaded: loaded, fonts: map[request]*font.Font{}},
		faces:     map[*font.Font]*font.Face{},
	}
}

func (s *shaper) Revision() uint64 { return s.catalogue.revision.Load() }

func (s *shaper) Width(span text.Span) (width float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, run := range s.shape(span) {
		for _, g := range run.Glyphs { // run.Advance overflows in a long run
			width += ems(g.Advance)
		}
	}
	return width
}

func (s *shaper) Draw(target *image.RGBA, span text.Span, pen text.Pen) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, run := range s.shape(span) {
		for _, g := range run.Glyphs {
			if run.Face != nil {
				placed := pen
				placed.X, placed.Y = pen.X+ems(g.XOffset)*pen.Size, pen.Y-ems(g.YOffset)*pen.Size
				drawGlyph(target, run.Face, g.GlyphID, placed)
			}
			pen.X += ems(g.Advance) * pen.Size
		}
	}
}

// shape returns the glyph runs of a span from left to right.
func (s *shaper) shape(span text.Span) (shaped []shaping.Output) {
	for _, run := range s.runs(span) {
		shaped = append(shaped, s.shapeRun(run))
	}
	if span.Direction == text.RightToLeft {
		slices.Reverse(shaped)
	}
	return shaped
}

// shapeRun leaves a gap for a run whose font has not loaded yet, or is too damaged to use.
func (s *shaper) shapeRun(run shaping.Input) (shaped shaping.Output) {
	defer func() {
		if recover() != nil || run.Face == nil {
			shaped.Glyphs = slices.Repeat([]shaping.Glyph{{Advance: em / 2}}, run.RunEnd-run.RunStart)
		}
	}()
	if run.Face != nil {
		shaped = s.harfbuzz.ShapeNoExtents(run)
	}
	return shaped
}

// runs splits a span wherever the script or the font changes, but never inside a grapheme cluster.
func (s *shaper) runs(span text.Span) (runs []shaping.Input) {
	direction := di.DirectionLTR
	if span.Direction == text.RightToLeft {
		direction = di.DirectionRTL
	}
	runes := []rune(span.Text)
	start, script := 0, language.Common
	for _, cluster := range text.Graphemes(span.Text) {
		if own := language.LookupScript(runes[start]); own.Strong() {
			script = own
		}
		run := shaping.Input{
			Text: runes, RunStart: start, RunEnd: start + utf8.RuneCountInString(cluster), Size: em,
			Direction: direction, Script: script, Face: s.face(request{cluster, script, span.Bold}),
		}
		if last := len(runs) - 1; last >= 0 && runs[last].Script == script && runs[last].Face == run.Face {
			runs[last].RunEnd = run.RunEnd
		} else {
			runs = append(runs, run)
		}
		start = run.RunEnd
	}
	return runs
}

func (s *shaper) face(r request) *font.Face {
	found := s.catalogue.fontFor(r)
	if found != nil && s.faces[found] == nil {
		s.faces[found] = font.NewFace(found)
	}
	return s.faces[found]
}
