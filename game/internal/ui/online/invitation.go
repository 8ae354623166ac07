package onlineui

import (
	"net/netip"
	"net/url"
	"slices"

	"github.com/boombuler/barcode"

	"merels/game/internal/online/protocol"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint"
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
	in := &invitation{panel: p, links: p.needs.Tracker.Outward(p.room.Link())}
	in.encode()
	p.invitation = p.needs.Dialogs.Open(in.build)
	p.needs.Kit.UI.Focus.To("share.copy-link")
}

// InvitationOpen reports whether that dialog is open for a game that had no guest yet.
func (p *Panel) InvitationOpen() bool {
	return p.needs.Dialogs.IsOpen(p.invitation) && p.seen != nil && p.seen.Waiting
}

// CloseInvitation closes that dialog, if it is open.
func (p *Panel) CloseInvitation() { p.needs.Dialogs.Remove(p.invitation) }

func (in *invitation) encode() { in.code = encodeQR(in.links[0].String()) }

func (in *invitation) build() kit.Dialog {
	needs, title := in.panel.needs, "live.link"
	if in.panel.match.Game().Online.Waiting {
		title = "live.invite"
	}
	k := needs.Kit
	copyLink := func() { needs.Copy(in.links[0].String(), func(message string) { in.message = message }) }
	footer := []widget.Action{k.Action("share.copy-link", nil, copyLink).AsPrimary()}
	if game := in.panel.match.Game(); !game.Watched() && !game.Online.Waiting {
		footer = slices.Insert(footer, 0, k.Action("seat.open", nil, in.panel.openSeat))
	}
	return kit.Dialog{Title: k.Say(title), Width: 620, Body: in.show, Footer: footer}
}

func (in *invitation) show(c *widget.Column) {
	k, link := in.panel.needs.Kit, in.links[0]
	c.Write(in.message, c.Text.Strong().In(c.Colours.Accent))
	side := paint.Clamp(min(c.W, k.Screen.H-230), 130, 230)
	if c.W < 2*side {
		side = min(side, max(k.Screen.H-420, 130))
		drawQR(c.UI, in.code, paint.Around(c.Row(side).Middle(), side, side))
		in.write(c, link)
	} else {
		top := paint.Rect{X: c.X, Y: c.Y, W: c.W, H: side}
		drawQR(c.UI, in.code, top.CutLeft(side, 2*widget.Gap))
		text := c.Within(top)
		in.write(text, link)
		c.Row(max(side, text.Y-top.Y))
	}
	network := in.panel.needs.Tracker
	if isLoopback(link) {
		c.Write(k.Say("live.only-here"), c.Text.Strong())
	}
	if network.Hosting() && in.panel.room.Link().Server == network.Host.Own() {
		c.Write(k.Say("live.same-network"), c.Text.Small())
		if !network.Host.HasWebApp() {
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
