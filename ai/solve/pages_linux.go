package solve

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// preferHugePages spares the TLB, which tables of this size and scatter overwhelm.
func preferHugePages[T any](buffer []T) {
	const hugePage = 2 << 20
	if len(buffer) < hugePage {
		return
	}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&buffer[0])), len(buffer)*int(unsafe.Sizeof(buffer[0])))
	page := uintptr(os.Getpagesize())
	_ = unix.Madvise(bytes[-uintptr(unsafe.Pointer(&bytes[0]))%page:], unix.MADV_HUGEPAGE) // it is only advice
}
