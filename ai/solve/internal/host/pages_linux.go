package host

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// PreferHugePages spares the TLB, which scattered writes to buffers of this size overwhelm.
func PreferHugePages[T any](buffer []T) {
	const hugePage = 2 << 20
	if len(buffer) < hugePage {
		return
	}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&buffer[0])), len(buffer)*int(unsafe.Sizeof(buffer[0])))
	page := uintptr(os.Getpagesize())
	_ = unix.Madvise(bytes[-uintptr(unsafe.Pointer(&bytes[0]))%page:], unix.MADV_HUGEPAGE) // it is only advice
}
