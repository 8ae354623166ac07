// Command kernel writes the network's forward pass as a WebAssembly module with SIMD, which Go's compiler cannot emit yet.
// The module works in the engine's own memory, and gives the same answers as the plain Go of package network.
package main

import (
	"log"
	"os"
	"unsafe"

	"merels/ai/internal/network"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: kernel FILE")
	}
	if err := os.WriteFile(os.Args[1], newKernel().module(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// accumulators is how many vectors of sums are kept at once. More would not fit the registers of an x86 processor.
const accumulators = 8

// kernel holds the variables of the function forward.
type kernel struct {
	function
	// The parameters are addresses, except for count, which is the number of rows. scratch has room for every neuron of
	// the first two layers, at 16 bits each.
	first, rows, count, head, scratch local

	at, end, weights local // addresses
	// active has a bit for each group of four inputs that are not all 0, and left has the bits that a loop has yet to visit.
	active, left  local
	inputs        local
	sums, neurons []local
}

func newKernel() *kernel {
	k := new(kernel)
	k.first, k.rows, k.count, k.head, k.scratch = k.parameter(), k.parameter(), k.parameter(), k.parameter(), k.parameter()
	k.at, k.end, k.weights, k.active, k.left = k.local(i32), k.local(i32), k.local(i32), k.local(i32), k.local(i32)
	k.inputs, k.sums, k.neurons = k.local(v128), k.vectors(accumulators), k.vectors(network.Hidden/4)
	return k
}

func (k *kernel) module() []byte {
	var head network.Head
	return k.function.module("forward", seq(
		k.sumRows(),
		k.layer(unsafe.Offsetof(head.Second), unsafe.Offsetof(head.SecondBias), 0),
		k.storeNeurons(network.Width),
		k.layer(unsafe.Offsetof(head.Third), unsafe.Offsetof(head.ThirdBias), network.Width),
		k.output(int(unsafe.Offsetof(head.Last)), int(unsafe.Offsetof(head.LastBias))),
	))
}

// sumRows adds up the first layer's rows in 16-bit lanes, and stores the neurons at the start of the scratch memory.
func (k *kernel) sumRows() (c code) {
	const lanes = 8
	c = k.end.set(i32Add.of(k.rows.get(), i32Mul.of(k.count.get(), constant(2))))
	for column := 0; column < network.Width; column += accumulators * lanes {
		row := k.weights.set(i32Add.of(k.first.get(), i32Mul.of(i32Load16U.at(0, k.at.get()), constant(network.Width))))
		for i, sum := range k.sums {
			c = seq(c, sum.set(i16x8Splat.of(i32Mul.of(k.count.get(), constant(-network.RowZero)))))
			row = seq(row, sum.set(i16x8Add.of(sum.get(), v128Load8x8U.at(column+lanes*i, k.weights.get()))))
		}
		row = seq(row, k.at.set(i32Add.of(k.at.get(), constant(2))))
		c = seq(c, k.at.set(k.rows.get()), doWhile(row, i32LtU.of(k.at.get(), k.end.get())))
		for i := 0; i < accumulators; i += 2 {
			c = seq(c, k.activate(k.sums[i], k.sums[i+1], column+lanes*i, 0))
		}
	}
	return c
}

// activate clamps 16 sums of 16 bits, stores them as the neurons from a number on, and notes which groups are active. The
// layer's first neuron has the number base.
func (k *kernel) activate(low, high local, number, base int) (c code) {
	for i, sum := range []local{low, high} {
		clamped := i16x8MinS.of(i16x8MaxS.of(sum.get(), i16x8Splat.of(constant(0))), i16x8Splat.of(constant(network.MaxValue)))
		c = seq(c, sum.set(clamped), v128Store.at(2*number+16*i, k.scratch.get(), sum.get()))
	}
	groups := i32x4Bitmask.of(i32x4GtS.of(i8x16NarrowS.of(low.get(), high.get()), i32x4Splat.of(constant(0))))
	return seq(c, k.active.set(i32Or.of(k.active.get(), i32Shl.of(groups, constant((number-base)/4)))))
}

// layer weighs the active groups of the inputs, whose first has a number, and leaves the scaled sums in k.neurons.
func (k *kernel) layer(weights, bias uintptr, number int) (c code) {
	const groupBytes = network.Hidden * 4
	for half := range 2 {
		group := seq(
			k.at.set(i32Ctz.of(k.left.get())),
			k.inputs.set(v128Splat64.at(2*number, i32Add.of(k.scratch.get(), i32Mul.of(k.at.get(), constant(8))))),
			k.weights.set(i32Add.of(k.head.get(), i32Mul.of(k.at.get(), constant(groupBytes)))),
			k.left.set(i32And.of(k.left.get(), i32Sub.of(k.left.get(), constant(1)))),
		)
		// Each vector of sums serves two neurons, with two lanes for each.
		for i, sum := range k.sums {
			c = seq(c, sum.set(i32x4Splat.of(constant(0))))
			products := i32x4DotS.of(v128Load8x8S.at(int(weights)+half*groupBytes/2+8*i, k.weights.get()), k.inputs.get())
			group = seq(group, sum.set(i32x4Add.of(sum.get(), products)))
		}
		c = seq(c, k.left.set(k.active.get()), while(k.left.get(), group))
		for i := range accumulators / 2 {
			a, b, index := k.sums[2*i].get(), k.sums[2*i+1].get(), half*accumulators/2+i
			total := i32x4Add.of(shuffle32([4]byte{0, 2, 4, 6}, a, b), shuffle32([4]byte{1, 3, 5, 7}, a, b))
			total = i32x4Add.of(total, v128Load.at(int(bias)+16*index, k.head.get()))
			c = seq(c, k.neurons[index].set(i32x4ShrS.of(total, constant(network.OneShift))))
		}
	}
	return c
}

// storeNeurons activates k.neurons, and stores them from a number on.
func (k *kernel) storeNeurons(number int) code {
	c := k.active.set(constant(0))
	for i := 0; i < len(k.neurons); i += 4 {
		n, low, high := k.neurons[i:], k.sums[0], k.sums[1]
		c = seq(c, low.set(i16x8NarrowS.of(n[0].get(), n[1].get())), high.set(i16x8NarrowS.of(n[2].get(), n[3].get())))
		c = seq(c, k.activate(low, high, number+4*i, number))
	}
	return c
}

// output weighs the last hidden layer, and leaves the result on the stack.
func (k *kernel) output(weights, bias int) code {
	total := k.sums[0]
	c := total.set(i32x4Splat.of(constant(0)))
	for i, neuron := range k.neurons {
		clamped := i32x4MinS.of(i32x4MaxS.of(neuron.get(), i32x4Splat.of(constant(0))), i32x4Splat.of(constant(network.MaxValue)))
		c = seq(c, total.set(i32x4Add.of(total.get(), i32x4Mul.of(clamped, v128Load.at(weights+16*i, k.head.get())))))
	}
	result := i32Load.at(bias, k.head.get())
	for i := range byte(4) {
		result = i32Add.of(result, lane(i, total.get()))
	}
	return seq(c, result)
}
