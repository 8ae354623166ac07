//go:build kernel && !purego

package network

import "unsafe"

// The tag "kernel" is for the engine's Web Worker, whose script provides these imports. ai/worker/kernel writes the module
// behind them.

//go:wasmimport kernel loaded
func kernelLoaded() bool

//go:wasmimport kernel forward
//go:noescape
func forwardSIMD(first, rows unsafe.Pointer, count int32, head, scratch unsafe.Pointer) int32

// hasKernel is false in a browser with no SIMD.
var hasKernel = kernelLoaded()

// scratch is the kernel's working memory. A browser has one thread, and no other goroutine runs during the kernel.
var scratch [Width + Hidden]int16

func forward(first [][Width]uint8, rows []uint16, head *Head) int32 {
	if hasKernel {
		return forwardSIMD(unsafe.Pointer(&first[0]), unsafe.Pointer(&rows[0]), int32(len(rows)), unsafe.Pointer(head), unsafe.Pointer(&scratch))
	}
	return forwardPlain(first, rows, head)
}
