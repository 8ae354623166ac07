package record

import (
	"slices"
	"strings"

	"merels/game/record/internal/scan"
)

// usualTokens is more than most games have. Games of one file are much alike, so each makes room for the last one's.
const usualTokens = 512

// draft is a game's tokens, before any rules have been applied to them.
type draft struct {
	tags, body []scan.Token
	size       int // of its text, in bytes
	items      int // its moves and remarks
	points     int
	figures    int
	last       int // how much of the body goes up to its last point, figure or tag
	lastLine   int

	number         scan.Token // the last that led a move
	numbered, ones bool       // any number has led a move; 1 has
	ended          bool
	strict         bool // a program wrote it, so a last step that owes its take has been cut
}

func (d *draft) tag(name string) (scan.Token, bool) {
	i := slices.IndexFunc(d.tags, func(t scan.Token) bool { return strings.EqualFold(t.Text, name) })
	if i < 0 {
		return scan.Token{}, false
	}
	return d.tags[i], true
}

// hasTags is false for a position that came with no brackets.
func (d *draft) hasTags() bool {
	return slices.ContainsFunc(d.tags, func(t scan.Token) bool { return !t.Bare })
}

func (d *draft) hasMoves() bool { return d.points+d.figures > 0 }

func (d *draft) add(t scan.Token) *Error {
	d.size += len(t.Gap) + len(t.Text)
	switch t.Kind {
	case scan.Tag:
		d.tags, d.size = append(d.tags, t), d.size+len(t.Value)
		d.last, d.lastLine = len(d.body), t.Line
	case scan.Result:
		d.ended = d.ended || d.hasMoves() || d.hasTags()
	case scan.Remark, scan.Prose:
		d.items++
	case scan.Point, scan.Figure:
		if t.Kind == scan.Figure && d.points > 0 {
			t.Kind = scan.Aside
			break
		}
		d.addPoint(t)
	}
	if t.Kind != scan.Tag {
		d.body = append(d.body, t)
	}
	return d.checkLimits(t.Line)
}

func (d *draft) addPoint(t scan.Token) {
	if number := d.openNumber(); number >= 0 {
		d.number, d.numbered, d.ones = d.body[number], true, d.ones || d.body[number].Value == "1"
	}
	if t.Kind == scan.Point {
		d.points++
	} else {
		d.figures++
	}
	if t.Joint == scan.Apart || t.Joint == scan.MaySlide {
		d.items++
	}
	d.last, d.lastLine = len(d.body)+1, t.Line
}

// openNumber returns where the number is that the next point would follow, or -1.
func (d *draft) openNumber() int {
	const farthest = 16
	for i := len(d.body) - 1; i >= max(d.last, len(d.body)-farthest); i-- {
		if d.body[i].Kind == scan.Number {
			return i
		}
	}
	return -1
}

func (d *draft) checkLimits(line int) *Error {
	switch {
	case len(d.tags) > maxTags, d.items > maxItems:
		return fault(PastLimit, line, "", "a game is limited to %d tags and %d moves and remarks", maxTags, maxItems)
	case d.size > scan.MaxGameBytes:
		return gameTooLong(line)
	}
	return nil
}

func gameTooLong(line int) *Error {
	return fault(PastLimit, line, "", "a game is limited to %d MB", scan.MaxGameBytes>>20)
}

// endsBefore reports whether a token belongs to another game.
func (d *draft) endsBefore(t scan.Token) bool {
	if t.Kind == scan.Tag {
		_, hasFEN := d.tag("FEN")
		return d.hasMoves() || d.ended || t.Bare && hasFEN
	}
	if t.Kind != scan.Point && t.Kind != scan.Figure || t.Joint != scan.Apart || !d.hasMoves() && !d.ended {
		return false
	}
	at := d.openNumber()
	if at < 0 {
		return !t.Doubtful && (t.Kind == scan.Point || d.points == 0) && slices.ContainsFunc(d.body[d.last:], isBorder)
	}
	number := d.body[at]
	_, hasFEN := d.tag("FEN")
	switch {
	case number.Value != "1", t.Slides && !hasFEN:
		return false
	case slices.ContainsFunc(d.body[d.last:], isBorder), !d.numbered:
		return true
	case d.number.Value == "1":
		return !number.Second && number.Paragraph != d.number.Paragraph
	}
	return d.ones && !number.Second || hasFEN // a reply may stand above the moves that it quotes
}

// isBorder reports whether a token parts two games.
func isBorder(t scan.Token) bool {
	return t.Kind == scan.Result || t.IsText() && !t.InTable && (t.Title || isPairing(t.Text))
}

