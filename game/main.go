//go:build !js

package game

import (
	"os"
	"strings"

	"merels/game/cli"
	"merels/game/internal/library"
	"merels/game/internal/platform"
)

// Main is the whole program, and returns its exit status. On a desktop it follows the command line.
func Main() int {
	env := cli.Environment{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: runWindow}
	return runCommand(os.Args[1:], env, platform.ErrorBox())
}

// runWindow runs the game until its window is closed. A signal closes the window just as its close button does, so the
// clocks and any hosted games are saved.
func runWindow(dataDir, open string) error {
	var files []library.File
	if open != "" {
		files = []library.File{{Text: open}}
	}
	interrupted, stop := cli.UntilInterrupted()
	defer stop()
	return run(interrupted, dataDir, files)
}

// runCommand gives the end of what a failed command has said to showError, if that is not nil.
func runCommand(args []string, env cli.Environment, showError func(text string)) int {
	if showError == nil {
		return cli.Run(args, env)
	}
	var said strings.Builder
	env.Err = &said
	status := cli.Run(args, env)
	if status != 0 {
		const mostLines = 10
		lines := strings.Split(strings.TrimSpace(said.String()), "\n")
		showError(strings.Join(lines[max(len(lines)-mostLines, 0):], "\n"))
	}
	return status
}
