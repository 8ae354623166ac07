package record

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

var errMissingMove = errors.New("a move is missing before this")

// counting is what a record's numbers count.
type counting uint8

const (
	byMoves      counting = iota // a turn of each player
	byPairs                      // the same, but starting from a position with the second player to move
	byPlies                      // a turn of one
	byPlyAndTake                 // the same, and each take
)

// progress is how far a game has come.
type progress struct {
	position     rules.Position
	plies, takes int
}

func (p progress) number(c counting) int {
	return [...]int{p.position.MoveNumber(), p.plies/2 + 1, p.plies + 1, p.plies + p.takes + 1}[c]
}

// attempt is one reading of a row.
type attempt struct {
	progress
	moves   []rules.Move
	written []assembled
	remarks [][]scan.Token // before the first move, and after each
	doubts  []doubt
	pending *assembled // a last step that owes its take
	err     *Error
}

// doubt is a point that was left unplayed, and would have been a legal move.
type doubt struct {
	scan.Token
	number int
	full   bool // its row had all of its moves
}

// replay plays a game's rows under one rule set and one way of counting.
type replay struct {
	progress
	record   *Record
	counting counting
	offset   int // of the written numbers from the counted ones
	strict   bool

	// Of all the numbered rows, those that have been read, and those that had a move among their words.
	allRows, rows, looseRows int
	leads                    map[string]int        // how many points each word runs on into
	sides                    map[string]rules.Side // by player
	pending                  *assembled
	playsOn                  bool
}

func (r *replay) play(rows []row) *Error {
	r.countLeads(rows)
	for i := range rows {
		var next *row
		row := &rows[i]
		if i+1 < len(rows) {
			next = &rows[i+1]
		}
		if r.isRemark(row) {
			r.record.addText(slices.Concat([]scan.Token{row.mark}, row.tokens), r.plies)
			continue
		}
		if i > 0 {
			if err := r.checkNumber(row); err != nil {
				return err
			}
		}
		a := r.read(row, next, len(rows) > 1)
		if err := r.commit(a); err != nil {
			return err
		}
	}
	// One player's moves, in a list of their own, would pass for a game that numbers each ply.
	if above := rows[0].tokens; r.counting >= byPlies && len(above) > 0 && above[len(above)-1].Kind == scan.Filler && above[len(above)-1].Class.Is(scan.SideWord) {
		return &Error{MissingMove, rows[1].mark.Line, 1, rows[1].first.Text, errMissingMove}
	}
	return nil
}

func (r *replay) countLeads(rows []row) {
	r.leads, r.allRows = map[string]int{}, len(rows)-1
	for _, row := range rows {
		for _, t := range row.tokens {
			if t.Lead != "" && t.StartsMove() {
				r.leads[t.Lead]++
			}
		}
	}
}

// isRemark catches the rows in prose that only the position shows to be behind the game, or past its end.
func (r *replay) isRemark(row *row) bool {
	if row.apart && (row.number != r.expected() || !r.isLegal(row.tokens)) {
		return true
	}
	return r.rows > 0 && (row.inProse || row.mark.Trailed) && (row.number < r.expected() || row.inProse && r.position.Outcome().Won())
}

func (r *replay) expected() int { return r.number(r.counting) + r.offset }

func (r *replay) checkNumber(row *row) *Error {
	start := r.record.Game.At(0)
	setUp := start != start.Rules().Start()
	if r.rows == 0 && r.plies == 0 && (row.number == 0 || setUp && (row.number == 1 || start.MoveNumber() == 1 || r.counting != byMoves)) {
		r.offset = row.number - r.number(r.counting)
	}
	r.rows++
	wrongSide := row.mark.Second && r.position.Turn() == rules.First && r.counting == byMoves
	switch {
	case row.number > r.expected(), row.number == r.expected() && wrongSide:
		return r.fault(MissingMove, row.mark, row.mark.Value, errMissingMove)
	case row.number < r.expected():
		return r.fault(ExtraMove, row.mark, row.mark.Value, errors.New("the moves before this number have gone past it"))
	case row.unclear && r.isLegal(row.tokens):
		return r.unclear(row.first, r.position.MoveNumber())
	}
	return nil
}

func (r *replay) fault(kind Fault, at scan.Token, text string, cause error) *Error {
	return &Error{kind, at.Line, r.position.MoveNumber(), text, cause}
}

func (r *replay) unclear(t scan.Token, number int) *Error {
	return &Error{Unclear, t.Line, number, t.Text, errors.New("it is not clear whether this was played: put any remark in {braces}")}
}

