//go:build !js

package platform

import (
	"os"
	"os/exec"
	"strings"

	"github.com/atotto/clipboard"
)

func readClipboard(system string) (string, error) {
	if system != "darwin" {
		return clipboard.ReadAll()
	}
	text, err := inUTF8("pbpaste").Output()
	return string(text), err
}

func writeClipboard(system, text string) error {
	if system != "darwin" {
		return clipboard.WriteAll(text)
	}
	command := inUTF8("pbcopy")
	command.Stdin = strings.NewReader(text)
	return command.Run()
}

// inUTF8 returns a command with a UTF-8 locale. pbcopy and pbpaste take their encoding from the locale, and an app that
// is started from the Finder has no locale.
func inUTF8(name string) *exec.Cmd {
	command := exec.Command(name)
	command.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8", "LANG=en_US.UTF-8")
	return command
}
