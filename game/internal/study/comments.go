package study

import (
	"regexp"
	"slices"
	"strings"

	"merels/game/record"
)

// commandPattern matches a command that is embedded in a PGN comment, such as [%clk 0:05:00].
var commandPattern = regexp.MustCompile(`\[%\w+ [^\]]*\]`)

// withoutCommands returns the text of a comment, with single spaces between its words.
func withoutCommands(comment string) string {
	return strings.Join(strings.Fields(commandPattern.ReplaceAllString(comment, "")), " ")
}

// Comment returns the text that a person has written on the move that is shown. It leaves out commands, and the
// comments for which generated is true.
func (s *Study) Comment(generated func(string) bool) string {
	own := slices.DeleteFunc(slices.Clone(s.at.Comments), generated)
	return withoutCommands(strings.Join(own, " "))
}

// SetComment replaces the text that [Study.Comment] returns. Generated comments stay, and so do commands such as arrows
// and clock times.
func (s *Study) SetComment(text string, generated func(string) bool) {
	var kept []string
	if text := strings.TrimSpace(text); text != "" {
		kept = append(kept, strings.ReplaceAll(text, "[%", "[ %")) // "[%" would start a command.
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

// Comments returns the comments of the node that is shown, without their commands.
func (s *Study) Comments() []string {
	before, after := s.CommentsOn(s.at)
	return slices.Concat(before, after)
}

// CommentsOn returns the comments that stand before and after a node's move, without their commands. The caller must not
// change the slices.
func (s *Study) CommentsOn(n *record.Node) (before, after []string) {
	parsed := s.parseComments(n)
	return parsed.before, parsed.after
}

// parsedComments caches the texts and the arrows of a node's comments. The screen asks for both in every frame, and a
// comment can be long.
type parsedComments struct {
	preface, comments []string // what the node had when it was parsed
	before, after     []string
	arrows            []Arrow
}

func (s *Study) parseComments(n *record.Node) parsedComments {
	parsed := s.parsed[n]
	if !slices.Equal(n.Preface, parsed.preface) || !slices.Equal(n.Comments, parsed.comments) {
		parsed = parsedComments{slices.Clone(n.Preface), slices.Clone(n.Comments), textsOf(n.Preface), textsOf(n.Comments), arrowsOf(n)}
		s.parsed[n] = parsed
	}
	return parsed
}

func textsOf(comments []string) (texts []string) {
	for _, comment := range comments {
		if text := withoutCommands(comment); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