// cut ends the draft before a token, and returns the start of the next: the number and the heading that it has had.
func (d *draft) cut(next scan.Token) *draft {
	at := len(d.body)
	if number := d.openNumber(); number >= 0 && next.Kind != scan.Tag {
		at = number
	}
	if heading := d.headingStart(at); heading < at {
		at = heading
	}
	after := &draft{body: make([]scan.Token, 0, min(len(d.body), usualTokens))}
	for _, t := range d.body[at:] {
		_ = after.add(t) // they were within the limits here
	}
	d.body = d.body[:at]
	return after
}

// headingStart finds where the text below a game stops being about that game: at the first paragraph or title that
// does not tell its result.
func (d *draft) headingStart(end int) int {
	start := d.last
	for i := d.last; i < end; i++ {
		t := d.body[i]
		switch {
		case t.Kind == scan.Result && d.last > 0 && t.Paragraph > d.body[d.last-1].Paragraph && d.headingHasResult() && end < len(d.body):
			return start // this file has each result above its game
		case t.Line == d.lastLine, i > d.last && t.Line == d.body[i-1].Line && start == i, t.Kind == scan.Result:
			start = i + 1
		case t.Kind == scan.Remark && (start == i || t.Value != ";"):
			start = i + 1
		case isBorder(t):
			return start
		case start == i && d.hasMoves() && !d.headingHasResult() && scan.StatedIn(t.Text, nil).Kind != scan.NoStatement:
			start = i + 1
		}
	}
	return start
}

// isSlight reports whether a draft's points may all be spoken of, and not a game of their own.
func (d *draft) isSlight() bool {
	const fewestInProse = 10
	if d.points == 0 {
		position, hasFEN := d.tag("FEN")
		return !d.hasTags() && (!hasFEN || position.Led) && (d.figures == 0 || !d.numbered)
	}
	return d.points == 1 && !d.numbered && !d.ended && len(d.tags) == 0 || d.allPoints(func(t scan.Token) bool {
		return t.Doubtful || t.Led && t.Label == "" && d.points < fewestInProse
	})
}

// repeats reports whether a draft only quotes the start of another.
func (d *draft) repeats(other *draft) bool {
	if d.points == 0 || d.points > other.points || d.ended && !other.ended || !d.allPoints(func(t scan.Token) bool { return t.Led || t.Quoted }) {
		return false
	}
	return slices.Equal(d.pointNames(), other.pointNames()[:d.points])
}

func (d *draft) allPoints(are func(scan.Token) bool) bool {
	return !slices.ContainsFunc(d.body, func(t scan.Token) bool { return t.Kind == scan.Point && !are(t) })
}

func (d *draft) pointNames() (names []string) {
	for _, t := range d.body {
		if t.Kind == scan.Point {
			names = append(names, t.Value)
		}
	}
	return names
}

// absorb adds the next draft to this one, if one of the two is only text about the other.
func (d *draft) absorb(next *draft) (absorbed bool, err *Error) {
	switch {
	case !next.hasTags() && (d.hasMoves() || len(next.tags) == 0) && !d.isSlight() && (next.isSlight() || next.repeats(d)):
		next.demote()
	case (len(d.tags) == 0 || len(next.tags) == 0) && d.hasMoves() && (d.isSlight() || d.repeats(next)):
		d.demote()
	default:
		return false, nil
	}
	for _, t := range slices.Concat(next.tags, next.body) {
		if err := d.add(t); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (d *draft) demote() {
	scan.DemoteAll(d.body)
	if !d.hasTags() && !d.hasMoves() {
		for _, position := range d.tags {
			d.body = append(d.body, scan.Token{Kind: scan.Prose, Text: position.Value, Line: position.Line})
		}
		d.tags = nil
	}
	*d = draft{tags: d.tags, body: d.body, size: d.size, items: d.items}
}

// splitter finds the games of a text.
type splitter struct {
	text        *scan.Phraser
	tokens      []scan.Token // the rest of a line
	held, fresh *draft       // a whole draft waits until the next shows that it stands alone
}

// nextDraft returns nil at the end of the text.
func (s *splitter) nextDraft() (*draft, *Error) {
	for {
		next, err := s.gather()
		if err != nil || next == nil {
			last := s.held
			s.held = nil
			return last, err
		}
		if s.held == nil {
			s.held = next
			continue
		}
		absorbed, err := s.held.absorb(next)
		if !absorbed {
			next, s.held = s.held, next
			return next, err
		}
	}
}

func (s *splitter) gather() (*draft, *Error) {
	d := s.fresh
	s.fresh = nil
	for len(s.tokens) > 0 || s.text.More() {
		if len(s.tokens) == 0 {
			line, failure := s.text.Next()
			if failure != nil {
				return nil, scanFault(failure)
			}
			s.tokens = line
			continue
		}
		t := s.tokens[0]
		if d == nil {
			d = new(draft)
		}
		if d.endsBefore(t) {
			s.fresh = d.cut(t)
			return d, nil
		}
		if err := d.add(t); err != nil {
			return nil, err
		}
		s.tokens = s.tokens[1:]
	}
	return d, nil
}
