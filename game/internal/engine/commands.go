package engine

import (
	"fmt"
	"runtime"
	"strings"

	"merels/ai"
	"merels/game/record"
)

// maxThreads keeps the analysis board from taking over a large machine.
const maxThreads = 8

// searchCommands returns the UCI commands that start a search.
func (c *Client) searchCommands(r Request, partialMove string) string {
	var lines strings.Builder
	set := r.Game.Position().Rules()
	option := func(name, value string) { fmt.Fprintf(&lines, "setoption name %s value %s\n", name, value) }
	option("Rules", set.String())
	option("Level", fmt.Sprint(r.Level))
	option("Seed", fmt.Sprint(r.Seed))
	option("MultiPV", fmt.Sprint(max(r.Lines, 1)))
	option("Threads", fmt.Sprint(min(max(runtime.NumCPU()/2, 1), maxThreads)))
	if r.Level == ai.Perfect || r.Review || r.Choices {
		option("Tables", c.tables(set))
	} else if r.Lines > 0 {
		option("Tables", "") // A tablebase would give one move, and no scores to compare.
	}
	fmt.Fprintf(&lines, "position fen %s moves", record.FormatFEN(r.Game.At(0)))
	for i := range r.Game.Len() {
		fmt.Fprintf(&lines, " %s", record.FormatMove(set.Board(), r.Game.Move(i)))
	}
	fmt.Fprintf(&lines, " %s\ngo", partialMove)
	switch {
	case r.Review && r.Share.Of > 1:
		fmt.Fprintf(&lines, " review share %d shares %d", r.Share.Index, r.Share.Of)
	case r.Review:
		lines.WriteString(" review")
	case r.Risks:
		lines.WriteString(" choices risks")
	case r.Choices:
		lines.WriteString(" choices")
	case r.Time > 0:
		fmt.Fprintf(&lines, " movetime %d", r.Time.Milliseconds())
	case r.Left > 0: // The engine reads only the mover's clock.
		fmt.Fprintf(&lines, " wtime %[1]d btime %[1]d winc %[2]d binc %[2]d", r.Left.Milliseconds(), r.Increment.Milliseconds())
	}
	return lines.String()
}
