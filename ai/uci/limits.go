package uci

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"merels/ai/internal/timing"
	"merels/game/rules"
)

// limits are the words of a "go" command.
type limits struct {
	numbers          map[string]int64
	infinite, review bool
}

func parseLimits(words []string) (limits, error) {
	l := limits{numbers: map[string]int64{}}
	for i := 0; i < len(words); i++ {
		switch name := strings.ToLower(words[i]); name {
		case "infinite":
			l.infinite = true
		case "review":
			l.review = true
		case "movetime", "nodes", "depth", "wtime", "btime", "winc", "binc", "movestogo":
			i++
			if i == len(words) {
				return l, fmt.Errorf("%s needs a number", name)
			}
			n, err := strconv.ParseInt(words[i], 10, 40)
			// A clock that has run out may show less than nothing.
			if err != nil || n < 0 && name != "wtime" && name != "btime" {
				return l, fmt.Errorf("%s takes a whole number from 0, not %.40q", name, words[i])
			}
			l.numbers[name] = max(n, 0)
		default:
			return l, fmt.Errorf("go has no field %.40q", name)
		}
	}
	return l, nil
}

// budget is the time for one step.
type budget struct {
	limited    bool // whether hard counts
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
