//go:build !amd64 || purego

package network

func forward(first *[Rows][Width]uint8, rows *[Active]uint16, head *Head) int32 {
	return forwardPlain(first, rows, head)
}
