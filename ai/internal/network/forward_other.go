//go:build !(amd64 || arm64 || (wasm && kernel)) || purego

package network

func forward(first [][Width]uint8, rows []uint16, head *Head) int32 {
	return forwardPlain(first, rows, head)
}
