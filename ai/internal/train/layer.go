package main

import (
	"math"
	"math/rand/v2"

	"merels/ai/internal/network"
)

// ceiling is the highest weight or neuron that the integer network can hold.
const ceiling = float32(network.MaxValue) / network.One

// weights holds a layer's parameters, with the state that Adam needs to adjust them.
type weights struct{ values, gradients, means, squares []float32 }

func newWeights(count int, spread float64, rng *rand.Rand) weights {
	w := weights{make([]float32, count), make([]float32, count), make([]float32, count), make([]float32, count)}
	for i := range w.values {
		w.values[i] = float32(rng.NormFloat64() * spread)
	}
	return w
}

func (w weights) applyGradients(step *adamStep) {
	simd.adam(w.values, w.gradients, w.means, w.squares, step)
}

// layer has a row of weights for each input. Most inputs are 0, and their rows are never touched.
type layer struct {
	weights
	starts         []int32   // the rows of the inputs that are not 0
	factors        []float32 // the values of those inputs
	sums           []float32
	sumGradients   []float32 // the gradient of the sums
	inputGradients []float32 // the gradient of the factors
}

func newLayer(rows, width int, spread float64, rng *rand.Rand) *layer {
	return &layer{
		weights: newWeights(rows*width, spread, rng), starts: make([]int32, rows), factors: make([]float32, rows),
		sums: make([]float32, width), sumGradients: make([]float32, width), inputGradients: make([]float32, rows),
	}
}

// newDense returns a fully connected layer, with a last row for the bias.
func newDense(inputs, width int, rng *rand.Rand) *layer {
	return newLayer(inputs+1, width, math.Sqrt(2/float64(inputs)), rng)
}

func activate(sum float32) float32 {
	// As integers, the bits compare as the numbers do, and without a branch.
	return math.Float32frombits(uint32(min(max(int32(math.Float32bits(sum)), 0), int32(math.Float32bits(ceiling)))))
}

// forwardFrom takes the neurons of the layer below as its inputs.
func (l *layer) forwardFrom(below *layer) {
	starts, factors := l.starts[:cap(l.starts)], l.factors[:cap(l.factors)]
	count := 0
	for i, sum := range below.sums {
		starts[count], factors[count] = int32(i*len(l.sums)), activate(sum)
		count += int(^math.Float32bits(sum) >> 31)
	}
	starts[count], factors[count] = int32(len(below.sums)*len(l.sums)), 1
	l.starts, l.factors = starts[:count+1], factors[:count+1]
	l.forward()
}

func (l *layer) forward() {
	clear(l.sums)
	simd.gather(l.sums, l.values, l.starts, l.factors)
}

func (l *layer) accumulate() { simd.scatter(l.sumGradients, l.gradients, l.starts, l.factors) }

// backpropagate passes the layer's gradients on to the layer below. Only a dense layer has a layer below.
func (l *layer) backpropagate(below *layer) {
	simd.project(l.sumGradients, l.values, l.starts, l.inputGradients)
	clear(below.sumGradients)
	for k, start := range l.starts[:len(l.starts)-1] {
		unsaturated := uint32(int32(math.Float32bits(l.factors[k])-math.Float32bits(ceiling)) >> 31)
		below.sumGradients[uint32(start)/network.Hidden] = math.Float32frombits(math.Float32bits(l.inputGradients[k]) & unsaturated)
	}
}
