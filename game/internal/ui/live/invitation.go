package live

import (
	"image"
	"image/color"
	"math"
	"net/netip"
	"net/url"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"merels/game/internal/online/protocol"
	"merels/game/internal/ui/dialog"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
)

// invitation is the dialog with a room's link, while it is open.
type invitation struct {
	panel   *Panel
	links   []protocol.Link
	code    barcode.Barcode // nil for a link that is too long for one
	message string
}

// OpenInvitation shows the link, as text and as a QR code, and the short code.
func (p *Panel) OpenInvitation() {
	in := &invitation{panel: p, links: p.needs.Service.Outward(p.session.Link())}
	in.encode()
	p.invitation = p.needs.Dialogs.Open(in.build)
	p.needs.Kit.UI.Focus.To("share.copy-link")
}

// CloseInvitation closes that dialog, if it is open.
func (p *Panel) CloseInvitation() { p.needs.Dialogs.Remove(p.invitation) }

func (in *invitation) encode() { in.code, _ = qr.Encode(in.links[0].String(), qr.M, qr.Auto) }

func (in *invitation) build() dialog.Dialog {
	needs, title := in.panel.needs, "live.link"
	if in.panel.match.Game().Online.Waiting {
		title = "live.invite"
	}
	k := needs.Kit
	copyLink := func() { needs.Copy(in.links[0].String(), func(message string) { in.message = message }) }
	return dialog.Dialog{Title: k.Say(title), Width: 620, Body: in.show, Footer: []widget.Action{k.Action("share.copy-link", nil, copyLink).AsPrimary()}}
}

func (in *invitation) show(c *widget.Column) {
	k, link := in.panel.needs.Kit, in.links[0]
	c.Write(in.message, c.Text.Strong().In(c.Colours.Accent))
	side := paint.Clamp(min(c.W, k.Screen.H-230), 130, 230)
	if c.W < 2*side {
		side = min(side, max(k.Screen.H-420, 130))
		in.drawCode(c.UI, paint.Around(c.Row(side).Middle(), side, side))
		in.write(c, link)
	} else {
		top := paint.Rect{X: c.X, Y: c.Y, W: c.W, H: side}
		in.drawCode(c.UI, top.CutLeft(side, 2*widget.Gap))
		text := c.Within(top)
		in.write(text, link)
		c.Row(max(side, text.Y-top.Y))
	}
	service := in.panel.needs.Service
	if isLoopback(link) {
		c.Write(k.Say("live.only-here"), c.Text.Strong())
	}
	if service.Hosting() && in.panel.session.Link().Server == service.Host.Own() {
		c.Write(k.Say("live.same-network"), c.Text.Small())
		if !service.Host.HasWebApp() {
			c.Write(k.Say("live.no-web-app"), c.Text.Strong())
		}
	}
	if len(in.links) > 1 {
		c.Actions(k.Action("live.other-address", nil, func() {
			in.links, in.message = append(in.links[1:], link), ""
			in.encode()
		}))
	}
}

func (in *invitation) write(c *widget.Column, link protocol.Link) {
	k, id := in.panel.needs.Kit, "live.for-watchers"
	if in.panel.match.Game().Online.Waiting {
		id = "live.for-friend"
	}
	c.Write(k.Say(id), c.Text.Body())
	c.Write(link.String(), c.Text.Strong())
	c.Write(k.Say("live.or-code"), c.Text.Small())
	c.Write(link.Spoken(), paint.Style{Font: paint.Bold, Size: 26 * c.Text.Scale, Color: c.Colours.Accent})
}

func isLoopback(link protocol.Link) bool {
	u, err := url.Parse(link.Server)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname()) // a name is no loopback address
	return address.IsLoopback() || address.IsUnspecified() || u.Hostname() == "localhost"
}

// drawCode leaves the margin that a scanner needs. It draws each run of dark modules as one box, both across and down,
// or else a screen whose pixels fall between the modules would show seams, which a scanner takes for edges.
func (in *invitation) drawCode(u *widget.UI, box paint.Rect) {
	const margin = 4
	if in.code == nil {
		return
	}
	count := in.code.Bounds().Dx()
	module := max(math.Floor(box.W/float64(count+2*margin)), 1)
	u.Add(paint.Box(box, 8, theme.White))
	corner := paint.Around(box.Middle(), module*float64(count), module*float64(count)).Origin()
	dark := func(at image.Point) bool {
		return at.In(in.code.Bounds()) && color.GrayModel.Convert(in.code.At(at.X, at.Y)) == color.Gray{}
	}
	for _, step := range []image.Point{{X: 1}, {Y: 1}} {
		for i := range count * count {
			first := image.Pt(i%count, i/count)
			if !dark(first) || dark(first.Sub(step)) {
				continue
			}
			last := first
			for dark(last.Add(step)) {
				last = last.Add(step)
			}
			run := paint.Rect{X: float64(first.X) * module, Y: float64(first.Y) * module, W: float64(last.X-first.X+1) * module, H: float64(last.Y-first.Y+1) * module}
			u.Add(paint.Box(run.Moved(paint.XY(math.Round(corner.X), math.Round(corner.Y))), 0, theme.Black))
		}
	}
}
