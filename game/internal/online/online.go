// Package online is a window's way to live games: where its server is, and the tickets that hold its seats.
package online

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"merels/game/internal/online/client"
	"merels/game/internal/online/protocol"
	"merels/game/internal/store"
)

// Host is a server inside this window, for its home network.
type Host interface {
	Start() error
	Stop()
	Running() bool
	HasWebApp() bool
	// Own is its address from this machine, and Shared has those from others, the likeliest first.
	Own() string
	Shared() []string
}

// Network is what a system has to offer. Nothing in it touches the network until it is asked to.
type Network struct {
	Dial client.Dial
	// Page is the server that served this page, or "", and Tables has the [protocol.TablesName] of what that has solved.
	Page   string
	Tables []string
	// Host is nil in a browser.
	Host Host
	// Answered is told that an invitation need not come again after a reload.
	Answered func()
	// Mark shows on a hidden window that it has news, or takes that away.
	Mark func(on bool)
}

// Service belongs to the goroutine that runs the game.
type Service struct {
	Network
	Store *store.Store
	Wake  func()
}

// Ticket is all that it takes to come back to a room.
type Ticket struct {
	Version int    `json:"version"`
	Link    string `json:"link"`
	Secret  string `json:"secret"`
	// Pending has the commands that were given, and not yet answered.
	Pending []protocol.Request `json:"pending,omitempty"`
}

const (
	ticketVersion = 1
	ticketFolder  = "online"
)

// ErrNoTicket is the answer for a room that this device has never been to.
var ErrNoTicket = errors.New("this device has no seat in that game")

// ticketFile is named for the server too, so that a secret is never sent to another.
func ticketFile(link protocol.Link) string {
	return fmt.Sprintf("%s/%s-%s.json", ticketFolder, link.Code, store.Fingerprint([]byte(link.Server)))
}

// Ticket finds that of a room. With create, it makes one if there is none.
func (s *Service) Ticket(link protocol.Link, create bool, done func(Ticket, error)) {
	s.Store.Fetch(func() func() {
		t, err := s.read(link)
		if errors.Is(err, ErrNoTicket) && create {
			t, err = Ticket{Version: ticketVersion, Link: link.String(), Secret: protocol.NewSecret()}, nil
			s.write(link, t)
		}
		return func() { done(t, err) }
	})
}

func (s *Service) read(link protocol.Link) (t Ticket, err error) {
	data, err := s.Store.Read(ticketFile(link))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return t, ErrNoTicket
	case err != nil:
		return t, err
	}
	err = json.Unmarshal(data, &t)
	switch {
	case t.Version > ticketVersion:
		return t, fmt.Errorf("%s is from a newer version of Merels", ticketFile(link))
	case err == nil && protocol.IsSecret(t.Secret):
		return t, nil
	case s.Store.SetAside(ticketFile(link), data):
		return t, ErrNoTicket
	}
	return t, fmt.Errorf("%s is damaged", ticketFile(link))
}

func (s *Service) write(link protocol.Link, t Ticket) {
	data, _ := json.Marshal(t) // it has nothing that could fail
	s.Store.Put(ticketFile(link), append(data, '\n'))
}

// Keep stores a ticket that has changed.
func (s *Service) Keep(link protocol.Link, t Ticket) { s.Store.Do(func() { s.write(link, t) }) }

// Connect returns a client that has a ticket's secret, and its pending commands.
func (s *Service) Connect(link protocol.Link, t Ticket, hello protocol.Request) *client.Client {
	hello.Secret = t.Secret
	return client.New(link, hello, t.Pending, s.Dial, s.Wake)
}

// Hosting reports whether this window is a server just now.
func (s *Service) Hosting() bool { return s.Host != nil && s.Host.Running() }

// Server returns where new games are made, given the address in the settings.
func (s *Service) Server(typed string) (server string, found bool) {
	switch {
	case s.Host == nil:
		return s.Page, s.Page != ""
	case s.Hosting():
		return s.Host.Own(), true
	}
	return protocol.ParseServer(typed)
}

// Reaches reports whether this window may follow a link. A page talks only to the server that it came from.
func (s *Service) Reaches(link protocol.Link) bool { return s.Host != nil || link.Server == s.Page }

// Inward returns a link as this window knows it. That of its own server stays the same on any network.
func (s *Service) Inward(link protocol.Link) protocol.Link {
	if s.Hosting() && slices.Contains(s.Host.Shared(), link.Server) {
		link.Server = s.Host.Own()
	}
	return link
}

// Outward returns a link as friends can follow it, in each of its forms.
func (s *Service) Outward(link protocol.Link) (all []protocol.Link) {
	if s.Hosting() && link.Server == s.Host.Own() {
		for _, server := range s.Host.Shared() {
			all = append(all, protocol.Link{Server: server, Code: link.Code})
		}
	}
	if all == nil {
		return []protocol.Link{link}
	}
	return all
}
