package scan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// describe works out how a line's tokens relate to each other: which numbers are move numbers, which points make one
// move, and which points are only mentioned in a sentence.
func (s *Scanner) describe(line []Token, quoted bool) {
	findSlips(line)
	findTitle(line)
	findNumbers(line)
	s.join(line)
	findSentences(line)
	for i := range line {
		line[i].Quoted = quoted
	}
	if last := &line[len(line)-1]; last.Kind == Prose || last.Kind == Aside {
		last.Text += strings.TrimRight(s.gap, " \t;,|")
	}
}

var letterOnePattern = regexp.MustCompile(`^[a-g][li]$`)

// findSlips finds typing errors. A point that lacks its digit, or has the letter l for 1, becomes a Point, so that the
// move is refused and not skipped. A name in a sentence that is on no board becomes prose.
func findSlips(line []Token) {
	hasWords := slices.ContainsFunc(line, func(t Token) bool {
		return t.Kind == Prose && len(t.Value) > 1 && !letterOnePattern.MatchString(t.Value)
	})
	for i := range line {
		t := &line[i]
		followsMove := i > 0 && (line[i-1].Kind == Point || line[i-1].Kind == Number || line[i-1].Value == "x")
		isLoneFile := t.IsText() && len(t.Value) == 1 && IsOnSomeBoard(t.Value+"1")
		switch {
		case hasWords && t.Kind == Point && !followsMove && !IsOnSomeBoard(t.Value):
			t.Kind = Prose
		case hasWords || len(line) == 1:
		case t.Kind == Prose && letterOnePattern.MatchString(t.Value), isLoneFile && followsMove && i == len(line)-1:
			t.Kind = Point
		}
	}
}

var pairingPattern = regexp.MustCompile(`(?:^|: )(\p{Lu}[\pL.'’ ]{0,30}?) (?:\([^)]*\) )?(?:[vV]s?\.?|versus|gegen|tegen|contre|contra|[-–—]) (\p{Lu}[\pL.'’]*(?: \p{Lu}[\pL.'’]*){0,2})(?:$|[ ,:]*[\d½(]|,)`)

// Pairing returns the two players that a line such as "Anna v Ben" names.
func Pairing(line string) (players [2]string, found bool) {
	const longest = 200
	if match := pairingPattern.FindStringSubmatch(prefix(line, longest)); match != nil {
		return [2]string{match[1], match[2]}, true
	}
	return players, false
}

// findTitle marks a title, and keeps the number in "Game 2:" from being taken for a move number.
func findTitle(line []Token) {
	hasPoints := Has(line, Point)
	if !hasPoints && line[0].Kind == Prose {
		_, line[0].Title = Pairing(Written(line))
	}
	for i := 1; i < len(line); i++ {
		word, t := &line[i-1], &line[i]
		isCount := (t.Kind == Number || t.Kind == Figure) && strings.Trim(t.Gap, " #") == ""
		leadsMove := strings.HasSuffix(t.Text, ".") && i+1 < len(line) && line[i+1].Kind == Point
		isHeading := word.class.is(titleWord) || word.class.is(numberColumn) && !hasPoints
		if isHeading && isCount && !leadsMove {
			word.Kind, t.Kind = Aside, Aside
			word.Title = word.class.is(titleWord)
			word.NamesGame = word.Title && word.class.is(gameWord)
		}
	}
}

var bracketedNumberPattern = regexp.MustCompile(`^\d{1,5}$`)

// findNumbers decides which numbers are move numbers. A move number must come before a move, or end a wrapped line.
// If it has no full stop, it must also start its line, or be on a line that holds only such numbers and moves.
func findNumbers(line []Token) {
	hasPoints, hasProse, hasStops := Has(line, Point), Has(line, Prose), Has(line, Number)
	if !hasPoints && !hasProse {
		return // the line's bare numbers may be points
	}
	first := slices.IndexFunc(line, func(t Token) bool { return t.Kind != Filler })
	if t := &line[first]; t.Kind == Brackets && hasPoints && !hasStops && bracketedNumberPattern.MatchString(t.Value) {
		t.Kind = Figure
	}
	isBareList := !hasStops && !hasProse && line[first].Kind == Figure
	leadsMove, nextIsPoint := false, false
	for i := len(line) - 1; i >= 0; i-- {
		t := &line[i]
		after := line[i+1:]
		onlyNameFollows := hasPoints && len(after) == 1 && after[0].IsText()
		isWrapped := i > 0 && line[i-1].Kind != Prose && (len(after) == 0 || onlyNameFollows)
		startsRow := i == first && leadsMove
		isInList := isBareList && (nextIsPoint || isWrapped && Count(line, Figure) > 2)
		switch {
		case t.Kind == Point:
			leadsMove = true
		case t.Kind == Number && (leadsMove || isWrapped):
			leadsMove = false
		case t.Kind == Figure && len(t.Value) <= 5 && (startsRow || isInList):
			t.Kind = Number
		case t.Kind == Number:
			t.Kind = Aside
		}
		nextIsPoint = t.Kind == Point || t.Kind == Filler && nextIsPoint
	}
}

