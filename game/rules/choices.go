package rules

// Reform is the value of [OptionReform]: when a mill that was opened may score again.
type Reform uint8

// The values of [OptionReform].
const (
	ReformFree      Reform = reformFree
	ReformWait      Reform = reformWait
	ReformNoSeesaw  Reform = reformNoSeesaw
	ReformOtherLine Reform = reformOtherLine
)

// Hop is the value of [OptionHop]: whether a man may jump an enemy and take it.
type Hop uint8

// The values of [OptionHop].
const (
	HopOff      Hop = hopOff
	HopOn       Hop = hopOn
	HopNoCorner Hop = hopNoCorner
)

// Reform returns the set's [OptionReform].
func (s *Set) Reform() Reform { return Reform(s.opts.reform) }

// Hop returns the set's [OptionHop].
func (s *Set) Hop() Hop { return Hop(s.opts.hop) }

// Flying reports whether a player with three men may move to any empty point (fly=on).
func (s *Set) Flying() bool { return s.opts.fly == flyOn }

// TakesFromMills reports whether a man in a mill may be taken when there is no other (take=last-resort).
func (s *Set) TakesFromMills() bool { return s.opts.take == takeLastResort }

// TakesPerMill reports whether a step that completes two mills takes two men (double=each).
func (s *Set) TakesPerMill() bool { return s.opts.double == doubleEach }

// PlacesAnyTime reports whether a player with men in hand may move one instead (place=any-time).
func (s *Set) PlacesAnyTime() bool { return s.opts.place == placeAnyTime }

// FirstMillWins reports whether the first mill ends the game (win=mill).
func (s *Set) FirstMillWins() bool { return s.opts.win == winMill }
