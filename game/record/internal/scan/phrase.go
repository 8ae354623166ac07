package scan

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// LongPhrase is how many points in a row are moves, whatever prose stands round them.
const LongPhrase = 4

// Phraser makes out what a line's tokens are to each other: which points are one move, which numbers are a move's,
// and which points are only spoken of.
type Phraser struct {
	scanner
	open joint // what the last point, on whatever line, has been followed by
}

// NewPhraser starts on a text whose first line has a number.
func NewPhraser(text string, line int) *Phraser {
	return &Phraser{scanner: scanner{rest: text, line: line}}
}

// More reports whether any text is left.
func (p *Phraser) More() bool { return p.rest != "" }

// Line returns the number of the line that comes next.
func (p *Phraser) Line() int { return p.line }

// Next returns the tokens of a line, which last until the next call.
func (p *Phraser) Next() ([]Token, *Failure) {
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
		length := slices.IndexFunc(line[from:], func(t Token) bool { return t.Kind == Prose })
		if length < 0 {
			length = len(line) - from
		}
		describe(line, from, from+length, quoted)
		from += length + 1
	}
	if last := &line[len(line)-1]; last.IsText() {
		last.Text += strings.TrimRight(p.gap, " \t")
	}
	return line, nil
}

var letterOnePattern = regexp.MustCompile(`^[a-g][li]$`)

// findSlips makes a faulty move of a letter that has lost its digit, and prose of a word that only looks like a point.
func findSlips(line []Token) {
	hasProse := Count(line, Prose) > 0
	// A letter l for the figure 1 makes a word, which is a point only on a line that has no others.
	isWord := func(t Token) bool {
		return t.Kind == Filler && t.Value != "x" || t.Kind == Prose && !letterOnePattern.MatchString(t.Value)
	}
	onlySlips := hasProse && len(line) > 1 && !slices.ContainsFunc(line, isWord)
	for i := range line {
		t := &line[i]
		follows := i > 0 && (line[i-1].Kind == Point || line[i-1].Kind == Number || line[i-1].Value == "x")
		switch {
		case t.Kind == Prose && onlySlips:
			t.Kind = Point
		case t.IsText() && follows && len(t.Gap) <= 1 && i == len(line)-1 && len(t.Value) == 1 && t.Value[0] >= 'a' && t.Value[0] <= 'g':
			t.Kind = Point
		case t.Kind == Point && hasProse && !follows && !isOnSomeBoard(t.Value):
			t.Kind = Prose
		}
	}
}

func isOnSomeBoard(name string) bool {
	return len(name) == 2 && name[0] <= 'g' && name[1] >= '1' && name[1] <= '7'
}

// findTitles keeps the number in "Game 2:" from being a move's.
func findTitles(line []Token) {
	hasPoints := Count(line, Point) > 0
	for i := 1; i < len(line); i++ {
		word, t := &line[i-1], &line[i]
		isTitle := word.Class.Is(titleWord) || word.Class.Is(numberColumn) && !hasPoints
		if isTitle && (t.Kind == Number || t.Kind == Figure) && strings.Trim(t.Gap, " #") == "" &&
			(t.Kind == Figure || t.Text != t.Value+"." || i+1 == len(line) || line[i+1].Kind != Point) {
			word.Kind, t.Kind, word.Title = Aside, Aside, word.Class.Is(titleWord)
		}
	}
}

// findNumbers decides which numbers are those of moves. One with no stop must lead a move, or its line.
func findNumbers(line []Token) {
	hasPoints, hasProse, hasStops := Count(line, Point) > 0, Count(line, Prose) > 0, Count(line, Number) > 0
	first := slices.IndexFunc(line, func(t Token) bool { return t.Kind != Filler })
	for i := range line {
		t := &line[i]
		if t.Kind == Remark && i == first && hasPoints && !hasStops && integerCellPattern.MatchString(Inside(t.Text)) {
			t.Kind, t.Value = Figure, Inside(t.Text)
		}
		if t.Kind != Figure && t.Kind != Number {
			continue
		}
		rest := line[i+1:]
		if end := slices.IndexFunc(rest, func(t Token) bool { return t.Kind == Number }); end >= 0 {
			rest = rest[:end]
		}
		next := slices.IndexFunc(rest, func(t Token) bool { return t.Kind != Filler })
		leads, wraps := next >= 0 && rest[next].Kind == Point, i == len(line)-1 && i > 0 && line[i-1].Kind != Prose
		carriesOn := wraps && Count(line[:i], Number) > 0 // its move is on the next line
		switch {
		case !hasPoints && !hasProse:
		case t.Kind == Number && (wraps || Count(rest, Point) > 0):
		case t.Kind == Figure && len(t.Value) <= 5 && (i == first && Count(rest, Point) > 0 || (leads || carriesOn) && !hasStops && !hasProse):
			t.Kind = Number
		default:
			t.Kind = Aside
		}
	}
}

// Inside returns a remark without its brackets.
func Inside(brackets string) string {
	if len(brackets) < 2 {
		return ""
	}
	return brackets[1 : len(brackets)-1]
}