// join sets the Joint of each point.
func (s *Scanner) join(line []Token) {
	var previous *Token // the token before, if it is a point
	for i := range line {
		t := &line[i]
		switch {
		case t.Kind == Point || t.Kind == Figure:
			t.Joint = s.open
			if previous != nil && previous.Kind == t.Kind && t.Joint == Apart {
				t.Joint = jointOf(t.Gap)
				previous.Slides = t.Joint == SlideJoint
			}
			previous, s.open = t, Apart
			continue
		case t.Kind == Filler && t.Value == "x":
			s.open = TakeJoint
		case t.class.is(takeWord):
			s.open = max(s.open, MayTake)
			if previous != nil && previous.Joint == Apart && t.Value != "mill" {
				previous.Joint = MayTake // "d2 taken"
			}
		case !t.IsRemark() && t.Kind != Aside && !t.class.is(leadWord):
			s.open = Apart
		}
		previous = nil
	}
	if previous != nil && strings.ContainsAny(Fold(s.gap), "->") {
		s.open = MaySlide // the line may have been wrapped in the middle of a slide
	}
}

func jointOf(gap string) Joint {
	gap = Fold(gap)
	signs, tight := strings.Trim(gap, " *_`"), !strings.Contains(gap, " ")
	switch {
	case gap == "", tight && signs != "" && strings.Trim(signs, "-=>") == "" && signs != "=":
		return SlideJoint
	case tight && strings.ContainsAny(gap, "*+/"), strings.Contains(signs, ":"), strings.TrimSpace(gap) == "*":
		return MayTake
	case strings.ContainsAny(signs, "->/"):
		return MaySlide
	}
	return Apart
}

// endsClause reports whether punctuation separates a token from the previous token.
func endsClause(t *Token) bool {
	return t.IsRemark() || strings.ContainsAny(Fold(t.Gap), ".,:;|\t") || strings.Contains(Fold(t.Gap), " - ")
}

// operatorPattern matches the gap before an operand of a formula. A sign directly after a move belongs to that move.
var operatorPattern = regexp.MustCompile(`[=^%<~€£$]\s*$|\s\+\s*$`)

func findSentences(line []Token) {
	lookBack(line)
	lookAhead(line)
	countRuns(line)
}

// lookBack sets each point's Context from the words before it.
func lookBack(line []Token) {
	context, wordsBefore, replies, previousWord, player := Plain, false, false, "", ""
	for i := range line {
		t := &line[i]
		if context == InSentence && endsClause(t) {
			context = AfterClause
		}
		switch t.Kind {
		case Prose:
			context, wordsBefore, previousWord = InSentence, true, t.Value
			replies = replies || t.class.is(replyWord)
		case Number:
			t.IsReply = replies
			context, previousWord = Plain, ""
		case Filler:
			if t.NamesSide() {
				player = t.class.side()
			} else if t.class.is(nameWord) { // a name starts what its player says
				context, previousWord, player = Plain, "", cmp.Or(player, t.Value)
			}
		case Result:
			if previousWord != "" {
				t.Kind = Aside // a score inside a sentence is left to StatedIn
			}
		case Point, Figure:
			if t.Gap != " " && operatorPattern.MatchString(t.Gap) {
				context, previousWord = InSentence, ""
			}
			t.Context, t.PreviousWord, t.Player = context, previousWord, player
			previousWord, player = "", ""
		}
		t.WordsBefore = wordsBefore
	}
}

// lookAhead marks the points that are followed by words. A move directly before a verb is the subject of a sentence,
// unless the move has a move number.
func lookAhead(line []Token) {
	wordsAfter, isSubject := false, false
	for i := len(line) - 1; i >= 0; i-- {
		t := &line[i]
		switch t.Kind {
		case Prose:
			wordsAfter, isSubject = true, t.class.is(subjectWord)
		case Number:
			wordsAfter, isSubject = false, false
		case Figure:
			t.WordsAfter = wordsAfter
			wordsAfter = wordsAfter || i > 0 && line[i-1].Kind == Point
		case Point:
			t.WordsAfter = wordsAfter
			if isVouched := i > 0 && line[i-1].Kind == Number && !endsClause(t); isSubject && !isVouched {
				t.Context = InSentence
			}
			isSubject = isSubject && !t.StartsMove()
		}
		if endsClause(t) && t.Kind != Figure {
			wordsAfter, isSubject = false, false
		}
	}
}

// FindNames looks at all the tokens of a game. If two words each stand before many of the moves, they are the
// players' names, and make no sentence.
func FindNames(tokens []Token) {
	led, moves := map[string]int{}, 0
	for _, t := range tokens {
		if t.StartsMove() {
			led[t.PreviousWord]++
			moves++
		}
	}
	maps.DeleteFunc(led, func(word string, count int) bool { return word == "" || count < 2 || 4*count < moves })
	if len(led) < 2 {
		return
	}
	for _, line := range Lines(tokens) {
		found := false
		for i := range line {
			if t := &line[i]; t.Kind == Prose && led[t.Value] > 0 {
				t.Kind, t.class, found = Filler, nameWord, true
			}
		}
		if found {
			findSentences(line)
		}
	}
}

// countRuns sets each token's Run: the number of moves in its stretch of the line between two words of prose.
func countRuns(line []Token) {
	for len(line) > 0 {
		length := Index(line, Prose) + 1
		if length == 0 {
			length = len(line)
		}
		moves := 0
		for _, t := range line[:length] {
			if t.Kind == Point && t.Joint <= MaySlide && (t.Gap == " " || !operatorPattern.MatchString(t.Gap)) {
				moves++
			}
		}
		for i := range line[:length] {
			line[i].Run = moves
		}
		line = line[length:]
	}
}
