//go:build !js

package game_test

import (
	"fmt"
	"os"

	"merels/game"
)

func ExampleMain() {
	os.Args = []string{"merels", "perft", "--depth", "1"}
	fmt.Println("status", game.Main())
	// Output:
	// 24
	// status 0
}
