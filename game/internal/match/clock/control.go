package clock

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Control is what each player starts with, and gains with each move. The zero value is no clock.
type Control struct{ Start, Increment time.Duration }

// Longest is the most that a clock can be set to.
const Longest = 1000 * time.Hour

// ParseControl reads seconds as PGN has them, "300+3" or "300". Any other form is no clock.
func ParseControl(text string) Control {
	startText, incrementText, _ := strings.Cut(text, "+")
	start, _ := ParseSeconds(startText)
	increment, ok := ParseSeconds(incrementText)
	if start == 0 || incrementText != "" && !ok {
		return Control{}
	}
	return Control{start, increment}
}

// ParseSeconds reads a time from 0 to [Longest], such as "290.9".
func ParseSeconds(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(seconds >= 0 && seconds <= Longest.Seconds()) {
		return 0, false
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Millisecond), true
}

// Timed reports whether there is a clock.
func (c Control) Timed() bool { return c.Start > 0 }

func (c Control) String() string {
	if !c.Timed() {
		return ""
	}
	return fmt.Sprintf("%g+%g", c.Start.Seconds(), c.Increment.Seconds())
}
