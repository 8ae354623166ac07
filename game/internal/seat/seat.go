// Package seat says who plays each side of a game.
package seat

import (
	"strings"

	"merels/ai"
	"merels/game/rules"
)

// Kind is the sort of player in a seat.
type Kind uint8

// The kinds.
const (
	Person Kind = iota // at this screen
	Bot
)

// Seat is one player.
type Seat struct {
	Kind  Kind
	Name  string   // "" if it is not known
	Level ai.Level // of a bot
}

// Pair has the players by side.
type Pair [2]Seat

// Sides lists both sides, for ranging over.
var Sides = [2]rules.Side{rules.First, rules.Second}

// IsBot reports whether the AI plays a side.
func (p Pair) IsBot(side rules.Side) bool { return p[side].Kind == Bot }

// People returns how many people play.
func (p Pair) People() int {
	count := 0
	for _, s := range p {
		if s.Kind == Person {
			count++
		}
	}
	return count
}

// AgainstBot returns the person's side, if one person plays a bot.
func (p Pair) AgainstBot() (person rules.Side, ok bool) {
	if p.IsBot(rules.First) {
		person = rules.Second
	}
	return person, p.People() == 1
}

// Named returns the pair with new names for its people: the host's, and a guest's.
func (p Pair) Named(host rules.Side, names [2]string) Pair {
	for i, side := range []rules.Side{host, host.Other()} {
		if !p.IsBot(side) {
			p[side].Name = strings.TrimSpace(names[i])
		}
	}
	return p
}
