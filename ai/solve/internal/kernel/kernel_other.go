//go:build !amd64 || purego

package kernel

// Best returns the fastest kernels for this processor.
func Best() Set { return Plain() }
