// Merels plays Nine Men's Morris and its family.
package main

import (
	"os"

	"merels/game"
)

func main() { os.Exit(game.Main()) }
