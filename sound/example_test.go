package sound_test

import (
	"fmt"

	"merels/sound"
)

// With no sound device, or before it has opened, a speaker stays silent, and never fails or waits.
func ExampleOpen() {
	speaker := sound.Open()
	speaker.Play(sound.Mill, sound.Oak, 0)
	fmt.Println("on with the game")
	// Output: on with the game
}
