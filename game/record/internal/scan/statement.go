package scan

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

type statementKind uint8

// The kinds of statement.
const (
	NoStatement statementKind = iota
	ScoreStated
	WinStated
	LossStated
)

// Statement is what a record says of how its game ended.
type Statement struct {
	Kind  statementKind
	Score string // as a record writes it
	// Subject is "white", "black", or "" if it is not known who is meant.
	Subject string
	OnTime  bool
}

var clausePattern = regexp.MustCompile(`[,;!\n()\[\]{}]|\.(?:\s|$)|\s—\s`)

// StatedIn finds a clause that states a result and nothing else. names maps each word of a player's name to a side.
func StatedIn(text string, names map[string]string) Statement {
	const longest = 400
	if len(text) > longest {
		text = strings.ToValidUTF8(text[len(text)-longest:], "")
	}
	var found Statement
	for start, ends := 0, append(clausePattern.FindAllStringIndex(text, -1), []int{len(text), len(text)}); len(ends) > 0; ends = ends[1:] {
		end := ends[0]
		if end[1] < len(text) && text[end[0]] == ',' && unicode.IsDigit(rune(text[end[1]])) {
			continue // "0,5"
		}
		s := statedInClause(text[start:end[0]], names)
		if s.Kind == ScoreStated || found.Kind == NoStatement {
			s.OnTime = s.OnTime || found.OnTime
			found = s
		}
		start = end[1]
	}
	return found
}

// StatesResult reports whether a line tells a result.
func StatesResult(line []Token) bool { return StatedIn(Written(line), nil).Kind != NoStatement }

func statedInClause(clause string, names map[string]string) Statement {
	var s Statement
	verb, unknown, unknownNames := wordClass(0), 0, 0
	for _, t := range words(clause) {
		side := t.class.side()
		switch {
		case t.class.is(clauseWord) && (verb != 0 || s.Score != ""):
			return s.judged(verb, unknown, unknownNames)
		case t.Kind == Result && t.Value != "*":
			s.Score = t.Value
		case t.class.is(winWord | lossWord | drawWord):
			verb = cmp.Or(verb, t.class&(winWord|lossWord|drawWord))
		case t.class.is(timeWord):
			s.OnTime = true
		case side != "" && len(t.Value) > 1, names[t.Value] != "":
			s.Subject = cmp.Or(s.Subject, side, names[t.Value])
		case t.class.is(idleWord | leadWord | titleWord | clauseWord), t.Kind == Aside, t.Kind == Number, t.Kind == Figure:
		case t.Text == "?":
			return Statement{}
		case t.IsRemark():
		case strings.IndexFunc(t.Text, unicode.IsUpper) == 0, slices.Contains([]string{"i", "he", "she", "ich", "er", "sie", "ik", "hij"}, t.Value):
			unknownNames++
		default:
			unknown++
		}
	}
	return s.judged(verb, unknown, unknownNames)
}

// judged sets a statement's kind from its verb. An unknown word cancels the statement, because it may change the
// meaning: "offered a draw", "won a man". unknownNames counts the names and pronouns that match neither player.
func (s Statement) judged(verb wordClass, unknown, unknownNames int) Statement {
	switch {
	case unknown > 0, unknownNames > 4:
		return Statement{}
	case s.Score != "" && (verb == 0 || verb == drawWord):
		s.Kind = ScoreStated
	case verb == drawWord && unknownNames <= 1:
		s.Kind, s.Score = ScoreStated, "1/2-1/2"
	case verb == winWord:
		s.Kind = WinStated
	case verb == lossWord:
		s.Kind = LossStated
	}
	return s
}
