package record

import (
	"iter"
	"slices"

	"merels/game/record/internal/scan"
)

// sheets splits a text where a game starts: at tags, at the move number 1, or at moves below a title or a result.
func sheets(text string, line int) iter.Seq2[*sheet, *Error] {
	return func(yield func(*sheet, *Error) bool) {
		s := splitter{sheet: &sheet{line: line}}
		for scanner := scan.New(text, line); scanner.More(); {
			tokens, failure := scanner.NextLine()
			if failure != nil {
				yield(nil, scanFault(failure))
				return
			}
			for _, t := range tokens {
				if s.endsBefore(t) && !yield(s.cut(t), nil) {
					return
				}
				s.add(t)
				if farPastLimits(len(s.tags), len(s.body), s.size) {
					yield(nil, gameTooLarge(t.Line))
					return
				}
			}
		}
		if len(s.tags)+len(s.body) > 0 {
			yield(s.sheet, nil)
		}
	}
}

// splitter gathers the tokens of one sheet.
type splitter struct {
	*sheet
	size     int
	hasMoves bool
	hasNames bool // the sheet's moves are coordinates, and not bare numbers

	// settled is the length of the body up to its last move or tag. The rest may be the heading of the next game.
	settled, settledLine int
	tail                 tail

	lastNumber scan.Token // the last move number that a move followed
	numbered   bool
	hasFirst   bool // a move has followed the number 1
}

// tail is what has come since the last move.
type tail struct {
	number           *scan.Token // the move number that the next point would follow
	numberAt         int
	result, hasTitle bool
}

func (s *splitter) isMove(t scan.Token) bool {
	if t.Kind == scan.Figure {
		carriesOn := s.hasMoves && t.Context == scan.Plain && !t.WordsAfter
		return !s.hasNames && (s.tail.number != nil || carriesOn)
	}
	return t.Kind == scan.Point && (t.Context == scan.Plain || s.tail.number != nil || t.Run >= 4)
}

func (s *splitter) add(t scan.Token) {
	s.size += len(t.Gap) + len(t.Text)
	if t.Kind == scan.Tag {
		s.tags, s.size = append(s.tags, tag{t.Text, t.Value, t.Line}), s.size+len(t.Value)
		s.settled, s.settledLine, s.tail = len(s.body), t.Line, tail{}
		return
	}
	s.body = append(s.body, t)
	switch {
	case s.isMove(t):
		if number := s.tail.number; number != nil {
			s.lastNumber, s.numbered, s.hasFirst = *number, true, s.hasFirst || number.Value == "1"
		}
		s.hasMoves, s.hasNames = true, s.hasNames || t.Kind == scan.Point
		s.settled, s.settledLine, s.tail = len(s.body), t.Line, tail{}
	case t.Kind == scan.Number:
		s.tail.number, s.tail.numberAt = &t, len(s.body)-1
	case t.Kind == scan.Result:
		s.tail.result = true
	case t.Title:
		s.tail.hasTitle = true
	}
}

// endsBefore reports whether a token belongs to another game.
func (s *splitter) endsBefore(t scan.Token) bool {
	begun := s.hasMoves || s.tail.result && len(s.tags) > 0
	if t.Kind == scan.Tag {
		return begun || t.Unbracketed && s.tags.has("FEN")
	}
	if !begun || !s.isMove(t) || t.Joint != scan.Apart {
		return false
	}
	number := s.tail.number
	switch {
	case number == nil: // unnumbered moves may be alternatives, so a result alone does not start a new game
		return s.tail.hasTitle || s.tail.result && !s.numbered
	case number.Value != "1":
		return false
	case t.Slides && !s.tags.has("FEN"): // some people count from 1 again when the men begin to slide
		return false
	case s.tail.hasTitle, s.tail.result, !s.numbered:
		return true
	case number.ForSecond:
		return false
	case s.lastNumber.Value == "1": // each player may have a line with the same number
		return number.Paragraph != s.lastNumber.Paragraph || number.WordsBefore != s.lastNumber.WordsBefore
	}
	return s.hasFirst || s.tags.has("FEN") // otherwise the sheet so far is a reply above the moves that it quotes
}

// cut returns the sheet that ends before a token. Any heading at the end of that sheet moves to the new sheet.
func (s *splitter) cut(next scan.Token) *sheet {
	end := len(s.body)
	if s.tail.number != nil && next.Kind != scan.Tag {
		end = s.tail.numberAt
	}
	done, at := s.sheet, s.headingStart(end)
	heading := slices.Clone(done.body[at:])
	done.body = done.body[:at]
	*s = splitter{sheet: &sheet{line: next.Line}}
	for _, t := range heading {
		s.add(t)
	}
	return done
}

// headingStart returns the index at which the next game's heading starts. That is after this game's last line of moves,
// and after any comments and results that follow that line, but before a title.
func (s *splitter) headingStart(end int) int {
	resultsAbove := s.hasMoves && s.headingHasResult()
	start, at := s.settled, s.settled
	for _, line := range scan.Lines(s.body[s.settled:end]) {
		first, follows := line[0], start == at
		at += len(line)
		switch {
		case slices.ContainsFunc(line, func(t scan.Token) bool { return t.Title }) && first.Line != s.settledLine:
			return start
		case first.Line == s.settledLine, first.Kind == scan.Comment && first.Text[0] == '{':
			start = at
		case resultsAbove:
		case first.Kind == scan.Result, s.hasMoves && follows && scan.StatesResult(line):
			start = at
		}
	}
	return start
}
