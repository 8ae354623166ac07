//go:build !js && !windows

package platform

// ErrorBox returns nil: standard error goes to a terminal, or to the desktop's log.
func ErrorBox() func(text string) { return nil }
