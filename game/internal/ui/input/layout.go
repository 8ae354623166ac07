package input

import (
	"strings"
	"unicode"
)

// Foreign reports whether a character is of a script that has none of the letters of the shortcuts and the points.
func Foreign(typed rune) bool {
	const greek, punctuation = 0x370, 0x2000 // Between these blocks, every sign belongs to some script.
	return typed >= greek && !unicode.Is(unicode.Latin, typed) && (typed < punctuation || unicode.IsLetter(typed))
}

// Latin returns what a key stands for in a shortcut or a move. That is the character that it types, so that a letter
// is found wherever a Latin layout has it. For a [Foreign] one it is the character at its place on a US keyboard.
// The place is named as in a browser ("KeyZ", "Digit1", "Comma"), with or without "Key".
func Latin(typed rune, place string) rune {
	if !Foreign(typed) {
		return typed
	} else if typed == '؟' {
		return '?'
	}
	name := strings.TrimPrefix(strings.TrimPrefix(place, "Key"), "Digit")
	if len(name) == 1 {
		return unicode.ToLower(rune(name[0]))
	} else if sign, found := signs[name]; found {
		return sign
	}
	return typed
}

var signs = map[string]rune{"Comma": ',', "Period": '.', "Minus": '-'}

// AsLatin returns the event as a shortcut or a move reads it.
func (e Event) AsLatin() Event {
	if e.Kind == Letter {
		e.Letter = Latin(e.Letter, e.Place)
	}
	return e
}
