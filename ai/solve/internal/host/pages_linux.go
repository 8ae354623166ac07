package host

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// PreferHugePages asks the system to back a large buffer with huge pages. Scattered writes would otherwise overwhelm the
// TLB.
func PreferHugePages[T any](buffer []T) {
	const hugePage = 2 << 20
	if len(buffer) < hugePage {
		return
	}
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&buffer[0])), len(buffer)*int(unsafe.Sizeof(buffer[0])))
	page := uintptr(os.Getpagesize())
	_ = unix.Madvise(bytes[-uintptr(unsafe.Pointer(&bytes[0]))%page:], unix.MADV_HUGEPAGE) // This is only advice, so a failure does no harm.
}
