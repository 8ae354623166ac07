//go:build !linux

package host

// PreferHugePages does nothing on this system.
func PreferHugePages[T any]([]T) {}
