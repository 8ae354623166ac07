package study

import (
	"slices"
	"strings"
)

// Marks lists those that a player can give a move, from the best to the worst.
var Marks = []string{"!!", "!", "!?", "?!", "?", "??"}

// numberedMarks are PGN's numbers for the same.
var numberedMarks = map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}

// Sign returns a mark as one of [Marks], or "" if it is none of those.
func Sign(mark string) string {
	if slices.Contains(Marks, mark) {
		return mark
	}
	return numberedMarks[mark]
}

// Mark returns that of the move that is shown, or "".
func (s *Study) Mark() string {
	if i := slices.IndexFunc(s.at.Marks, func(mark string) bool { return Sign(mark) != "" }); i >= 0 {
		return Sign(s.at.Marks[i])
	}
	return ""
}

// SetMark replaces it.
func (s *Study) SetMark(sign string) {
	s.at.Marks = slices.DeleteFunc(s.at.Marks, func(mark string) bool { return Sign(mark) != "" })
	if sign != "" {
		s.at.Marks = slices.Insert(s.at.Marks, 0, sign)
	}
	s.edits++
}

// Comment returns the words that have been written on the move that is shown, but for some that are not a person's.
func (s *Study) Comment(generated func(string) bool) string {
	own := slices.DeleteFunc(slices.Clone(s.at.Comments), generated)
	return strings.Join(strings.Fields(commandPattern.ReplaceAllString(strings.Join(own, " "), "")), " ")
}

// SetComment replaces those words. Arrows, clock times and the like stay.
func (s *Study) SetComment(text string, generated func(string) bool) {
	var kept []string
	if text := strings.TrimSpace(text); text != "" {
		kept = append(kept, strings.ReplaceAll(text, "[%", "[ %")) // which would start a command
	}
	for _, comment := range s.at.Comments {
		if generated(comment) {
			kept = append(kept, comment)
		} else if commands := commandPattern.FindAllString(comment, -1); commands != nil {
			kept = append(kept, strings.Join(commands, ""))
		}
	}
	s.at.Comments = kept
	s.edits++
}
