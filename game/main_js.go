package game

import (
	"context"
	"log"
)

// Main is the whole program, and returns its exit status. In a browser it is the window alone.
func Main() int {
	if err := run(context.Background(), "", nil); err != nil {
		log.Print(err)
		return 1
	}
	return 0
}
