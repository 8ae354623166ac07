package main

import (
	"encoding/binary"
	"slices"
)

// This file writes the binary format of WebAssembly, as far as the kernel needs it.

// code is a sequence of instructions. Each function that returns code takes the code of its operands, so a program reads
// like the folded form of WebAssembly's text format.
type code []byte

func seq(parts ...code) code { return slices.Concat(parts...) }

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

// constant returns an i32. The format wants a signed LEB128 number.
func constant(n int) code {
	c := code{0x41}
	for ; n < -64 || n >= 64; n >>= 7 {
		c = append(c, byte(n)|0x80)
	}
	return append(c, byte(n)&0x7f)
}

// op is an instruction that takes all its operands from the stack.
type op code

func (o op) of(operands ...code) code { return seq(seq(operands...), code(o)) }

func vector(number int) op { return op(seq(code{0xfd}, unsigned(number))) }

var (
	i32Add, i32Sub, i32Mul = op{0x6a}, op{0x6b}, op{0x6c}
	i32And, i32Or, i32Shl  = op{0x71}, op{0x72}, op{0x74}
	i32Ctz, i32LtU         = op{0x68}, op{0x49}

	i8x16NarrowS                            = vector(0x65)
	i16x8Splat, i16x8NarrowS                = vector(0x10), vector(0x85)
	i16x8Add, i16x8MinS, i16x8MaxS          = vector(0x8e), vector(0x96), vector(0x98)
	i32x4GtS, i32x4Bitmask, i32x4ShrS       = vector(0x3b), vector(0xa4), vector(0xac)
	i32x4Add, i32x4Mul, i32x4DotS           = vector(0xae), vector(0xb5), vector(0xba)
	i32x4Splat, i32x4MinS, i32x4MaxS        = vector(0x11), vector(0xb6), vector(0xb8)
	i32Load, i32Load16U                     = access{0x28}, access{0x2f}
	v128Load, v128Store                     = access(vector(0x00)), access(vector(0x0b))
	v128Load8x8S, v128Load8x8U, v128Splat64 = access(vector(0x01)), access(vector(0x02)), access(vector(0x0a))
)

// access is a load or a store.
type access code

// at adds a constant offset to the address, which is the first operand. It promises no alignment.
func (a access) at(offset int, operands ...code) code {
	return seq(seq(operands...), code(a), code{0}, unsigned(offset))
}

// lane returns one i32 of a vector.
func lane(index byte, v code) code { return seq(v, code(vector(0x1b)), code{index}) }

// shuffle32 picks four of the eight i32 lanes of two vectors.
func shuffle32(lanes [4]byte, a, b code) code {
	c := seq(a, b, code(vector(0x0d)))
	for _, l := range lanes {
		c = append(c, 4*l, 4*l+1, 4*l+2, 4*l+3)
	}
	return c
}

// doWhile runs a body, and repeats the body for as long as a condition is not 0.
func doWhile(body, condition code) code {
	const loop, noResult, branchIf, end = 0x03, 0x40, 0x0d, 0x0b
	return seq(code{loop, noResult}, body, condition, code{branchIf, 0, end})
}

// while is like [doWhile], but tests the condition first too.
func while(condition, body code) code {
	const ifThen, noResult, end = 0x04, 0x40, 0x0b
	return seq(condition, code{ifThen, noResult}, doWhile(body, condition), code{end})
}

// valueType is the type of a parameter or a local variable.
type valueType byte

const (
	i32  valueType = 0x7f
	v128 valueType = 0x7b
)

// local is a parameter or a local variable, by its index.
type local int

func (l local) get() code { return seq(code{0x20}, unsigned(int(l))) }

func (l local) set(value code) code { return seq(value, code{0x21}, unsigned(int(l))) }

// function collects a function's variables. Its parameters are its first variables, and its result is an i32.
type function struct {
	parameters int
	variables  []valueType
}

func (f *function) parameter() local {
	f.parameters++
	return f.local(i32)
}

func (f *function) local(t valueType) local {
	f.variables = append(f.variables, t)
	return local(len(f.variables) - 1)
}

func (f *function) vectors(count int) (all []local) {
	for range count {
		all = append(all, f.local(v128))
	}
	return all
}

// module returns a module that imports its memory as "engine" "memory", and exports the function under a name.
func (f *function) module(name string, body code) []byte {
	const (
		typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10
		functionType, memoryImport, functionExport, end                         = 0x60, 2, 0, 0x0b
	)
	sized := func(parts ...code) code { return seq(unsigned(len(seq(parts...))), seq(parts...)) }
	section := func(id byte, entry ...code) code { return seq(code{id}, sized(code{1}, seq(entry...))) }
	locals := unsigned(len(f.variables) - f.parameters)
	for _, t := range f.variables[f.parameters:] {
		locals = append(locals, 1, byte(t))
	}
	return seq(
		code("\x00asm\x01\x00\x00\x00"),
		section(typeSection, code{functionType}, sized(slices.Repeat(code{byte(i32)}, f.parameters)), sized(code{byte(i32)})),
		section(importSection, sized(code("engine")), sized(code("memory")), code{memoryImport, 0, 0}),
		section(functionSection, code{0}),
		section(exportSection, sized(code(name)), code{functionExport, 0}),
		section(codeSection, sized(locals, body, code{end})),
	)
}
