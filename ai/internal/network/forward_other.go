//go:build !amd64 || purego

package network

func forward(first [][Width]uint8, rows []uint16, head *Head) int32 {
	return forwardPlain(first, rows, head)
}
