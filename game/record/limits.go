package record

import (
	"slices"
	"strings"
)

// These limits apply to imported text. They are far above real use, and keep a wrong file from filling the memory.
const (
	maxFileBytes = 32 << 20
	maxGames     = 100_000

	maxTags      = 200
	maxTagBytes  = 4096    // of a tag's value
	maxItems     = 50_000  // moves and remarks
	maxGameBytes = 1 << 20 // of tags and remarks
	maxNesting   = 100
)

// derivedTags are written from the game itself, whether or not it was read with them.
var derivedTags = []string{"result", "variant", "rules", "termination", "fen", "setup"}

// checkLimits measures a record as it will be written, so a game that opens can also be saved and opened again. A game
// with a MerelsId may be twice as large, because Merels and the player add tags and remarks to a saved game.
func (r *Record) checkLimits(line int) *Error {
	if r.Tag("MerelsId") != "" {
		return r.checkSize(line, 2)
	}
	return r.checkSize(line, 1)
}

func (r *Record) checkSize(line, scale int) *Error {
	tags, items, size := 0, r.Game.Len(), 0
	for _, t := range r.tags {
		if len(t.value) > scale*maxTagBytes {
			return fault(PastLimit, line, t.name, "a tag is limited to %d bytes, and %.40s has %d", scale*maxTagBytes, t.name, len(t.value))
		}
		if !slices.Contains(derivedTags, strings.ToLower(t.name)) {
			tags, size = tags+1, size+len(t.name)+len(t.value)
		}
	}
	for _, remarks := range r.remarks {
		for _, m := range remarks {
			items, size = items+1, size+len(m.text)
		}
	}
	if tags > scale*maxTags || items > scale*maxItems || size > scale*maxGameBytes {
		return gameTooLarge(line)
	}
	return nil
}

// farPastLimits lets a reader give up on a huge game before reading all of it. No game within the limits gets this long.
func farPastLimits(tags, tokens, bytes int) bool {
	return tags > 3*maxTags || tokens > 5*maxItems || bytes > 6*maxGameBytes
}

func gameTooLarge(line int) *Error {
	return fault(PastLimit, line, "", "a game is limited to %d tags, %d moves and remarks, and %d MB", maxTags, maxItems, maxGameBytes>>20)
}

func nestedTooDeep(line int) *Error {
	return fault(PastLimit, line, "", "variations are limited to %d within one another", maxNesting)
}

func tooManyGames() *Error { return fault(PastLimit, 0, "", "a file is limited to %d games", maxGames) }
