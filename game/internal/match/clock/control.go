package clock

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Control is a time control: the time that each player starts with, and gains with each move. The zero value is an
// untimed game.
type Control struct{ Start, Increment time.Duration }

// Longest is the most time that a clock can be set to.
const Longest = 1000 * time.Hour

// ParseControl reads a time control in seconds, as PGN writes it: "300+3" or "300". Any other text gives an untimed
// game.
func ParseControl(text string) Control {
	startText, incrementText, _ := strings.Cut(text, "+")
	start, _ := ParseSeconds(startText)
	increment, ok := ParseSeconds(incrementText)
	if start == 0 || incrementText != "" && !ok {
		return Control{}
	}
	return Control{start, increment}
}

// ParseSeconds reads a number of seconds, such as "290.9". It accepts times from 0 to [Longest].
func ParseSeconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(seconds >= 0 && seconds <= Longest.Seconds()) {
		return 0, false
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond), true
}

// Timed reports whether the game has a clock.
func (c Control) Timed() bool { return c.Start > 0 }

func (c Control) String() string {
	if !c.Timed() {
		return ""
	}
	return fmt.Sprintf("%g+%g", c.Start.Seconds(), c.Increment.Seconds())
}
