//go:build linux || darwin

package host

import "golang.org/x/sys/unix"

// FreeBytes returns the space that the user may still fill on the disk that holds dir.
func FreeBytes(dir string) (int64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return int64(disk.Bavail * uint64(disk.Bsize)), err
}
