//go:build !linux && !darwin && !windows

package host

import "errors"

// FreeBytes always fails on this system.
func FreeBytes(string) (int64, error) { return 0, errors.ErrUnsupported }
