package screen

import (
	"image"
	"math/rand/v2"

	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/tables"
	"merels/game/internal/ui/paint"
	"merels/sound"
)

// System is what differs between a desktop and a browser.
type System interface {
	Languages() []string
	ReducedMotion() bool
	// Announce tells a screen reader.
	Announce(text, language string)
	FullScreen() bool
	SetFullScreen(on bool)
	// Prompt asks for a text on a device that may have no keyboard, and returns it unchanged if it cannot.
	Prompt(label, text string) string
}

// Exchange passes texts and files to other programs and back.
type Exchange interface {
	Copy(text string) error
	// Paste asks for the clipboard's text, which comes as an event.
	Paste()
	// FilePicker returns a function that asks for files, which come as events, or nil if there is no way to.
	FilePicker() func()
	// Save gives the player a file, and says where it is.
	Save(name string, data []byte) (string, error)
	// Address is that of the game's page, or "".
	Address() string
}

// Camera draws a picture off the screen.
type Camera interface {
	Capture(picture []paint.Item, size image.Point) *image.RGBA
}

// Speaker plays sounds.
type Speaker interface {
	Play(cue sound.Cue, timbre sound.Timbre, volume float64)
}

// Services are what the game needs from outside.
type Services struct {
	System   System
	Exchange Exchange
	Camera   Camera
	Speaker  Speaker
	Store    *store.Store
	Tables   *tables.Keeper
	Thinker  play.Thinker
	Dice     *rand.Rand
}
