//go:build !js

package cli_test

import (
	"os"

	"merels/game/cli"
)

func ExampleRun() {
	cli.Run([]string{"perft", "--depth", "2"}, cli.Environment{Out: os.Stdout, Err: os.Stderr})
	// Output: 552
}
