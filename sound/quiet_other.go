//go:build !linux

package sound

func quietDrivers() {}
