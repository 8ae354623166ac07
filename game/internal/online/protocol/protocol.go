// Package protocol has the messages of a live game, and the links that lead to one. docs/protocol.md describes them.
package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"
)

// Version changes only when a client of the last one could no longer play.
const Version = 1

// Limits and times that both ends know.
const (
	MostRequestBytes = 2 << 10
	MostMessageBytes = 64 << 10
	MostPlies        = 2000
	// PingAfter is how long the server lets a client be silent before it asks, and DropAfter before it hangs up.
	PingAfter = 5 * time.Second
	DropAfter = 15 * time.Second
)

// Type is the sort of a message.
type Type string

// A client's types. Those from Move on are commands, which only a player may give.
const (
	Hello Type = "hello"
	Pong  Type = "pong"
	Cry   Type = "cry" // the server passes it on

	Move    Type = "move"
	Retract Type = "retract"
	Offer   Type = "offer"
	Accept  Type = "accept"
	Decline Type = "decline"
	Resign  Type = "resign"
	Claim   Type = "claim"
	Cancel  Type = "cancel"
)

// The server's types.
const (
	Update  Type = "state"
	Earlier Type = "earlier" // the last state of the round that a hello asked for
	Ping    Type = "ping"
	Refused Type = "refused"
)

// Proposal is something that both players must want.
type Proposal string

// The proposals.
const (
	Draw     Proposal = "draw"
	Takeback Proposal = "takeback"
	Rematch  Proposal = "rematch"
)

// Cries are all that a player can say. Taunts are for a winner.
var (
	Cries  = []string{"hello", "good-luck", "well-played", "oops", "thanks", "good-game", "one-moment", "farewell"}
	Taunts = []string{"taunt-1", "taunt-2", "taunt-3", "taunt-4", "taunt-5", "taunt-6", "taunt-7", "taunt-8"}
)

// Request is a client's message.
type Request struct {
	Type Type `json:"type"`

	Version int    `json:"version,omitempty"`
	Secret  string `json:"secret,omitempty"`
	Name    string `json:"name,omitempty"`
	Create  *Setup `json:"create,omitempty"`
	Join    bool   `json:"join,omitempty"`
	Peek    bool   `json:"peek,omitempty"` // do not count as present
	// Round is one that the client has not seen the end of. If a rematch has followed it, the client is sent [Earlier].
	Round int `json:"round,omitempty"`

	// ID grows with each command of a seat, so that one which is sent twice is carried out once.
	ID    int       `json:"id,omitempty"`
	Turn  int       `json:"turn,omitempty"` // the [State.Turn] that it was meant for
	Move  string    `json:"move,omitempty"`
	Think int64     `json:"think,omitempty"` // milliseconds
	What  Proposal  `json:"what,omitempty"`
	Given time.Time `json:"-"` // by the sender's clock

	Cry    string `json:"cry,omitempty"`
	Number int    `json:"number,omitempty"` // of the last state that has come
}

// Message is the server's.
type Message struct {
	Type   Type     `json:"type"`
	State  *State   `json:"state,omitempty"`
	ID     int      `json:"id,omitempty"` // of a refused command; without one, the connection is refused
	Reason Refusal  `json:"reason,omitempty"`
	Detail string   `json:"detail,omitempty"`
	Cry    string   `json:"cry,omitempty"`
	Side   *int     `json:"side,omitempty"` // that has cried
	Closed *Closure `json:"closed,omitempty"`
}

// Refusal is why the server does not do something.
type Refusal string

// Why a connection is refused.
const (
	Malformed    Refusal = "malformed"
	OtherVersion Refusal = "version"
	NoSuchGame   Refusal = "no-such-game"
	BadSetup     Refusal = "bad-setup"
	CodeTaken    Refusal = "code-taken"
	TooManyGames Refusal = "too-many-games"
	Busy         Refusal = "busy"
	TooFast      Refusal = "too-fast"
	Storage      Refusal = "storage" // also a command
)

// Why a command is refused.
const (
	NotSeated  Refusal = "not-seated"
	Stale      Refusal = "stale"
	Illegal    Refusal = "illegal"
	NotAllowed Refusal = "not-allowed"
)

func (r Refusal) Error() string { return string(r) }

// Passing reports whether the same may work a little later.
func (r Refusal) Passing() bool { return r == Busy || r == TooFast || r == Storage }

// Encode returns the request as it is sent.
func (r Request) Encode() []byte {
	data, _ := json.Marshal(r) // it has nothing that could fail
	return data
}

// Encode returns the message as it is sent.
func (m Message) Encode() []byte {
	data, _ := json.Marshal(m) // it has nothing that could fail
	return data
}

// CheckHello returns why a request cannot be the first of a connection, or nil.
func (r Request) CheckHello() error {
	switch {
	case r.Type != Hello:
		return fmt.Errorf("%w: the first message is a hello", Malformed)
	case r.Version != Version:
		return fmt.Errorf("%w: this server speaks version %d", OtherVersion, Version)
	case !IsSecret(r.Secret) && (r.Create != nil || r.Join):
		return fmt.Errorf("%w: a seat needs a secret of 22 to 128 characters", Malformed)
	}
	return nil
}

// ReadRequest fails with [Malformed]. Fields that it does not know are left for later versions.
func ReadRequest(data []byte) (r Request, err error) {
	if len(data) > MostRequestBytes || !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) || json.Unmarshal(data, &r) != nil {
		return Request{}, Malformed
	}
	const mostID = 1 << 30 // so that a client can always count on
	switch r.Type {
	case Hello, Pong, Cry:
		return r, nil
	case Move, Retract, Offer, Accept, Decline, Resign, Claim, Cancel:
		if r.ID > 0 && r.ID <= mostID {
			return r, nil
		}
	}
	return Request{}, Malformed
}