// mergeProse makes one token of a stretch of words. Its value is the last of them, and its class the first one's.
func mergeProse(line []Token) []Token {
	onlyWords := Count(line, Point)+Count(line, Figure)+Count(line, Number) == 0
	merged := line[:0]
	for from := 0; from < len(line); {
		to := from
		for to < len(line) && (line[to].IsText() || line[to].Kind == Remark && strings.Trim(line[to].Text, "!?") == "" && to > from) {
			to++
		}
		words := line[from:to]
		if Count(words, Prose) == 0 && (!onlyWords || len(words) <= 1) {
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
func joinWords(words []Token) []Token {
	last := words[len(words)-1]
	prose := words[0]
	prose.Kind, prose.Text, prose.Value = Prose, Written(words), last.Value
	prose.Title = slices.ContainsFunc(words, func(t Token) bool { return t.Title })
	if last.Kind == Filler && last.Class.Is(takeWord|SideWord) {
		last.Text, last.Gap = "", ""
		return []Token{prose, last}
	}
	return []Token{prose}
}

// join finds how each point is tied to the one before.
func (p *Phraser) join(line []Token) {
	var previous *Token
	for i := range line {
		t := &line[i]
		switch {
		case t.Kind == Point || t.Kind == Figure:
			t.Joint = p.open
			if previous != nil && previous == &line[i-1] && t.Joint == Apart {
				t.Joint = jointOf(t.Gap)
				previous.Slides = t.Joint == SlideJoint
			}
			previous, p.open = t, Apart
		case t.Kind == Filler && t.Value == "x":
			p.open = TakeJoint
		case t.Kind == Filler && t.Class.Is(takeWord):
			p.open = max(p.open, MayTake)
			if previous != nil && previous == &line[i-1] && previous.Joint == Apart && t.Value != "mill" {
				previous.Joint = MayTake // "d2 taken"
			}
		case t.Kind != Remark && t.Kind != Aside && !t.Class.Is(leadWord):
			p.open = Apart
		}
	}
	if previous == &line[len(line)-1] && jointOf(p.gap) <= SlideJoint && strings.ContainsAny(Fold(p.gap), "->") {
		p.open = MaySlide
	}
}

func jointOf(gap string) joint {
	if gap == " " {
		return Apart
	}
	gap = Fold(gap)
	signs := strings.Trim(gap, " *_`")
	switch tight := !strings.Contains(gap, " "); {
	case gap == "", tight && signs != "" && strings.Trim(signs, "-=>") == "":
		return SlideJoint
	case tight && strings.ContainsAny(gap, "*+/"), strings.Contains(signs, ":"), strings.TrimSpace(gap) == "*":
		return MayTake
	case strings.ContainsAny(signs, "->/"):
		return MaySlide
	}
	return Apart
}

// describe marks the tokens of one phrase of a line.
func describe(line []Token, from, to int, quoted bool) {
	tokens := line[from:to]
	if len(tokens) == 0 {
		return
	}
	whole := Phrase{Led: from > 0, Trailed: to < len(line), Points: Count(tokens, Point)}
	if whole.Led && isLabel(line[from-1], tokens[0], from == 1) {
		whole.Label = line[from-1].Value
	}
	if whole.Led && whole.Label == "" && strings.TrimSpace(tokens[0].Gap) == "" && !strings.ContainsAny(line[from-1].Value, "!?;") {
		whole.Lead = line[from-1].Value
	}
	short := whole.Points < LongPhrase && Count(tokens, Number) == 0
	// A word that follows with no sign between goes on with the sentence that the point is in.
	runsOn := whole.Trailed && strings.TrimSpace(line[to].Gap) == "" && tokens[len(tokens)-1].Kind == Point && line[to].Text != ";"
	player := ""
	if whole.Points < LongPhrase {
		player = whole.Label
	}
	for i := range tokens {
		t := &tokens[i]
		t.Phrase, t.Quoted = whole, quoted
		switch {
		case t.Kind == Filler && t.Class.Is(SideWord):
			player = t.Class.side()
		case t.Kind == Result && whole.Led && whole.Points == 0:
			t.Kind = Aside // it is for the sentence to say
		case t.Kind == Point:
			t.Doubtful = short && (whole.Led || runsOn)
			t.Player, player = player, ""
		}
	}
	for i := len(tokens) - 1; runsOn && line[to].Class.Is(subjectWord) && i >= 0 && tokens[i].Kind != Number; i-- {
		tokens[i].Doubtful = tokens[i].Kind == Point
		if tokens[i].StartsMove() {
			break
		}
	}
}

// isLabel reports whether prose introduces what follows it, as "Ann:" does, or a name alone at the start of a line.
func isLabel(prose, next Token, startsLine bool) bool {
	isName := startsLine && !strings.Contains(prose.Text, " ") && strings.IndexFunc(prose.Text, unicode.IsUpper) == 0
	return strings.Contains(Fold(next.Gap), ":") || isName
}
