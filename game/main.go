//go:build !js

package game

import (
	"os"
	"strings"

	"merels/game/cli"
	"merels/game/internal/library"
	"merels/game/internal/platform"
	"merels/game/record"
)

// Main is the whole program, and returns its exit status. On a desktop it follows the command line.
func Main() int {
	return runCommand(os.Args[1:], cli.Environment{
		In: os.Stdin, Out: os.Stdout, Err: os.Stderr,
		Window:         func(dataDir string, _ []*record.Record) error { return runUntilInterrupted(dataDir, nil) },
		WindowWithText: func(dataDir, text string) error { return runUntilInterrupted(dataDir, []library.File{{Text: text}}) },
	}, platform.ErrorBox())
}

// runUntilInterrupted makes a signal close the window as its button does, which saves the clocks and any hosted games.
func runUntilInterrupted(dataDir string, open []library.File) error {
	interrupted, stop := cli.UntilInterrupted()
	defer stop()
	return run(interrupted, dataDir, open)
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
