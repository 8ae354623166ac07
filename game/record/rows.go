package record

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"merels/game/record/internal/scan"
)

// row is a move number, and all that follows up to the next. The first row of a game is what stands before any.
type row struct {
	number int
	mark   scan.Token // the number as it was written
	tokens []scan.Token
	first  scan.Token // of its points
	// inProse is true if words stand before its number, or between that and its first point.
	inProse    bool
	afterScore bool
	unclear    bool // nothing tells whether it was played
	apart      bool // and it is a remark, unless it could be the next move
}

type rowKey struct {
	number int
	second bool
}

func (r *row) key() rowKey { return rowKey{r.number, r.mark.Second} }

// arrange cuts a draft's tokens into rows in the order of play. What only speaks of moves becomes prose.
func arrange(body []scan.Token) []row {
	rows := cutRows(body)
	if len(rows) == 1 {
		rows[0].tokens = interleave(rows[0].tokens)
		trustLabels(rows[0].tokens)
		return rows
	}
	renumber(rows[1:])
	rows = dropRemarks(rows)
	return doubtLastRows(rows)
}

func cutRows(body []scan.Token) []row {
	rows, scored := []row{{}}, false
	start := 0
	for i := range body {
		t := &body[i]
		scored = scored || t.Kind == scan.Result && len(rows) > 1 && t.Value != "*" ||
			t.Kind == scan.Prose && len(rows) > 1 && scan.StatedIn(t.Text, nil).Kind != scan.NoStatement
		if t.Kind != scan.Number {
			continue
		}
		rest := body[i+1:]
		next := slices.IndexFunc(rest, func(t scan.Token) bool { return t.Kind == scan.Point || t.Kind == scan.Number })
		if next < 0 || rest[next].Kind != scan.Point || rest[next].Joint == scan.TakeJoint && len(rows) > 1 {
			t.Kind = scan.Filler // of an empty line of a score sheet, or of a take
			continue
		}
		number, _ := strconv.Atoi(t.Value) // the scanner has seen that it is one
		rows[len(rows)-1].tokens, start = body[start:i], i+1
		rows = append(rows, row{
			number: number, mark: *t, first: rest[next], afterScore: scored,
			inProse: t.Led || rest[next].Doubtful || scan.Count(rest[:next], scan.Prose) > 0,
		})
	}
	rows[len(rows)-1].tokens = body[start:]
	return rows
}

// renumber mends what leaves no doubt about the order: rows that stand in columns or latest first, a count that
// starts again when the men begin to slide, and one wrong number between two right ones.
func renumber(rows []row) {
	for i, base := 1, 0; i < len(rows); i++ {
		if rows[i].number == 1 && rows[i].first.Slides && !rows[i].inProse && !rows[i].mark.Second && rows[i-1].number > 1 {
			base = rows[i-1].number
		}
		rows[i].number += base
	}
	byNumber := func(a, b row) int { return cmp.Compare(a.number, b.number) }
	if !slices.IsSortedFunc(rows, byNumber) && !slices.ContainsFunc(rows, func(r row) bool { return r.inProse }) {
		sorted := slices.SortedFunc(slices.Values(rows), byNumber)
		complete := true
		for i := range sorted {
			complete, sorted[i].afterScore = complete && sorted[i].number == i+1, false
		}
		if complete {
			copy(rows, sorted)
		}
	}
	for i := 1; i < len(rows)-1; i++ {
		if r := &rows[i]; rows[i+1].number == rows[i-1].number+2 && !r.inProse && !r.mark.Trailed && !r.mark.Second && r.first.Value != rows[i-1].first.Value {
			r.number = rows[i-1].number + 1
		}
	}
}

// dropRemarks makes prose of the rows that quote the game, or say what might have been played.
func dropRemarks(rows []row) []row {
	plain, hasOne := map[rowKey]bool{}, false
	for _, r := range rows[1:] {
		plain[r.key()] = plain[r.key()] || !r.inProse && !r.afterScore
		hasOne = hasOne || r.number == 1
	}
	kept, played := rows[:1], map[rowKey]string{}
	for _, r := range rows[1:] {
		last, isRemark := kept[len(kept)-1], false
		switch {
		case played[r.key()] == r.first.Value, r.inProse && (r.afterScore || plain[r.key()]):
			isRemark = true
		case r.number < last.number:
			isRemark = r.inProse || r.mark.Trailed || r.afterScore
		case r.number > last.number+1 && len(kept) == 1:
			isRemark = hasOne && (r.inProse || r.mark.Trailed)
		case r.number > last.number+1:
			isRemark = r.inProse && !last.inProse && r.first.Trailed
		}
		kept = append(kept, r)
		if isRemark {
			kept = foldBack(kept, len(kept)-1)
		} else {
			played[r.key()] = r.first.Value
		}
	}
	return kept
}

