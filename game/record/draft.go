package record

import (
	"slices"
	"strings"
)

// usualTokens is more than most games have. Games of one file are much alike, so each makes room for the last one's.
const usualTokens = 512

// draft is a game's tokens, before any rules have been applied to them.
type draft struct {
	tags, body []token
	size       int // of its text, in bytes
	items      int // its moves and remarks
	points     int
	figures    int
	last       int // how much of the body goes up to its last point, figure or tag
	lastLine   int

	number         token // the last that led a move
	numbered, ones bool  // any number has led a move; 1 has
	ended          bool
	strict         bool // a program wrote it, so a last step that owes its take has been cut
}

func (d *draft) tag(name string) (token, bool) {
	i := slices.IndexFunc(d.tags, func(t token) bool { return strings.EqualFold(t.text, name) })
	if i < 0 {
		return token{}, false
	}
	return d.tags[i], true
}

// hasTags is false for a position that came with no brackets.
func (d *draft) hasTags() bool {
	return slices.ContainsFunc(d.tags, func(t token) bool { return !t.bare })
}

func (d *draft) hasMoves() bool { return d.points+d.figures > 0 }

func (d *draft) add(t token) *Error {
	d.size += len(t.gap) + len(t.text)
	switch t.kind {
	case tagToken:
		d.tags, d.size = append(d.tags, t), d.size+len(t.value)
		d.last, d.lastLine = len(d.body), t.line
	case resultToken:
		d.ended = d.ended || d.hasMoves() || d.hasTags()
	case remarkToken, proseToken:
		d.items++
	case pointToken, figureToken:
		if t.kind == figureToken && d.points > 0 {
			t.kind = asideToken
			break
		}
		d.addPoint(t)
	}
	if t.kind != tagToken {
		d.body = append(d.body, t)
	}
	return d.checkLimits(t.line)
}

func (d *draft) addPoint(t token) {
	if number := d.openNumber(); number >= 0 {
		d.number, d.numbered, d.ones = d.body[number], true, d.ones || d.body[number].value == "1"
	}
	if t.kind == pointToken {
		d.points++
	} else {
		d.figures++
	}
	if t.joint == apart || t.joint == maySlide {
		d.items++
	}
	d.last, d.lastLine = len(d.body)+1, t.line
}

// openNumber returns where the number is that the next point would follow, or -1.
func (d *draft) openNumber() int {
	const farthest = 16
	for i := len(d.body) - 1; i >= max(d.last, len(d.body)-farthest); i-- {
		if d.body[i].kind == numberToken {
			return i
		}
	}
	return -1
}

func (d *draft) checkLimits(line int) *Error {
	switch {
	case len(d.tags) > maxTags, d.items > maxItems:
		return fault(PastLimit, line, "", "a game is limited to %d tags and %d moves and remarks", maxTags, maxItems)
	case d.size > maxGameBytes:
		return gameTooLong(line)
	}
	return nil
}

func gameTooLong(line int) *Error {
	return fault(PastLimit, line, "", "a game is limited to %d MB", maxGameBytes>>20)
}

// endsBefore reports whether a token belongs to another game.
func (d *draft) endsBefore(t token) bool {
	if t.kind == tagToken {
		_, hasFEN := d.tag("FEN")
		return d.hasMoves() || d.ended || t.bare && hasFEN
	}
	if t.kind != pointToken && t.kind != figureToken || t.joint != apart || !d.hasMoves() && !d.ended {
		return false
	}
	at := d.openNumber()
	if at < 0 {
		return !t.doubtful && (t.kind == pointToken || d.points == 0) && slices.ContainsFunc(d.body[d.last:], isBorder)
	}
	number := d.body[at]
	_, hasFEN := d.tag("FEN")
	switch {
	case number.value != "1", t.slides && !hasFEN:
		return false
	case slices.ContainsFunc(d.body[d.last:], isBorder), !d.numbered:
		return true
	case d.number.value == "1":
		return !number.second && number.paragraph != d.number.paragraph
	}
	return d.ones && !number.second || hasFEN // a reply may stand above the moves that it quotes
}

// isBorder reports whether a token parts two games.
func isBorder(t token) bool {
	return t.kind == resultToken || t.isText() && !t.inTable && (t.title || isPairing(t.text))
}

// cut ends the draft before a token, and returns the start of the next: the number and the heading that it has had.
func (d *draft) cut(next token) *draft {
	at := len(d.body)
	if number := d.openNumber(); number >= 0 && next.kind != tagToken {
		at = number
	}
	if heading := d.headingStart(at); heading < at {
		at = heading
	}
	after := &draft{body: make([]token, 0, min(len(d.body), usualTokens))}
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
		case t.line == d.lastLine, i > d.last && t.line == d.body[i-1].line && start == i, t.kind == resultToken:
			start = i + 1
		case t.kind == remarkToken && (start == i || t.value != ";"):
			start = i + 1
		case isBorder(t):
			return start
		case start == i && d.hasMoves() && !d.headingHasResult() && statedIn(t.text, nil).kind != noStatement:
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
		return !d.hasTags() && (!hasFEN || position.led) && !(d.figures > 0 && d.numbered)
	}
	return d.points == 1 && !d.numbered && !d.ended && len(d.tags) == 0 || d.allPoints(func(t token) bool {
		return t.doubtful || t.led && t.label == "" && d.points < fewestInProse
	})
}

// repeats reports whether a draft only quotes the start of another.
func (d *draft) repeats(other *draft) bool {
	if d.points == 0 || d.points > other.points || d.ended && !other.ended || !d.allPoints(func(t token) bool { return t.led || t.quoted }) {
		return false
	}
	return slices.Equal(d.pointNames(), other.pointNames()[:d.points])
}

func (d *draft) allPoints(are func(token) bool) bool {
	return !slices.ContainsFunc(d.body, func(t token) bool { return t.kind == pointToken && !are(t) })
}

func (d *draft) pointNames() (names []string) {
	for _, t := range d.body {
		if t.kind == pointToken {
			names = append(names, t.value)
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
	demoteAll(d.body)
	if !d.hasTags() && !d.hasMoves() {
		for _, position := range d.tags {
			d.body = append(d.body, token{kind: proseToken, text: position.value, line: position.line})
		}
		d.tags = nil
	}
	*d = draft{tags: d.tags, body: d.body, size: d.size, items: d.items}
}

// splitter finds the games of a text.
type splitter struct {
	*phraser
	tokens      []token // the rest of a line
	held, fresh *draft  // a whole draft waits until the next shows that it stands alone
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
	for len(s.tokens) > 0 || s.rest != "" {
		if len(s.tokens) == 0 {
			var err *Error
			s.tokens, err = s.next()
			if err != nil {
				return nil, err
			}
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
