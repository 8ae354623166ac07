//go:build !js

package game

import (
	"os"

	"merels/game/cli"
)

// Main is the whole program, and returns its exit status. On a desktop it follows the command line.
func Main() int {
	return cli.Run(os.Args[1:], cli.Environment{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: run})
}
