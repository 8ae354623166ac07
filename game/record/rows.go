package record

import (
	"cmp"
	"slices"
	"strconv"
)

// row is a move number, and all that follows up to the next. The first row of a game is what stands before any.
type row struct {
	number int
	mark   token // the number as it was written
	tokens []token
	first  token // of its points
	// inProse is true if words stand before its number, or between that and its first point.
	inProse    bool
	afterScore bool
	unclear    bool // nothing tells whether it was played
}

type rowKey struct {
	number int
	second bool
}

func (r *row) key() rowKey { return rowKey{r.number, r.mark.second} }

// arrange cuts a draft's tokens into rows in the order of play. What only speaks of moves becomes prose.
func arrange(body []token) []row {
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

func cutRows(body []token) []row {
	rows, scored := []row{{}}, false
	start := 0
	for i := range body {
		t := &body[i]
		scored = scored || t.kind == resultToken && len(rows) > 1 && t.value != "*" ||
			t.kind == proseToken && len(rows) > 1 && statedIn(t.text, nil).kind != noStatement
		if t.kind != numberToken {
			continue
		}
		rest := body[i+1:]
		next := slices.IndexFunc(rest, func(t token) bool { return t.kind == pointToken || t.kind == numberToken })
		if next < 0 || rest[next].kind != pointToken || rest[next].joint == takeJoint && len(rows) > 1 {
			t.kind = fillerToken // of an empty line of a score sheet, or of a take
			continue
		}
		number, _ := strconv.Atoi(t.value) // the scanner has seen that it is one
		rows[len(rows)-1].tokens, start = body[start:i], i+1
		rows = append(rows, row{
			number: number, mark: *t, first: rest[next], afterScore: scored,
			inProse: t.led || rest[next].doubtful || count(rest[:next], proseToken) > 0,
		})
	}
	rows[len(rows)-1].tokens = body[start:]
	return rows
}

// renumber mends what leaves no doubt about the order: rows that stand in columns or latest first, a count that
// starts again when the men begin to slide, and one wrong number between two right ones.
func renumber(rows []row) {
	for i, base := 1, 0; i < len(rows); i++ {
		if rows[i].number == 1 && rows[i].first.slides && !rows[i].inProse && !rows[i].mark.second && rows[i-1].number > 1 {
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
		if r := &rows[i]; rows[i+1].number == rows[i-1].number+2 && !r.inProse && !r.mark.trailed && !r.mark.second && r.first.value != rows[i-1].first.value {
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
		case played[r.key()] == r.first.value, r.inProse && (r.afterScore || plain[r.key()]):
			isRemark = true
		case r.number < last.number:
			isRemark = r.inProse || r.mark.trailed || r.afterScore
		case r.number > last.number+1 && len(kept) == 1:
			isRemark = hasOne && (r.inProse || r.mark.trailed)
		case r.number > last.number+1:
			isRemark = r.inProse && !last.inProse && r.first.trailed
		}
		kept = append(kept, r)
		if isRemark {
			kept = foldBack(kept, len(kept)-1)
		} else {
			played[r.key()] = r.first.value
		}
	}
	return kept
}

// foldBack makes the last of some rows a remark on the one before.
func foldBack(rows []row, last int) []row {
	r := rows[last]
	r.mark.demote()
	// A result below it is still the game's.
	end := slices.IndexFunc(r.tokens, func(t token) bool { return t.kind == resultToken && !r.afterScore })
	if end < 0 {
		end = len(r.tokens)
	}
	demoteAll(r.tokens[:end])
	rows[last-1].tokens = append(append(rows[last-1].tokens, r.mark), r.tokens...)
	return rows[:last]
}

// doubtLastRows marks a game's last rows if prose leads up to them, as it does to no others: "threatening 9. a1".
func doubtLastRows(rows []row) []row {
	from := len(rows)
	for from > 2 && rows[from-1].mark.led {
		from--
	}
	tail := rows[from:]
	if len(tail) == 0 || slices.ContainsFunc(rows[2:from], func(r row) bool { return r.mark.led }) || rows[1].mark.led && from == 2 {
		return rows
	}
	last := tail[len(tail)-1]
	if count(last.tokens, resultToken) > 0 || len(tail) > 1 && !last.mark.trailed {
		return rows
	}
	if len(tail) == 1 && !hasPointOn(rows[from-1].tokens, last.mark.line) { // a sentence of its own, below the game
		return foldBack(rows, from)
	}
	for i := range tail {
		tail[i].unclear = true
	}
	return rows
}

func hasPointOn(tokens []token, line int) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.line == line && t.kind == pointToken })
}

// trustLabels takes the points after a label for moves, if the label keeps coming, as a name does in a chat.
func trustLabels(tokens []token) {
	lines := map[string]map[int]bool{}
	for _, t := range tokens {
		if t.kind == pointToken && t.label != "" {
			if lines[t.label] == nil {
				lines[t.label] = map[int]bool{}
			}
			lines[t.label][t.line] = true
		}
	}
	for i := range tokens {
		if t := &tokens[i]; t.kind == pointToken && t.led && len(lines[t.label]) > 1 {
			t.doubtful = false
		}
	}
}

// interleave puts in order a game that has a line for each player.
func interleave(tokens []token) []token {
	var lines [][][]token // of moves
	first, last := -1, -1
	for i, t := range tokens {
		switch {
		case t.kind != pointToken:
			continue
		case first < 0 || t.line != tokens[last].line:
			if len(lines) == 2 || i == 0 || tokens[i-1].line != t.line || !isName(tokens[i-1]) {
				return tokens
			}
			lines = append(lines, nil)
		}
		moves := &lines[len(lines)-1]
		if t.joint == apart || len(*moves) == 0 {
			*moves = append(*moves, nil)
		}
		t.phrase, t.doubtful = phrase{}, false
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

func isName(t token) bool { return t.kind == proseToken || t.class.is(sideWord) }
