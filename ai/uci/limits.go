package uci

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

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
	limited      bool
	most, enough time.Duration
}

func (l limits) budget(p rules.Position) budget {
	side := [...]string{"w", "b"}[p.Turn()]
	most, limited := l.numbers["movetime"]
	var enough int64
	if left, ok := l.numbers[side+"time"]; ok {
		moves := l.numbers["movestogo"]
		if moves == 0 {
			moves = 30 - 3*int64(min(p.InHand(p.Turn()), 4)) // most games are decided while the men are placed
		}
		share := left/moves + l.numbers[side+"inc"]*3/4
		if longest := min(3*share, left/2); !limited || longest < most {
			most, limited = longest, true
		}
		enough = max(share*2/3, 1)
	}
	if l.infinite {
		return budget{}
	}
	return budget{limited, time.Duration(most) * time.Millisecond, time.Duration(enough) * time.Millisecond}
}

func (b budget) context() (context.Context, context.CancelFunc) {
	if b.limited {
		return context.WithTimeout(context.Background(), b.most)
	}
	return context.WithCancel(context.Background())
}