// foldBack makes the last of some rows a remark on the one before.
func foldBack(rows []row, last int) []row {
	r := rows[last]
	r.mark.Demote()
	// A result below it is still the game's.
	end := slices.IndexFunc(r.tokens, func(t scan.Token) bool { return t.Kind == scan.Result && !r.afterScore })
	if end < 0 {
		end = len(r.tokens)
	}
	scan.DemoteAll(r.tokens[:end])
	rows[last-1].tokens = append(append(rows[last-1].tokens, r.mark), r.tokens...)
	return rows[:last]
}

// doubtLastRows marks a game's last rows if prose leads up to them, as it does to no others: "threatening 9. a1".
func doubtLastRows(rows []row) []row {
	from := len(rows)
	for from > 2 && rows[from-1].mark.Led {
		from--
	}
	tail := rows[from:]
	if len(tail) == 0 || slices.ContainsFunc(rows[2:from], func(r row) bool { return r.mark.Led }) || rows[1].mark.Led && from == 2 {
		return rows
	}
	last := tail[len(tail)-1]
	if scan.Count(last.tokens, scan.Result) > 0 || len(tail) > 1 && !last.mark.Trailed {
		return rows
	}
	if len(tail) == 1 && !hasPointOn(rows[from-1].tokens, last.mark.Line) { // a sentence of its own, below the game
		return settleLastSentence(rows)
	}
	for i := range tail {
		tail[i].unclear = true
	}
	return rows
}

var replyPattern = regexp.MustCompile(`\b(?:reply|answer|my (?:next )?move|i play|antwort|mein zug|antwoord|mijn zet|réponse|mon coup|respuesta|mi jugada|válaszom)`)

// settleLastSentence is for a move in a sentence below a game. In a game by mail, that is the reply.
func settleLastSentence(rows []row) []row {
	last, above := &rows[len(rows)-1], rows[len(rows)-2].tokens
	switch {
	case last.mark.Trailed || last.afterScore:
		return foldBack(rows, len(rows)-1)
	case replyPattern.MatchString(scan.Fold(above[len(above)-1].Text)) && rows[1].mark.Quoted:
		last.inProse = false
	default:
		last.unclear, last.apart = true, true
	}
	return rows
}

func hasPointOn(tokens []scan.Token, line int) bool {
	return slices.ContainsFunc(tokens, func(t scan.Token) bool { return t.Line == line && t.Kind == scan.Point })
}

// trustLabels takes the points after a label for moves, if the label keeps coming, as a name does in a chat.
func trustLabels(tokens []scan.Token) {
	lines := map[string]map[int]bool{}
	for _, t := range tokens {
		if t.Kind == scan.Point && t.Label != "" {
			if lines[t.Label] == nil {
				lines[t.Label] = map[int]bool{}
			}
			lines[t.Label][t.Line] = true
		}
	}
	for i := range tokens {
		if t := &tokens[i]; t.Kind == scan.Point && t.Led && len(lines[t.Label]) > 1 {
			t.Doubtful = false
		}
	}
}

// interleave puts in order a game that has a line for each player.
func interleave(tokens []scan.Token) []scan.Token {
	var lines [][][]scan.Token // of moves
	first, last := -1, -1
	for i, t := range tokens {
		switch {
		case t.Kind != scan.Point:
			continue
		case first < 0 || t.Line != tokens[last].Line:
			if len(lines) == 2 || i == 0 || tokens[i-1].Line != t.Line || !isName(tokens[i-1]) {
				return tokens
			}
			lines = append(lines, nil)
		}
		moves := &lines[len(lines)-1]
		if t.Joint == scan.Apart || len(*moves) == 0 {
			*moves = append(*moves, nil)
		}
		t.Phrase, t.Doubtful = scan.Phrase{}, false
		(*moves)[len(*moves)-1] = append((*moves)[len(*moves)-1], t)
		if first < 0 {
			first = i
		}
		last = i
	}
	if len(lines) < 2 || len(lines[0]) < 2 || len(lines[0])-len(lines[1]) > 1 || len(lines[0]) < len(lines[1]) {
		return tokens
	}
	ordered := slices.Clone(tokens[:first])
	for i := range len(lines[0]) + len(lines[1]) {
		ordered = append(ordered, lines[i%2][i/2]...)
	}
	return append(ordered, tokens[last+1:]...)
}

func isName(t scan.Token) bool { return t.Kind == scan.Prose || t.Class.Is(scan.SideWord) }
