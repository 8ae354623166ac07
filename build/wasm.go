package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// These are from the binary format of WebAssembly.
const (
	wasmHeaderBytes = 8
	dataSectionID   = 11
	opI32Const      = 0x41
	opEnd           = 0x0b
)

// compileWasm compiles a program for the browser, in the form that compresses best.
func (s source) compileWasm(pkg string, flags ...string) ([]byte, error) {
	module, err := s.compile("js/wasm", pkg, flags...)
	if err != nil {
		return nil, err
	}
	module, err = joinDataSegments(module)
	if err != nil {
		return nil, fmt.Errorf("cannot read the wasm of %s: %w", pkg, err)
	}
	return module, nil
}

// kernel returns the module that runs the engine's network in SIMD.
func (s source) kernel() ([]byte, error) {
	dir, err := os.MkdirTemp("", "merels-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "kernel.wasm")
	if _, err := output(s.root, nil, "go", "run", "merels/ai/worker/kernel", out); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// joinDataSegments rewrites a module's data as one segment, which fills the memory with the same bytes. Go's linker
// leaves out each run of zeros, which takes up to 100,000 segments. Their addresses compress far worse than the zeros do.
func joinDataSegments(module []byte) ([]byte, error) {
	r := bytes.NewBuffer(module)
	joined := slices.Clone(r.Next(wasmHeaderBytes))
	for r.Len() > 0 {
		id := r.Next(1)[0]
		section, err := readVector(r)
		if err == nil && id == dataSectionID {
			section, err = joinSection(bytes.NewBuffer(section))
		}
		if err != nil {
			return nil, err
		}
		joined = appendVector(append(joined, id), section)
	}
	return joined, nil
}

// joinSection returns a data section whose one segment starts at address 0.
func joinSection(r *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		address, data, err := readSegment(r)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	const segments, firstMemory, address = 1, 0, 0
	return appendVector([]byte{segments, firstMemory, opI32Const, address, opEnd}, memory), nil
}

// readSegment reads the only kind of segment that Go writes, which has a constant address in the first memory.
func readSegment(r *bytes.Buffer) (address int, data []byte, err error) {
	kind := r.Next(2)
	offset, err := binary.ReadUvarint(r) // The format has a signed number here, but no address is negative.
	if err != nil || !bytes.Equal(kind, []byte{0, opI32Const}) || !bytes.Equal(r.Next(1), []byte{opEnd}) {
		return 0, nil, errors.New("a data segment has no constant address")
	}
	data, err = readVector(r)
	return int(offset), data, err
}

// readVector reads a length, and then that many bytes.
func readVector(r *bytes.Buffer) ([]byte, error) {
	length, err := binary.ReadUvarint(r)
	if err != nil || length > uint64(r.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return r.Next(int(length)), nil
}

func appendVector(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}
