package ceremony

import "time"

// stopwatch counts only a little of a long frame, so that nothing is missed while the shaders compile.
type stopwatch struct {
	last    time.Time
	elapsed time.Duration
}

func (s *stopwatch) read(now time.Time) time.Duration {
	const longestFrame = 150 * time.Millisecond
	s.elapsed += min(now.Sub(s.last), longestFrame)
	s.last = now
	return s.elapsed
}
