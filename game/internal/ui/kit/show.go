package kit

import (
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

// Show draws the top one over the page beneath it, or else over what showTable draws. If clocks is not nil, a dialog
// over the table gives it a strip above the title, and so does a page if they are running all the same.
func (s *Stack) Show(showTable func(), clocks func(strip paint.Rect), running bool) {
	u, top := s.kit.UI, &s.open[len(s.open)-1]
	d := top.build()
	bottom := d
	if len(s.open) > 1 {
		bottom = s.open[0].build()
	}
	if bottom.Tab != "" && !running {
		clocks = nil
	}
	if d.Tab != "" {
		s.showPage(top, d, clocks)
		return
	}
	if bottom.Tab != "" {
		showTable = func() { s.showPage(&s.open[0], bottom, clocks) }
	}
	u.Behind(showTable)
	if d.Anchor != "" {
		s.showPopOver(top, d)
	} else {
		s.showBox(top, d, clocks)
	}
}

func (s *Stack) showBox(top *entry, d Dialog, clocks func(strip paint.Rect)) {
	const margin = 16
	u, screen := s.kit.UI, s.kit.Screen
	u.Add(paint.Box(screen.Inset(-2, -2), 0, theme.Fade(theme.Black, 0.6)))

	bar := u.ControlHeight() + 2*widget.Gap
	strip, foot := 0.0, float64(widget.Gap)
	if clocks != nil {
		strip = 24 + widget.Gap
	}
	if len(d.Footer) > 0 {
		foot += bar - widget.Gap/2
	}
	room := screen.Inset(paint.Clamp((screen.W-400)/10, 0, 24), paint.Clamp((screen.H-480)/10, 0, 32))
	frame := paint.Around(room.Middle(), min(d.Width*u.Text.Scale, room.W), min(strip+bar+u.Scrolls.ContentHeight(top.id)+foot, room.H))
	s.showFrame(frame)

	if clocks != nil {
		row := frame.CutTop(strip, 0).Inset(margin, 0)
		clocks(row.CutBottom(strip-widget.Gap, 0))
	}
	header := frame.CutTop(bar, 0).Inset(margin, widget.Gap)
	footer := frame.CutBottom(foot, 0).Inset(margin, widget.Gap)
	footer.H = u.ControlHeight()
	corner := header.CutRight(widget.Target, widget.Gap)
	u.Label(header.Inset(0, -widget.Gap/2), d.Title, u.Text.Title(), widget.Start)
	s.showBody(top, d, frame, margin)
	u.ActionRow(footer.CutRight(float64(len(d.Footer))*220*u.Text.Scale, 0), d.Footer...)
	u.ActionRow(paint.Around(corner.Middle(), corner.W, widget.Target), s.kit.Action("dialog.close", widget.Close, s.Dismiss).As(widget.IconOnly))
}

// showPopOver goes above its anchor if there is more room there than below.
func (s *Stack) showPopOver(top *entry, d Dialog) {
	const padding = 6
	u, room := s.kit.UI, s.kit.Screen.Inset(widget.Gap, widget.Gap)
	frame := paint.Around(room.Middle(), min(d.Width*u.Text.Scale, room.W), min(u.Scrolls.ContentHeight(top.id)+2*padding, room.H))
	if anchor := top.anchor; !anchor.Empty() && top.screen == s.kit.Screen {
		y := anchor.Y - frame.H - widget.Gap
		if anchor.Middle().Y < room.Middle().Y {
			y = anchor.Bottom() + widget.Gap
		}
		frame.X = paint.Clamp(anchor.Middle().X-frame.W/2, room.X, room.Right()-frame.W)
		frame.Y = paint.Clamp(y, room.Y, room.Bottom()-frame.H)
	}
	s.showFrame(frame)
	u.Add(paint.Box(frame, 14, theme.Fade(u.Colours.Accent, 0.5)).Outline(1))
	s.showBody(top, d, frame.Inset(0, padding), 16)
}

func (s *Stack) showFrame(frame paint.Rect) {
	u, screen := s.kit.UI, s.kit.Screen
	if u.Register(widget.Control{ID: "backdrop", Box: screen, PointerOnly: true}).Used {
		u.Later(s.Dismiss)
	}
	u.Register(widget.Control{ID: "frame", Box: frame, PointerOnly: true})
	u.Add(paint.Box(frame.Moved(paint.XY(0, 10)), 24, theme.Fade(theme.Black, 0.6)).Soft(40))
	u.Add(paint.Box(frame, 14, u.Colours.Panel))
	u.Add(paint.Box(frame, 14, u.Colours.Edge).Outline(1))
}

func (s *Stack) showBody(e *entry, d Dialog, window paint.Rect, margin float64) {
	u := s.kit.UI
	written := len(u.Items)
	u.Scroll(e.id, d.Title, window, paint.XY(margin, widget.Gap), d.Body)
	if e.spoken == "" || e.stage != d.Stage {
		e.spoken, e.stage = d.Title+". "+paint.TextOf(u.Items[written:]), d.Stage
	}
}
