package record

import (
	"slices"
	"strings"
	"unicode"
)

// longPhrase is how many points in a row are moves, whatever prose stands round them.
const longPhrase = 4

// phraser makes out what a line's tokens are to each other: which points are one move, which numbers are a move's,
// and which points are only spoken of.
type phraser struct {
	scanner
	open joint // what the last point, on whatever line, has been followed by
}

func newPhraser(text string, line int) *phraser {
	return &phraser{scanner: scanner{rest: text, line: line}}
}

// next returns the tokens of a line, which last until the next call.
func (p *phraser) next() ([]token, *Error) {
	start := p.rest
	line, err := p.nextLine()
	if err != nil || len(line) == 0 {
		return nil, err
	}
	findSlips(line)
	findTitles(line)
	findNumbers(line)
	line = mergeProse(line)
	p.join(line)
	quoted := strings.HasPrefix(start, ">")
	for from := 0; from < len(line); {
		length := slices.IndexFunc(line[from:], func(t token) bool { return t.kind == proseToken })
		if length < 0 {
			length = len(line) - from
		}
		describe(line, from, from+length, quoted)
		from += length + 1
	}
	if last := &line[len(line)-1]; last.isText() {
		last.text += strings.TrimRight(p.gap, " \t")
	}
	return line, nil
}

// findSlips makes a faulty move of a letter that has lost its digit, and prose of a word that only looks like a point.
func findSlips(line []token) {
	hasProse := count(line, proseToken) > 0
	for i := range line {
		t := &line[i]
		follows := i > 0 && (line[i-1].kind == pointToken || line[i-1].kind == numberToken || line[i-1].value == "x")
		switch {
		case t.isText() && follows && len(t.gap) <= 1 && i == len(line)-1 && len(t.value) == 1 && t.value[0] >= 'a' && t.value[0] <= 'g':
			t.kind = pointToken
		case t.kind == pointToken && hasProse && !follows && !isOnSomeBoard(t.value):
			t.kind = proseToken
		}
	}
}

func isOnSomeBoard(name string) bool {
	return len(name) == 2 && name[0] <= 'g' && name[1] >= '1' && name[1] <= '7'
}

// findTitles keeps the number in "Game 2:" from being a move's.
func findTitles(line []token) {
	hasPoints := count(line, pointToken) > 0
	for i := 1; i < len(line); i++ {
		word, t := &line[i-1], &line[i]
		isTitle := word.class.is(titleWord) || word.class.is(numberColumn) && !hasPoints
		if isTitle && (t.kind == numberToken || t.kind == figureToken) && strings.Trim(t.gap, " #") == "" &&
			(t.kind == figureToken || t.text != t.value+"." || i+1 == len(line) || line[i+1].kind != pointToken) {
			word.kind, t.kind, word.title = asideToken, asideToken, word.class.is(titleWord)
		}
	}
}

// findNumbers decides which numbers are those of moves. One with no stop must lead a move, or its line.
func findNumbers(line []token) {
	hasPoints, hasProse, hasStops := count(line, pointToken) > 0, count(line, proseToken) > 0, count(line, numberToken) > 0
	first := slices.IndexFunc(line, func(t token) bool { return t.kind != fillerToken })
	for i := range line {
		t := &line[i]
		if t.kind == remarkToken && i == first && hasPoints && !hasStops && integerCellPattern.MatchString(inside(t.text)) {
			t.kind, t.value = figureToken, inside(t.text)
		}
		if t.kind != figureToken && t.kind != numberToken {
			continue
		}
		rest := line[i+1:]
		if end := slices.IndexFunc(rest, func(t token) bool { return t.kind == numberToken }); end >= 0 {
			rest = rest[:end]
		}
		next := slices.IndexFunc(rest, func(t token) bool { return t.kind != fillerToken })
		leads, wraps := next >= 0 && rest[next].kind == pointToken, i == len(line)-1 && i > 0 && line[i-1].kind != proseToken
		switch {
		case !hasPoints && !hasProse:
		case t.kind == numberToken && (wraps || count(rest, pointToken) > 0):
		case t.kind == figureToken && len(t.value) <= 5 && (i == first && count(rest, pointToken) > 0 || leads && !hasStops && !hasProse):
			t.kind = numberToken
		default:
			t.kind = asideToken
		}
	}
}

func inside(brackets string) string {
	if len(brackets) < 2 {
		return ""
	}
	return brackets[1 : len(brackets)-1]
}

