package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"merels/ai/internal/timing"
	"merels/game/rules"
)

// limits holds the fields of a "go" command.
type limits struct {
	numbers                map[string]int64
	searchMoves            []string
	infinite, ponder       bool
	review, choices, risks bool
}

var numberFields = []string{"movetime", "nodes", "depth", "mate", "wtime", "btime", "winc", "binc", "movestogo", "share", "shares"}

func isField(word string) bool {
	word = strings.ToLower(word)
	return slices.Contains(numberFields, word) || slices.Contains([]string{"infinite", "ponder", "review", "choices", "risks", "searchmoves"}, word)
}

// parseLimits skips any words that it cannot read, as the protocol asks, and returns the first such fault.
func parseLimits(words []string) (l limits, fault error) {
	l.numbers = map[string]int64{}
	for len(words) > 0 {
		end := 1
		for end < len(words) && !isField(words[end]) {
			end++
		}
		fault = cmp.Or(fault, l.set(strings.ToLower(words[0]), words[1:end]))
		words = words[end:]
	}
	return l, fault
}

// set applies one field. values holds the words up to the next field.
func (l *limits) set(name string, values []string) error {
	switch {
	case name == "infinite":
		l.infinite = true
	case name == "ponder":
		l.ponder = true
	case name == "review":
		l.review = true
	case name == "choices":
		l.choices = true
	case name == "risks":
		l.risks = true
	case name == "searchmoves":
		l.searchMoves = append(l.searchMoves, values...)
		return nil
	case !slices.Contains(numberFields, name):
		return fmt.Errorf("go has no field %.40q", name)
	case len(values) == 0:
		return fmt.Errorf("%s needs a number", name)
	default:
		n, err := strconv.ParseInt(values[0], 10, 64)
		// A clock that has run out may be negative.
		if errors.Is(err, strconv.ErrSyntax) || n < 0 && name != "wtime" && name != "btime" {
			return fmt.Errorf("%s takes a whole number from 0, not %.40q", name, values[0])
		}
		if name != "nodes" {
			n = min(n, 1<<36) // This is two years in milliseconds, so no sum of times overflows.
		}
		l.numbers[name], values = max(n, 0), values[1:]
	}
	if len(values) > 0 {
		return fmt.Errorf("go has no field %.40q", values[0])
	}
	return nil
}

// budget is the time for one step.
type budget struct {
	limited    bool // whether the hard limit applies
	soft, hard time.Duration
}

func (l limits) budget(p rules.Position) budget {
	if l.infinite {
		return budget{}
	}
	moveTime, limited := l.numbers["movetime"]
	b := budget{limited: limited, hard: time.Duration(moveTime) * time.Millisecond}
	side := [...]string{"w", "b"}[p.Turn()]
	if left, ok := l.numbers[side+"time"]; ok {
		clock := timing.Clock{Left: left, Increment: l.numbers[side+"inc"], MovesToGo: l.numbers["movestogo"]}
		soft, hard := clock.Allocate(p.InHand(p.Turn()))
		if b.limited {
			hard = min(hard, b.hard)
		}
		b = budget{limited: true, soft: soft, hard: hard}
	}
	return b
}

func (b budget) context() (context.Context, context.CancelFunc) {
	if b.limited {
		return context.WithTimeout(context.Background(), b.hard)
	}
	return context.WithCancel(context.Background())
}

// afterPonderHit returns how much longer a search may run after "ponderhit". The search started with no deadline, so it
// gets the soft limit.
func (b budget) afterPonderHit() time.Duration { return min(cmp.Or(b.soft, b.hard), b.hard) }
