//go:build !js

package platform

import (
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/ui/input"
)

// layout is a keyboard layout. It returns what a key types with no modifier, or "".
type layout func(ebiten.Key) string

// modifiers are the keys that are held with another.
type modifiers struct{ shift, control, alt bool }

// letter returns the event for a typed character. Ebitengine does not say which key typed it, so letter looks the key up.
func (l layout) letter(typed rune) input.Event {
	e := input.Event{Kind: input.Letter, Letter: typed}
	for key := ebiten.Key(0); key <= ebiten.KeyMax && e.Place == "" && input.Foreign(typed); key++ {
		// The layout is asked only about keys that have a shortcut's letter, because each call waits for the main thread.
		if input.Latin(typed, key.String()) != typed && strings.EqualFold(l(key), string(typed)) {
			e.Place = key.String()
		}
	}
	return e
}

func (l layout) meaning(key ebiten.Key, held modifiers) input.Key {
	switch {
	case held.alt: // Control with Alt is AltGr on Windows, which types a letter
		return 0
	case held.control:
		typed, _ := utf8.DecodeRuneInString(l(key))
		return input.Chord(string(input.Latin(typed, key.String())), held.shift)
	case key == ebiten.KeyTab && held.shift:
		return input.BackTab
	}
	return keys[key]
}
