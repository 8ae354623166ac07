//go:build !purego

package network

// forward uses NEON, which every arm64 processor has.
//
//go:noescape
func forward(first [][Width]uint8, rows []uint16, head *Head) int32
