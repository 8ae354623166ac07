package widget

import (
	"math"
	"slices"
	"strings"

	"merels/game/internal/ui/paint"
)

const smallestText = 11

// Align is where text sits across its box.
type Align float64

// The alignments.
const (
	Start  Align = 0
	Centre Align = 0.5
	End    Align = 1
)

// Label writes text in a box of a fixed size, on more lines or smaller if it must, and at worst cut short.
func (u *UI) Label(box paint.Rect, text string, style paint.Style, align Align) {
	lines := style.Wrap(text, box.W)
	for !fits(box, text, lines, style) && style.Size > smallestText {
		style.Size = max(style.Size-1, smallestText)
		lines = style.Wrap(text, box.W)
	}
	if !fits(box, text, lines, style) {
		u.Cut = append(u.Cut, text)
		lines = []string{style.Head(text, box.W-style.Width("…")) + "…"}
	}
	for i, line := range lines {
		y := box.Middle().Y + (float64(i)-float64(len(lines)-1)/2)*tight*style.Size
		u.Add(paint.Text{Style: style, Text: line, At: paint.XY(box.X+(box.W-style.Width(line))*float64(align), y)})
	}
}

// Line writes one line in a box, a little smaller if it must, and then cut short. It is for what is told in full elsewhere.
func (u *UI) Line(box paint.Rect, text string, style paint.Style) {
	style.Size = paint.Clamp(math.Floor(style.Size*box.W/max(style.Width(text), 1)), max(math.Floor(0.75*style.Size), smallestText), style.Size)
	if style.Width(text) > box.W {
		text = strings.TrimRight(style.Head(text, box.W-style.Width("…")), " ·,") + "…"
	}
	u.Add(paint.Text{Style: style, Text: text, At: paint.XY(box.X, box.Middle().Y)})
}

// tight is the distance between a label's lines, in sizes of its text.
const tight = 1.18

func fits(box paint.Rect, text string, lines []string, style paint.Style) bool {
	broken := slices.ContainsFunc(strings.Fields(text), func(word string) bool { return style.Width(word) > box.W })
	return !broken && float64(len(lines))*tight*style.Size <= box.H
}
