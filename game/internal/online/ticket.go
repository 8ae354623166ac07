package online

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/internal/store"
)

const (
	ticketVersion = 1
	ticketFolder  = "online"
)

// ErrNoSeat is the failure of a game whose seat this device does not hold.
var ErrNoSeat = errors.New("this device has no seat in that game")

// ticket is all that it takes to come back to a room. It is stored before a seat is asked for.
type ticket struct {
	Version int    `json:"version"`
	Link    string `json:"link"`
	Secret  string `json:"secret"`
	// Pending has the commands that were given, and not yet answered.
	Pending []protocol.Request `json:"pending,omitempty"`
	// State is the room as it was last heard of, if the ticket is known to hold a seat. Heard is when that state came,
	// or else when the ticket was made.
	State *protocol.State `json:"state,omitempty"`
	Heard time.Time       `json:"heard,omitzero"`
	// Looking is true until a seat is asked for. Such a ticket needs no attention.
	Looking bool `json:"looking,omitempty"`
	// Leaving is the id of a game that the player has deleted, and that is to be resigned or withdrawn.
	Leaving string `json:"leaving,omitempty"`
}

// lasting returns a state without what holds only for the moment, such as who is present.
func lasting(s protocol.State) *protocol.State {
	s.Number, s.Watchers, s.ClaimIn, s.CallOffIn = 0, 0, nil, nil
	for side := range s.Seats {
		s.Seats[side].Present, s.Seats[side].Offer = false, ""
	}
	return &s
}

// tickets is the folder of tickets, which every window of this device shares. Its methods belong in a job of the store.
type tickets struct{ store *store.Store }

// ticketFile is named for the server too, so that a secret is never sent to another.
func ticketFile(link protocol.Link) string {
	return fmt.Sprintf("%s/%s-%s.json", ticketFolder, link.Code, store.Fingerprint([]byte(link.Server)))
}

func (f tickets) read(name string) (t ticket, err error) {
	data, err := f.store.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return t, ErrNoSeat
	case err != nil:
		return t, err
	}
	err = json.Unmarshal(data, &t)
	switch {
	case t.Version > ticketVersion:
		return t, fmt.Errorf("%s is from a newer version of Merels", name)
	case err == nil && protocol.IsSecret(t.Secret):
		return t, nil
	case f.store.SetAside(name, data):
		return t, ErrNoSeat
	}
	return t, fmt.Errorf("%s is damaged", name)
}

// readAll leaves out what is not a ticket.
func (f tickets) readAll() map[protocol.Link]ticket {
	all := map[protocol.Link]ticket{}
	for _, name := range f.store.List(ticketFolder) {
		if path.Ext(name) != ".json" {
			continue
		}
		t, err := f.read(name)
		if link, ok := protocol.ParseLink(t.Link); err == nil && ok && ticketFile(link) == name {
			all[link] = t
		}
	}
	return all
}

// write keeps what another window has added meanwhile: any commands after lastID, and the wish to leave.
func (f tickets) write(link protocol.Link, t ticket, lastID int) {
	f.store.Edit(ticketFile(link), func(old []byte) ([]byte, error) {
		var stored ticket
		merged := t
		if json.Unmarshal(old, &stored) == nil && stored.Secret == t.Secret {
			newer := slices.DeleteFunc(stored.Pending, func(r protocol.Request) bool { return r.ID <= lastID })
			merged.Pending, merged.Leaving = slices.Concat(t.Pending, newer), cmp.Or(t.Leaving, stored.Leaving)
		}
		data, err := json.Marshal(merged)
		return append(data, '\n'), err
	})
}

func (f tickets) remove(link protocol.Link) {
	_ = f.store.Remove(ticketFile(link)) // A ticket that stays is found to be spent again.
}
