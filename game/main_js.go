package game

import "log"

// Main is the whole program, and returns its exit status. In a browser it is the window alone.
func Main() int {
	if err := run("", nil); err != nil {
		log.Print(err)
		return 1
	}
	return 0
}
