package study

import (
	"slices"
)

// Marks lists the marks that a player can give a move, from the best to the worst.
var Marks = []string{"!!", "!", "!?", "?!", "?", "??"}

// numberedMarks maps PGN's numeric annotation glyphs to [Marks].
var numberedMarks = map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}

// Sign returns the member of [Marks] that a PGN mark stands for, or "" if there is none.
func Sign(mark string) string {
	if slices.Contains(Marks, mark) {
		return mark
	}
	return numberedMarks[mark]
}

// Mark returns the mark of the move that is shown, or "".
func (s *Study) Mark() string {
	if i := slices.IndexFunc(s.at.Marks, func(mark string) bool { return Sign(mark) != "" }); i >= 0 {
		return Sign(s.at.Marks[i])
	}
	return ""
}

// SetMark replaces the mark of the move that is shown. An empty sign removes the mark.
func (s *Study) SetMark(sign string) {
	s.at.Marks = slices.DeleteFunc(s.at.Marks, func(mark string) bool { return Sign(mark) != "" })
	if sign != "" {
		s.at.Marks = slices.Insert(s.at.Marks, 0, sign)
	}
	s.edits++
}
