package table

import (
	"slices"

	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// Panel draws the usual parts of a mode's panel.
type Panel struct{ kit *kit.Kit }

// Panel returns the drawer of a panel's parts.
func (t *Table) Panel() Panel { return Panel{t.kit} }

// padding returns the margin between a panel's edge and its contents.
func padding(panel paint.Rect) float64 { return paint.Clamp(min(panel.W, panel.H)/24-4, 4, 10) }

// ScrollID is the id of the area that [Panel.ShowScrolling] draws.
const ScrollID widget.ID = "panel"

// ShowScrolling fills the room with an area that scrolls, and goes back to its top when the subject changes.
func (p Panel) ShowScrolling(room paint.Rect, label, subject string, body func(*widget.Column)) {
	u := p.kit.UI
	u.Scrolls.Follow(ScrollID, subject, 0, 0)
	// The scroll bar lies in the panel's margin. Where that margin is too narrow for the bar, the contents make way.
	const gutter = 10
	margin := padding(NewLayout(p.kit).Panel)
	room.W += margin
	if _, scrolls := u.Scrolls.Window(ScrollID); scrolls {
		margin = gutter
	}
	u.Scroll(ScrollID, label, room, paint.XY(0, 0), func(c *widget.Column) {
		c.W = max(c.W-margin, 0)
		body(c)
	})
}

// ShowHeading writes in the strip that an upright board may have above it.
func (p Panel) ShowHeading(strip paint.Rect, text string) {
	if strip.Empty() {
		return
	}
	u := p.kit.UI
	u.Add(paint.Box(strip, 10, u.Colours.Card))
	u.Label(strip.Inset(12, 2), text, u.Text.Heading(), widget.Centre)
}

// ShowHeadingAbove is [Panel.ShowHeading]. If the layout has no strip, it takes one from the top of a tall panel.
func (p Panel) ShowHeadingAbove(l Layout, room *paint.Rect, text string) (shown bool) {
	if l.Players.Empty() && room.H >= 420*p.kit.UI.Text.Scale {
		l.Players = room.CutTop(PlayerHeight(p.kit.UI), widget.Gap)
	}
	p.ShowHeading(l.Players, text)
	return !l.Players.Empty()
}

// ToolsHeight returns the height of a single row of tools at the bottom of a room.
func ToolsHeight(room paint.Rect) float64 { return paint.Clamp(room.H/4.5, widget.Target, 54) }

// ReserveTools takes the room for some buttons from the bottom, in two rows if they need two. The caller draws the buttons
// last, with the function that is returned, so that the keyboard comes to them last.
func (p Panel) ReserveTools(room *paint.Rect, tools ...widget.Action) (show func()) {
	height, rows := ToolsHeight(*room), [][]widget.Action{tools}
	if float64(len(tools))*widget.Target > room.W {
		half := (len(tools) + 1) / 2
		height, rows = widget.Target, [][]widget.Action{tools[:half], tools[half:]}
	}
	bar := room.CutBottom(float64(len(rows))*height, widget.Gap/2)
	for i := range tools {
		if tools[i].Form == widget.Beside {
			tools[i].Form = widget.Stacked
		}
	}
	return func() {
		for _, row := range rows {
			strip := bar.CutTop(height, 0)
			for i, width := range toolWidths(p.kit.UI, row, strip.W) {
				p.kit.UI.ActionRow(strip.CutLeft(width, 0), row[i].Flattened())
			}
		}
	}
}

// toolWidths shares a width evenly among tools, unless the first tool's caption needs more and the others can spare it. That
// tool is Undo, which is a long word in many languages.
func toolWidths(u *widget.UI, tools []widget.Action, width float64) []float64 {
	if len(tools) == 0 {
		return nil
	}
	others := float64(len(tools) - 1)
	first := width / (others + 1)
	if needed := CaptionWidth(u, tools[0]); tools[0].Form != widget.IconOnly && needed > first && width-needed >= others*widget.Target {
		first = needed
	}
	return append([]float64{first}, slices.Repeat([]float64{(width - first) / others}, len(tools)-1)...)
}

// CaptionWidth returns the least width in which a tool shows its caption.
func CaptionWidth(u *widget.UI, tool widget.Action) float64 {
	caption := u.Text.Small()
	caption.Size = 11
	return caption.Width(tool.Label) + 5.1
}

// FitAcross reports whether some buttons fit in one row.
func FitAcross(buttons int, width float64) bool {
	return float64(buttons)*(widget.Target+widget.Gap)-widget.Gap <= width
}
