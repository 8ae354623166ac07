package scan

// These bounds keep the work for one token or line from growing with the file. They are above the reader's limits.
const (
	maxLineTokens   = 250_000
	maxBracketBytes = 2<<20 + 2
	maxTagBytes     = 32 << 10
	maxNesting      = 100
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
	Bracket string // the opening bracket that is never closed
}
