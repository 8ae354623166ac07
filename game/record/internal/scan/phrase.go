package scan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// describe notes what a line's tokens are to each other: which numbers are those of moves, which points make one
// move, and which points are only spoken of.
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

// findSlips makes a faulty move of a point that has lost its digit, or has a letter l for it, so that the move is
// refused and not passed over. It makes prose of a word in a sentence that is on no board.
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

// findTitle marks a title, and keeps the number in "Game 2:" from being a move's.
func findTitle(line []Token) {
	hasPoints := Count(line, Point) > 0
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

// findNumbers decides which numbers are those of moves. One must lead a move, or end a line that has been wrapped.
// One with no stop must also start its line, or stand on a line that holds only such numbers and moves.
func findNumbers(line []Token) {
	hasPoints, hasProse, hasStops := Count(line, Point) > 0, Count(line, Prose) > 0, Count(line, Number) > 0
	if !hasPoints && !hasProse {
		return // its figures may be points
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

// join finds how each point is tied to the one before.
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

// endsClause reports whether a token is set off from the one before.
func endsClause(t *Token) bool {
	return t.IsRemark() || strings.ContainsAny(Fold(t.Gap), ".,:;|\t") || strings.Contains(Fold(t.Gap), " - ")
}

// operatorPattern matches the gap before an operand of a formula. A sign right after a move is that move's own.
var operatorPattern = regexp.MustCompile(`[=^%<~€£$]\s*$|\s\+\s*$`)

func findSentences(line []Token) {
	lookBack(line)
	lookAhead(line)
	countRuns(line)
}

// lookBack gives each point its standing by the words before it.
func lookBack(line []Token) {
	standing, led, replies, lead, player := Plain, false, false, "", ""
	for i := range line {
		t := &line[i]
		if standing == Spoken && endsClause(t) {
			standing = SetOff
		}
		switch t.Kind {
		case Prose:
			standing, led, lead = Spoken, true, t.Value
			replies = replies || t.class.is(replyWord)
		case Number:
			t.Replies = replies
			standing, lead = Plain, ""
		case Filler:
			if t.NamesSide() {
				player = t.class.side()
			} else if t.class.is(nameWord) { // a name starts what its player says
				standing, lead, player = Plain, "", cmp.Or(player, t.Value)
			}
		case Result:
			if lead != "" {
				t.Kind = Aside // it is for the sentence to say
			}
		case Point, Figure:
			if t.Gap != " " && operatorPattern.MatchString(t.Gap) {
				standing, lead = Spoken, ""
			}
			t.Standing, t.Lead, t.Player = standing, lead, player
			lead, player = "", ""
		}
		t.Led = led
	}
}

// lookAhead notes which points words follow. The move right before a verb is its subject, unless a number vouches for it.
func lookAhead(line []Token) {
	trailed, isSubject := false, false
	for i := len(line) - 1; i >= 0; i-- {
		t := &line[i]
		switch t.Kind {
		case Prose:
			trailed, isSubject = true, t.class.is(subjectWord)
		case Number:
			trailed, isSubject = false, false
		case Figure:
			t.Trailed = trailed
			trailed = trailed || i > 0 && line[i-1].Kind == Point
		case Point:
			t.Trailed = trailed
			if isVouched := i > 0 && line[i-1].Kind == Number && !endsClause(t); isSubject && !isVouched {
				t.Standing = Spoken
			}
			isSubject = isSubject && !t.StartsMove()
		}
		if endsClause(t) && t.Kind != Figure {
			trailed, isSubject = false, false
		}
	}
}

// FindNames looks at all the tokens of a game. If two words each stand before many of the moves, they are the
// players' names, and make no sentence.
func FindNames(tokens []Token) {
	led, moves := map[string]int{}, 0
	for _, t := range tokens {
		if t.StartsMove() {
			led[t.Lead]++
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

// countRuns tells each point how many moves stand with it between two words.
func countRuns(line []Token) {
	for len(line) > 0 {
		length := slices.IndexFunc(line, func(t Token) bool { return t.Kind == Prose }) + 1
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
