//go:build !amd64 || purego

package solve

func bestKernels() kernels { return plainKernels }
