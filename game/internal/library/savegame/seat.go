package savegame

import (
	"strings"

	"merels/ai"
	"merels/game/rules"
)

// This file says who plays each side of a game.

// SeatKind is the sort of player in a seat.
type SeatKind uint8

// The kinds.
const (
	Person SeatKind = iota // at this screen
	Bot
	Remote // a person at another screen
)

// Seat is one player.
type Seat struct {
	Kind  SeatKind
	Name  string   // "" if it is not known
	Level ai.Level // of a bot
	// Imported is true for a person who came with an imported game, and so may be somebody else.
	Imported bool
}

// Seats has the players by side.
type Seats [2]Seat

// IsBot reports whether the AI plays a side.
func (p Seats) IsBot(side rules.Side) bool { return p[side].Kind == Bot }

// IsHere reports whether a person at this screen plays a side.
func (p Seats) IsHere(side rules.Side) bool { return p[side].Kind == Person }

// People returns how many people play at this screen.
func (p Seats) People() int {
	count := 0
	for _, s := range p {
		if s.Kind == Person {
			count++
		}
	}
	return count
}

// AgainstBot returns the person's side, if one person plays a bot.
func (p Seats) AgainstBot() (person rules.Side, ok bool) {
	person, alone := p.alone()
	return person, alone && p.IsBot(person.Other())
}

func (p Seats) alone() (person rules.Side, ok bool) {
	if !p.IsHere(rules.First) {
		person = rules.Second
	}
	return person, p.People() == 1
}

// User returns the side of the user, who has this name in the settings, in a game of theirs against a bot or online.
func (p Seats) User(name string) (side rules.Side, ok bool) {
	side, ok = p.alone()
	person := p[side]
	return side, ok && (!person.Imported || person.Name == "" || person.Name == strings.TrimSpace(name))
}

// Imported returns the pair with its people marked as [Seat.Imported].
func (p Seats) Imported() Seats {
	for _, side := range rules.Sides {
		p[side].Imported = !p.IsBot(side)
	}
	return p
}

// AnyImported reports whether either seat is [Seat.Imported].
func (p Seats) AnyImported() bool { return p[rules.First].Imported || p[rules.Second].Imported }

// Named returns the pair with new names for its people: the host's, and a guest's.
func (p Seats) Named(host rules.Side, names [2]string) Seats {
	for i, side := range []rules.Side{host, host.Other()} {
		if !p.IsBot(side) {
			p[side] = Seat{Name: strings.TrimSpace(names[i])}
		}
	}
	return p
}
