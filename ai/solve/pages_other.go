//go:build !linux

package solve

func preferHugePages[T any]([]T) {}