// mergeProse makes one token of a stretch of words. Its value is the last of them, and its class the first one's.
func mergeProse(line []token) []token {
	onlyWords := count(line, pointToken)+count(line, figureToken)+count(line, numberToken) == 0
	merged := line[:0]
	for from := 0; from < len(line); {
		to := from
		for to < len(line) && (line[to].isText() || line[to].kind == remarkToken && strings.Trim(line[to].text, "!?") == "" && to > from) {
			to++
		}
		words := line[from:to]
		if count(words, proseToken) == 0 && !(onlyWords && len(words) > 1) {
			to = max(to, from+1)
			merged = append(merged, line[from:to]...)
		} else {
			merged = append(merged, joinWords(words)...)
		}
		from = to
	}
	return merged
}

// joinWords leaves apart a last word that says something of the next point.
func joinWords(words []token) []token {
	last := words[len(words)-1]
	prose := words[0]
	prose.kind, prose.text, prose.value = proseToken, written(words), last.value
	prose.title = slices.ContainsFunc(words, func(t token) bool { return t.title })
	if last.kind == fillerToken && last.class.is(takeWord|sideWord) {
		last.text, last.gap = "", ""
		return []token{prose, last}
	}
	return []token{prose}
}

// join finds how each point is tied to the one before.
func (p *phraser) join(line []token) {
	var previous *token
	for i := range line {
		t := &line[i]
		switch {
		case t.kind == pointToken || t.kind == figureToken:
			t.joint = p.open
			if previous != nil && previous == &line[i-1] && t.joint == apart {
				t.joint = jointOf(t.gap)
				previous.slides = t.joint == slideJoint
			}
			previous, p.open = t, apart
		case t.kind == fillerToken && t.value == "x":
			p.open = takeJoint
		case t.kind == fillerToken && t.class.is(takeWord):
			p.open = max(p.open, mayTake)
			if previous != nil && previous == &line[i-1] && previous.joint == apart && t.value != "mill" {
				previous.joint = mayTake // "d2 taken"
			}
		case t.kind != remarkToken && t.kind != asideToken && !t.class.is(leadWord):
			p.open = apart
		}
	}
	if previous == &line[len(line)-1] && jointOf(p.gap) <= slideJoint && strings.ContainsAny(fold(p.gap), "->") {
		p.open = maySlide
	}
}

func jointOf(gap string) joint {
	if gap == " " {
		return apart
	}
	gap = fold(gap)
	signs := strings.Trim(gap, " *_`")
	switch tight := !strings.Contains(gap, " "); {
	case gap == "", tight && signs != "" && strings.Trim(signs, "-=>") == "":
		return slideJoint
	case tight && strings.ContainsAny(gap, "*+/"), strings.Contains(signs, ":"), strings.TrimSpace(gap) == "*":
		return mayTake
	case strings.ContainsAny(signs, "->/"):
		return maySlide
	}
	return apart
}

// describe marks the tokens of one phrase of a line.
func describe(line []token, from, to int, quoted bool) {
	tokens := line[from:to]
	if len(tokens) == 0 {
		return
	}
	whole := phrase{led: from > 0, trailed: to < len(line), points: count(tokens, pointToken)}
	if whole.led && isLabel(line[from-1], tokens[0], from == 1) {
		whole.label = line[from-1].value
	}
	if whole.led && whole.label == "" && strings.TrimSpace(tokens[0].gap) == "" && !strings.ContainsAny(line[from-1].value, "!?;") {
		whole.lead = line[from-1].value
	}
	short := whole.points < longPhrase && count(tokens, numberToken) == 0
	// A word that follows with no sign between goes on with the sentence that the point is in.
	runsOn := whole.trailed && strings.TrimSpace(line[to].gap) == "" && tokens[len(tokens)-1].kind == pointToken
	player := ""
	if whole.points < longPhrase {
		player = whole.label
	}
	for i := range tokens {
		t := &tokens[i]
		t.phrase, t.quoted = whole, quoted
		switch {
		case t.kind == fillerToken && t.class.is(sideWord):
			player = t.class.side()
		case t.kind == resultToken && whole.led && whole.points == 0:
			t.kind = asideToken // it is for the sentence to say
		case t.kind == pointToken:
			t.doubtful = short && (whole.led || runsOn)
			t.player, player = player, ""
		}
	}
	for i := len(tokens) - 1; runsOn && line[to].class.is(subjectWord) && i >= 0 && tokens[i].kind != numberToken; i-- {
		tokens[i].doubtful = tokens[i].kind == pointToken
		if tokens[i].startsMove() {
			break
		}
	}
}

// isLabel reports whether prose introduces what follows it, as "Ann:" does, or a name alone at the start of a line.
func isLabel(prose, next token, startsLine bool) bool {
	isName := startsLine && !strings.Contains(prose.text, " ") && strings.IndexFunc(prose.text, unicode.IsUpper) == 0
	return strings.Contains(fold(next.gap), ":") || isName
}
