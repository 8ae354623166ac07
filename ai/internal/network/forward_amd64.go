//go:build !purego

package network

import "golang.org/x/sys/cpu"

func forward(first [][Width]uint8, rows []uint16, head *Head) int32 {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(first, rows, head)
	}
	return forwardPlain(first, rows, head)
}

//go:noescape
func forwardAVX2(first [][Width]uint8, rows []uint16, head *Head) int32