func (r *replay) isLegal(tokens []scan.Token) bool {
	first := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Point })
	a := assembler{tokens: tokens[first:], point: r.record.point}
	_, m, err := a.move(r.position)
	return err == nil || m.owes
}

// read takes a row's plain moves, unless the next number shows that those among its words were played too.
func (r *replay) read(row, next *row, numbered bool) attempt {
	plain := r.try(row, false, numbered)
	if !numbered {
		return r.checkUnnumbered(plain, row.tokens)
	}
	if row.mark.Kind != scan.Number { // above the first number
		return plain
	}
	fits := func(a attempt) bool {
		reached := a.number(r.counting) + r.offset
		if r.counting >= byPlies && len(a.moves) > 1 {
			return false
		}
		if next == nil {
			return a.err == nil && a.pending == nil && (reached <= row.number+1 || r.counting == byPlyAndTake)
		}
		return a.err == nil && a.pending == nil && (reached == next.number && (!next.mark.Second || a.position.Turn() == rules.Second) ||
			reached > next.number && next.inProse)
	}
	if next != nil && fits(plain) {
		return plain
	}
	habit := next != nil || 2*r.looseRows >= r.rows-1 && r.looseRows > 0 || (plain.err != nil || plain.pending != nil) && (r.looseRows > 0 || row.first.InTable)
	if habit {
		loose := r.try(row, true, numbered)
		hasChoice := len(loose.moves) > len(plain.moves) && slices.ContainsFunc(loose.doubts, func(d doubt) bool {
			return d.Line == row.mark.Line && !d.Trailed && r.mayBePlayed(d.Token, row)
		})
		if fits(loose) && !hasChoice {
			r.looseRows++
			return loose
		}
	}
	switch {
	case plain.err != nil:
	case r.counting >= byPlies && len(plain.moves) > 1:
		plain = attempt{progress: r.progress, remarks: make([][]scan.Token, 1), err: r.unclear(plain.written[1].Token, r.position.MoveNumber())}
	case next != nil && plain.pending != nil:
		_, plain.err = legalMove(plain.position, plain.pending.Token, r.record.point)
	case next == nil:
		plain.err = r.checkLastRow(plain, row)
	}
	return plain
}

// checkLastRow is for the row that no later number vouches for.
func (r *replay) checkLastRow(a attempt, row *row) *Error {
	const most = 2
	if len(a.moves) > most && row.first.InTable {
		return r.unclear(a.written[most].Token, a.position.MoveNumber())
	}
	for _, d := range a.doubts {
		alone := !d.Led && !d.Trailed || d.Points >= scan.LongPhrase && !d.Trailed
		inRemark := d.Led && d.Trailed && len(a.moves) > 0
		outgrown := len(a.moves) > most && d.Paragraph == row.mark.Paragraph // so its number tells nothing
		if alone || outgrown || !d.full && d.Paragraph == row.mark.Paragraph && !inRemark {
			return r.unclear(d.Token, d.number)
		}
	}
	return nil
}

// checkUnnumbered refuses what only numbers could have settled: a point in the prose next to the moves, and moves
// below a new heading that would as well start a game.
func (r *replay) checkUnnumbered(a attempt, tokens []scan.Token) attempt {
	if a.err == nil && len(a.written) == 0 && len(a.doubts) > 0 && a.pending == nil {
		a.err = r.unclear(a.doubts[0].Token, a.doubts[0].number)
	}
	if len(a.written) == 0 {
		return a
	}
	first, last := a.written[0].Paragraph, a.written[len(a.written)-1].Paragraph
	for _, d := range a.doubts {
		if d.Paragraph >= first && (d.Paragraph <= last || !d.Led) || d.Player != "" && slices.ContainsFunc(a.written, func(m assembled) bool { return m.Player != "" }) {
			a.err = r.unclear(d.Token, d.number)
			return a
		}
	}
	previous, prose := scan.Token{}, false
	for i, t := range tokens {
		prose = prose || t.Kind == scan.Prose
		if t.Kind != scan.Point || t.Doubtful {
			continue
		}
		if prose && previous.Text != "" && t.Paragraph > previous.Paragraph && t.Player == "" && !t.Slides {
			if r.try(&row{tokens: tokens[i:]}, false, false).err == nil {
				a.err = r.unclear(t, 0)
			}
			break
		}
		previous, prose = t, false
	}
	return a
}

