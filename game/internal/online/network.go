// Package online is a window's side of live games: where its server is, the tickets that hold its seats, and the
// tracker that stays in touch with their rooms.
package online

import (
	"slices"

	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
)

// Host is a server inside this window, for its home network.
type Host interface {
	Start() error
	Stop()
	Running() bool
	HasWebApp() bool
	// Own returns the server's address from this machine. Shared returns its addresses from other machines, the likeliest
	// first.
	Own() string
	Shared() []string
}

// Network is what a system has to offer. Nothing in it touches the network until it is asked to.
type Network struct {
	Dial client.Dial
	// Page is the server that served this page, or "". Tables has the [solve.FolderName] of each game that it has solved.
	Page   string
	Tables []string
	// Host is nil in a browser.
	Host Host
	// Answered is told that an invitation need not come again after a reload.
	Answered func()
	// Mark shows on a hidden window that it has news, or takes the mark away.
	Mark func(on bool)
}

// Hosting reports whether this window is a server just now.
func (n Network) Hosting() bool { return n.Host != nil && n.Host.Running() }

// Server returns where new games are made, given the address in the settings.
func (n Network) Server(typed string) (server string, found bool) {
	switch {
	case n.Host == nil:
		return n.Page, n.Page != ""
	case n.Hosting():
		return n.Host.Own(), true
	}
	return protocol.ParseServer(typed)
}

// Reaches reports whether this window may follow a link. A page talks only to the server that it came from.
func (n Network) Reaches(link protocol.Link) bool { return n.Host != nil || link.Server == n.Page }

// Inward returns a link as this window stores it. A link to the window's own server is stored with the loopback address,
// which stays the same on any network.
func (n Network) Inward(link protocol.Link) protocol.Link {
	if n.Hosting() && slices.Contains(n.Host.Shared(), link.Server) {
		link.Server = n.Host.Own()
	}
	return link
}

// Outward returns a link as friends can follow it, in each of its forms.
func (n Network) Outward(link protocol.Link) (all []protocol.Link) {
	if n.Hosting() && link.Server == n.Host.Own() {
		for _, server := range n.Host.Shared() {
			all = append(all, protocol.Link{Server: server, Code: link.Code})
		}
	}
	if all == nil {
		return []protocol.Link{link}
	}
	return all
}
