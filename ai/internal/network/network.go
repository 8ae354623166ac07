// Package network is the evaluation of the standard game that is trained on its tablebase. All of its arithmetic
// is in integers, so that it gives the same answer on every machine. docs/engine.md has the design.
package network

// The sizes of the layers.
const (
	Width  = 128
	Hidden = 32
)

const (
	// One stands for 1 in a weight or a neuron, and One×One in a bias.
	One      = 1 << oneShift
	oneShift = 6
	// MaxValue is the highest weight, and where a neuron saturates.
	MaxValue = 127
	// RowZero stands for 0 in the first layer, whose bytes are unsigned so that plain Go can add several at once.
	RowZero = 128
)

// Network evaluates the positions of one phase.
type Network struct {
	First [Rows][Width]uint8
	Heads [Heads]Head
}

// Head is the layers after the first. Weights are grouped by four inputs, as the vector instruction takes them.
type Head struct {
	Second     [Width / 4][Hidden][4]int8
	SecondBias [Hidden]int32
	Third      [Hidden / 4][Hidden][4]int8
	ThirdBias  [Hidden]int32
	Last       [Hidden]int32
	LastBias   int32
}

// Pair is a network for each phase.
type Pair [Phases]Network

// Even is the output at which a position is as likely to be won as not. Its negative is the same for a loss.
const Even = 4 * One * One

// Evaluate returns the mover's advantage.
func (n *Pair) Evaluate(in Input) int {
	var rows [Active]uint16
	in.Select(&rows)
	network := &n[in.Phase()]
	return int(forward(&network.First, &rows, &network.Heads[in.Head()]))
}
