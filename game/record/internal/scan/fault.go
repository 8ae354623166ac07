package scan

// Limits on one game, far above real use.
const (
	MaxGameBytes = 1 << 20
	MaxTagBytes  = 4096
	MaxNesting   = 100
)

// Problem is why a text cannot be cut into tokens.
type Problem uint8

// The problems.
const (
	MalformedTag Problem = iota
	NeverClosed
	TooDeep
	TooLong
	SwappedColumns
)

// Failure is a problem, and where it is.
type Failure struct {
	Problem Problem
	Line    int
	Bracket string // that is never closed
}
