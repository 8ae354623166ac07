//go:build !linux

package sound

func silenceDriverErrors() {}