func (r *replay) try(row *row, loose, numbered bool) attempt {
	a := attempt{progress: r.progress, remarks: make([][]scan.Token, 1)}
	in := assembler{tokens: row.tokens, point: r.record.point, loose: loose}
	interrupted := false
	remark := func(tokens ...scan.Token) { a.remarks[len(a.moves)] = append(a.remarks[len(a.moves)], tokens...) }
	for len(in.tokens) > 0 {
		t := in.tokens[0]
		if t.Kind != scan.Point {
			interrupted = interrupted || t.Kind == scan.Prose && row.mark.Kind == scan.Number
			remark(in.pop())
			continue
		}
		before := in.tokens
		move, m, err := in.move(a.position)
		full := row.mark.Kind == scan.Number && a.number(r.counting)+r.offset > row.number
		more := slices.ContainsFunc(in.tokens[:min(len(in.tokens), 1)], func(t scan.Token) bool { return t.Kind == scan.Point })
		spokenOf := m.Doubtful || interrupted || full && m.Trailed && !more || numbered && row.mark.Kind != scan.Number && t.Trailed
		switch {
		case spokenOf && (!loose || full || !r.mayBePlayed(t, row)):
			if err == nil || m.owes {
				a.doubts = append(a.doubts, doubt{m.Token, a.position.MoveNumber(), full})
			}
			remark(before[:len(before)-len(in.tokens)]...)
		case a.pending != nil:
			_, a.err = legalMove(a.position, a.pending.Token, r.record.point)
			return a
		case m.owes && !r.strict:
			a.pending = &m
			remark(m.remarks...)
		case err != nil:
			a.err = err
			return a
		default:
			a.moves, a.written, a.remarks = append(a.moves, move), append(a.written, m), append(a.remarks, m.remarks)
			a.progress = progress{a.position.After(move), a.plies + 1, a.takes + move.Takes.Count()}
		}
	}
	return a
}

// mayBePlayed reports whether a point among words can make up a row that is short of a move. One that a word runs on
// into, as in "threatens a1", can only if that word stands before the moves of most rows, as a name does.
func (r *replay) mayBePlayed(t scan.Token, row *row) bool {
	if t.Lead != "" {
		return t.Line == row.mark.Line && r.leads[t.Lead] > 1 && 2*r.leads[t.Lead] >= r.allRows
	}
	return t.Line == row.mark.Line || !t.Led && !t.Trailed || t.Label != ""
}

// commit plays an attempt as far as it went.
func (r *replay) commit(a attempt) *Error {
	r.record.addText(a.remarks[0], r.plies)
	for i, move := range a.moves {
		m, game := a.written[i], r.record.Game
		if err := r.checkPlayer(m); err != nil {
			if a.err != nil && a.err.Fault == Unclear && a.err.Line <= err.Line {
				return a.err // that is the move which seems to be missing
			}
			return err
		}
		if !r.playsOn && game.Outcome().Over() {
			r.playsOn = true
			r.record.warn(r.fault(PlaysOn, m.Token, m.Text, fmt.Errorf("the game goes on, though our rules draw it here (%s)", game.Outcome().Reason)))
		}
		_ = game.PlayOn(move) // it was legal when it was tried
		r.progress = progress{game.Position(), r.plies + 1, r.takes + move.Takes.Count()}
		r.record.addText(a.remarks[i+1], r.plies)
	}
	r.pending = a.pending
	return a.err
}

// checkPlayer finds a gap in a game that says whose each move is.
func (r *replay) checkPlayer(m assembled) *Error {
	if m.Player == "" {
		return nil
	}
	other, isSide := map[string]string{"white": "black", "black": "white"}[m.Player]
	side, known := r.sides[m.Player]
	if !known {
		side = r.position.Turn()
		if otherSide, ok := r.sides[other]; ok {
			side = otherSide.Other()
		}
		r.sides[m.Player] = side
	}
	if side != r.position.Turn() && (isSide || len(r.sides) > 1) {
		return r.fault(MissingMove, m.Token, m.Text, errMissingMove)
	}
	return nil
}

// numberedPoints reads PlayOK's numbers, which go in reading order.
func numberedPoints(board *rules.Board) pointReader {
	readingOrder := slices.SortedFunc(board.Points().All(), func(a, b rules.Point) int {
		fileA, rankA := board.Coordinates(a)
		fileB, rankB := board.Coordinates(b)
		return (rankB-rankA)*board.Size() + fileA - fileB
	})
	return func(name string) (rules.Point, error) {
		n, err := strconv.Atoi(name)
		if err != nil || n < 1 || n > len(readingOrder) || len(readingOrder) != 24 {
			return 0, errNotAMove
		}
		return readingOrder[n-1], nil
	}
}
