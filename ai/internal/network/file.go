package network

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/binary"
	"errors"
	"io"

	"merels/ai/internal/coverage"
	"merels/game/rules"
)

//go:embed standard.gz
var standard []byte

// Covers reports whether the built-in networks were trained for a rule set.
func Covers(set *rules.Set) bool { return coverage.StandardGame.Covers(set) }

// Load unpacks a copy of the built-in networks.
func Load() *Pair {
	networks := new(Pair)
	if err := networks.Read(bytes.NewReader(standard)); err != nil {
		panic("network: standard.gz does not fit these layers: " + err.Error())
	}
	return networks
}

// Read reads what [Pair.Write] wrote.
func (n *Pair) Read(r io.Reader) error {
	unpacked, err := gzip.NewReader(r)
	for phase := 0; phase < len(n) && err == nil; phase++ {
		for row := 0; row < Rows && err == nil; row++ { // package binary would take these a byte at a time
			_, err = io.ReadFull(unpacked, n[phase].First[row][:])
		}
		err = errors.Join(err, binary.Read(unpacked, binary.LittleEndian, &n[phase].Heads))
	}
	return err
}

// Write writes the weights in the order of their fields, little-endian and gzipped.
func (n *Pair) Write(w io.Writer) error {
	packer, err := gzip.NewWriterLevel(w, gzip.HuffmanOnly) // weights have no runs to find
	if err != nil {
		return err
	}
	return errors.Join(binary.Write(packer, binary.LittleEndian, n), packer.Close())
}
