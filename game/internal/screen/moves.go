package screen

import (
	"fmt"
	"strings"

	"merels/game/internal/locale"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
)

func (t *table) stepper() []action {
	shown, all := t.match.Shown().Moves, t.match.Game().Len()
	step := func(id string, icon widget.Icon, to int) action {
		return t.action(id, icon, func() { t.match.Browse(to) }).when(to >= 0 && to <= all && to != shown).as(widget.IconOnly)
	}
	return []action{
		step("step.start", widget.ToStart, 0), step("step.back", widget.Previous, shown-1),
		step("step.forward", widget.Next, shown+1), step("step.end", widget.ToEnd, all),
	}
}

func (t *table) showMoves(room paint.Rect) {
	t.ui.Scroll("moves", t.Say("menu.moves"), room, paint.XY(0, 4), func(c *widget.Column) { t.listMoves(c, "moves") })
}

// listMoves draws only the rows in view, and keeps the shown move among them.
func (t *table) listMoves(c *widget.Column, scroll widget.ID) {
	const height = widget.Target
	game, shown := t.match.Game(), t.match.Shown().Moves
	skipped := int(game.At(0).Turn()) // a game that was set up may start with the second player
	list := c.Row(float64((game.Len() + skipped + 1) / 2 * height))
	top := float64(max(shown-1+skipped, 0) / 2 * height)
	c.Follow(scroll, fmt.Sprint(shown, c.Clip.H), top, top+height+8)
	for i := range game.Len() {
		row := paint.Rect{X: list.X, Y: list.Y + float64((i+skipped)/2*height), W: list.W - 14, H: height}
		if row.Intersect(c.Clip).Empty() {
			continue
		}
		number := row.CutLeft(36*c.TextScale, widget.Gap)
		if (i+skipped)%2 == 0 || i == 0 {
			c.Label(number, fmt.Sprintf("%d.", game.At(i).MoveNumber()), c.Small(), widget.Right)
		}
		box, text, style := row.Column((i+skipped)%2, 2, 0), locale.Move(t.match.Rules().Board(), game.Move(i)), c.Body()
		s := c.Register(widget.Control{ID: widget.ID(fmt.Sprint("move/", i)), Label: text, Box: box, PointerOnly: true})
		if i+1 == shown {
			style = c.Strong()
			c.Add(paint.Box(box.Inset(0, 5), 7, c.Colours.Hover))
		} else if s.Hovered {
			c.Add(paint.Box(box.Inset(0, 5), 7, c.Colours.Control))
		}
		c.Label(box.Inset(widget.Gap, 2), strings.ReplaceAll(text, "×", " ×\u00a0"), style, widget.Left)
		if s.Used {
			t.match.Browse(i + 1)
			c.Later(t.closeSheets)
		}
	}
}

func (t *table) movesSheet() sheet {
	return sheet{
		title: t.Say("menu.moves"), width: 400, footer: t.stepper(),
		body: func(c *widget.Column) {
			if t.match.Game().Len() == 0 {
				c.Write(t.Say("moves.none"), c.Body())
			}
			t.listMoves(c, t.sheets[len(t.sheets)-1].id)
		},
	}
}
