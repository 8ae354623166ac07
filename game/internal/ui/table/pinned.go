package table

import (
	"math"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

// This file keeps what the player needs now in view, however short the panel: buttons stay out of its scrolling
// area, and the status is fitted to the room that they leave.

// PinButtons takes the room for some buttons from the bottom. The caller draws the buttons last, with the function that is
// returned, so that the keyboard comes to them last. Of several rows, the first has the fewest buttons.
func PinButtons(u *widget.UI, room *paint.Rect, actions ...widget.Action) (show func()) {
	if len(actions) == 0 {
		return func() {}
	}
	least, height := 64.0, float64(widget.Target)
	if room.H >= 240*u.Text.Scale {
		least, height = 110*u.Text.Scale, u.ControlHeight()
	}
	across := max(int((room.W+widget.Gap)/(least+widget.Gap)), 2)
	rows := (len(actions) + across - 1) / across
	bar := room.CutBottom(float64(rows)*(height+widget.Gap)-widget.Gap, widget.Gap)
	return func() {
		for left := rows; left > 0; left-- {
			count := len(actions) / left
			u.ActionRow(bar.CutTop(height, widget.Gap), actions[:count]...)
			actions = actions[count:]
		}
	}
}

// PinStatus draws a status with its buttons at the top of the room. It takes the whole room, unless at least spare would be
// left for something else.
func PinStatus(parts Panel, u *widget.UI, s Status, room *paint.Rect, spare float64) {
	// The room to spare keeps what lies below still from move to move.
	height := max(CardHeight(u, s, room.W), 112*u.Text.Scale)
	if len(s.Actions) > 0 {
		height += u.ControlHeight() + widget.Gap
	}
	if room.H < height+spare {
		height = room.H
	}
	card := room.CutTop(math.Ceil(height), widget.Gap)
	showButtons := PinButtons(u, &card, s.Actions...)
	parts.ShowScrolling(card, s.String(), s.String(), func(c *widget.Column) { WriteCard(c, s, card.H, card.H) })
	showButtons()
}
