package savegame

import (
	"strings"

	"merels/ai"
	"merels/game/rules"
)

// SeatKind is the kind of player in a seat.
type SeatKind uint8

// The kinds of player.
const (
	Person SeatKind = iota // a person at this screen
	Bot
	Remote // a person at another screen
)

// Seat is the player of one side.
type Seat struct {
	Kind  SeatKind
	Name  string   // "" if it is not known
	Level ai.Level // the level of a bot
	// Imported is true for a person in an imported game, who may be somebody other than the user.
	Imported bool
}

// Seats has the two players, indexed by side.
type Seats [2]Seat

// IsBot reports whether the AI plays a side.
func (s Seats) IsBot(side rules.Side) bool { return s[side].Kind == Bot }

// IsHere reports whether a person at this screen plays a side.
func (s Seats) IsHere(side rules.Side) bool { return s[side].Kind == Person }

// People returns how many people play at this screen.
func (s Seats) People() int {
	count := 0
	for _, seat := range s {
		if seat.Kind == Person {
			count++
		}
	}
	return count
}

// AgainstBot returns the person's side, if one person plays a bot.
func (s Seats) AgainstBot() (person rules.Side, ok bool) {
	person, alone := s.alone()
	return person, alone && s.IsBot(person.Other())
}

func (s Seats) alone() (person rules.Side, ok bool) {
	if !s.IsHere(rules.First) {
		person = rules.Second
	}
	return person, s.People() == 1
}

// User returns the user's side in a game against a bot or online. The name is the user's name in the settings.
// User returns false if the user did not play in the game.
func (s Seats) User(name string) (side rules.Side, ok bool) {
	side, ok = s.alone()
	person := s[side]
	return side, ok && (!person.Imported || person.Name == "" || person.Name == strings.TrimSpace(name))
}

// Imported returns the seats with each person marked as [Seat.Imported].
func (s Seats) Imported() Seats {
	for _, side := range rules.Sides {
		s[side].Imported = !s.IsBot(side)
	}
	return s
}

// anyImported reports whether either seat is [Seat.Imported].
func (s Seats) anyImported() bool { return s[rules.First].Imported || s[rules.Second].Imported }

// Named returns the seats with new names for the people in them. The host's name comes first, and the guest's name
// second.
func (s Seats) Named(host rules.Side, names [2]string) Seats {
	for i, side := range []rules.Side{host, host.Other()} {
		if !s.IsBot(side) {
			s[side] = Seat{Name: strings.TrimSpace(names[i])}
		}
	}
	return s
}
