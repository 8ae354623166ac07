package record

import (
	"errors"
	"slices"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

var (
	errMissingMove = errors.New("a move is missing before this")
	errExtraMove   = errors.New("the moves before this number have gone past it")
)

// counting is what a sheet's numbers count.
type counting uint8

const (
	byMoves      counting = iota // a turn of each player
	byPairs                      // the same, but from a position with the second player to move
	byPlies                      // a turn of one player
	byPlyAndTake                 // the same, and each take
)

// countings returns the ways in which some rows may be numbered, the likeliest first.
func countings(rows []row, start rules.Position) []counting {
	all := []counting{byMoves}
	if len(rows) > 1 && start.Turn() == rules.Second {
		all = append(all, byPairs)
	}
	// One player's moves, listed under their colour, would pass for a game that numbers each ply.
	above := rows[0].tokens
	if isOneSided := len(above) > 0 && above[len(above)-1].NamesSide(); len(rows) > 2 && !isOneSided {
		all = append(all, byPlies, byPlyAndTake)
	}
	return all
}

// player plays a sheet's rows under one rule set and one way of counting.
type player struct {
	record   *Record
	notation notation
	point    pointReader
	counting counting
	offset   int // of the written numbers from the counted ones
	takes    int

	rows     int                   // how many numbered rows have been played
	lastLine int                   // of the moves that have been played
	wraps    bool                  // the text breaks its lines without regard to rows
	sides    map[string]rules.Side // by player
	pending  *assembled            // a last step that owes its take
	prose    *scan.Token           // the first that has been kept as a comment
}

func newPlayer(r *Record, n notation, c counting) *player {
	return &player{record: r, notation: n, point: n.points(r.Game.Position().Rules().Board()), counting: c, sides: map[string]rules.Side{}}
}

func (p *player) position() rules.Position { return p.record.Game.Position() }

// expected returns the number that the next move should have.
func (p *player) expected() int {
	plies := p.record.Game.Len()
	return p.offset + [...]int{p.position().MoveNumber(), plies/2 + 1, plies + 1, plies + p.takes + 1}[p.counting]
}

// isBefore reports whether moves are still needed to come to a row.
func (p *player) isBefore(r *row) bool {
	awaitsFirst := r.mark.Second && p.position().Turn() == rules.First && p.counting == byMoves
	return p.expected() < r.number || p.expected() == r.number && awaitsFirst
}

func (p *player) fault(kind Fault, line int, text string, cause error) *Error {
	return &Error{kind, line, p.position().MoveNumber(), text, cause}
}

func (p *player) playRows(rows []row) *Error {
	if len(rows) == 1 {
		return p.playTokens(rows[0].tokens, unnumberedJudge(rows[0].tokens))
	}
	if err := p.playTokens(rows[0].tokens, p.headingJudge(&rows[1])); err != nil {
		return err
	}
	for i := 1; i < len(rows); i++ {
		r := &rows[i]
		p.wraps = p.wraps || i > 1 && r.mark.Line == rows[i-1].first.Line
		if err := p.playRow(r, nextCertain(rows[i+1:])); err != nil {
			return err
		}
	}
	if p.counting >= byPlies {
		p.record.warn(fault(CountsPlies, rows[1].mark.Line, "", "each number is taken to count one player's move"))
	}
	return nil
}

func (p *player) playRow(r, next *row) *Error {
	counts, err := p.checkRow(r)
	if !counts {
		p.keepText(append([]scan.Token{r.mark}, r.tokens...), true)
		return err
	}
	before := p.record.Game.Len()
	err = p.playTokens(r.tokens, p.rowJudge(r, next))
	if p.counting >= byPlies && p.record.Game.Len() > before+1 {
		for p.record.Game.Len() > before { // this way of counting has come no further than here
			p.record.Game.Undo()
		}
		return p.fault(Unclear, r.first.Line, r.first.Text, errUnclear)
	}
	return err
}

// nextCertain returns the row that vouches for the moves before it, or nil.
func nextCertain(rows []row) *row {
	const farthest = 100
	for i := range min(len(rows), farthest) {
		if rows[i].trust == certain {
			return &rows[i]
		}
	}
	return nil
}

// checkRow compares a row's number with the moves so far, and reports whether the row is to be played.
func (p *player) checkRow(r *row) (counts bool, err *Error) {
	if p.rows == 0 && p.record.Game.Len() == 0 && r.trust == certain && p.mayStartAt(r.number) {
		p.offset = r.number - p.expected()
	}
	early, late := p.isBefore(r), r.number < p.expected()
	switch {
	case r.trust == quotation, r.trust != certain && (early || late), late && r.first.Trailed:
		return false, nil
	case r.trust == doubtful && p.startsLegally(r.tokens):
		return false, p.fault(Unclear, r.first.Line, r.first.Text, errUnclear)
	case r.trust == doubtful, r.inSentence() && p.position().Outcome().Won():
		return false, nil
	case p.pending != nil:
		return false, p.owedTake()
	case early:
		return false, p.fault(MissingMove, r.mark.Line, r.mark.Value, errMissingMove)
	case late:
		return false, p.fault(ExtraMove, r.mark.Line, r.mark.Value, errExtraMove)
	}
	p.rows++
	return true, nil
}

// mayStartAt reports whether the first row may have another number than the position has. Programs count from 0,
// and people count from 1 in a position that was set up, or give it no number of its own.
func (p *player) mayStartAt(number int) bool {
	start := p.position()
	if start == start.Rules().Start() {
		return number == 0
	}
	return number <= 1 || start.MoveNumber() == 1 || p.counting != byMoves
}

func (p *player) startsLegally(tokens []scan.Token) bool {
	first := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Point })
	in := assembler{tokens: tokens[first:], point: p.point}
	return in.next(p.position()).isPossible()
}

// playTokens plays those moves among some tokens that a judge allows, and keeps the rest as remarks.
func (p *player) playTokens(tokens []scan.Token, judge judge) *Error {
	var text []scan.Token
	afterWord := false // the last move had a word for its take, which then starts no sentence
	for in := (assembler{tokens: tokens, point: p.point}); len(in.tokens) > 0; {
		before := in.tokens
		if before[0].Kind != scan.Point {
			text = append(text, in.pop())
			continue
		}
		first, m := before[0], in.next(p.position())
		if afterWord && first.Lead == "" && first.Standing == scan.Spoken && !first.Trailed {
			first.Standing = scan.Plain
		}
		verdict := judge(first, text)
		if verdict == unclear && m.isPossible() {
			return p.fault(Unclear, m.line, m.text, errUnclear)
		}
		if verdict == unclear || verdict == spokenOf {
			text = append(text, before[:len(before)-len(in.tokens)]...)
			continue
		}
		p.keepText(text, false)
		if err := p.play(m, first.Player, verdict == guessed); err != nil {
			return err
		}
		text, afterWord = m.remarks, m.guessed
	}
	p.keepText(text, false)
	return nil
}

func (p *player) play(m assembled, player string, guessed bool) *Error {
	p.lastLine = max(p.lastLine, m.line)
	switch {
	case p.pending != nil:
		return p.owedTake()
	case m.owesTake():
		p.pending = &m
		return nil
	case m.err != nil:
		return m.err
	case !p.isTurnOf(player):
		return p.fault(MissingMove, m.line, m.text, errMissingMove)
	case guessed || m.guessed:
		p.record.warn(p.fault(GuessedMove, m.line, m.text, errors.New("this is taken to be the move "+FormatMove(p.position().Rules().Board(), m.move))))
	}
	p.takes += m.move.Takes.Count()
	p.record.play(m.move, m.writtenMove)
	return nil
}

func (p *player) owedTake() *Error { return p.pending.err }

// isTurnOf finds a gap in a game that says whose each move is. A player keeps the side of their first move.
func (p *player) isTurnOf(player string) bool {
	if player == "" {
		return true
	}
	if _, known := p.sides[player]; !known {
		p.sides[player] = p.position().Turn()
		if other, isColour := map[string]string{"white": "black", "black": "white"}[player]; isColour {
			p.sides[other] = p.position().Turn().Other()
		}
	}
	return p.sides[player] == p.position().Turn()
}

// keepPending notes a last step that owes its take, so that play can go on from there.
func (p *player) keepPending() {
	r, step := p.record, p.pending
	if step == nil {
		return
	}
	if r.Game.Outcome().Over() {
		r.addRemark(r.Game.Len(), remark{text: formatComment(step.text)})
	} else {
		r.SetTag("Pending", FormatMove(p.position().Rules().Board(), step.move))
	}
	r.warn(p.fault(TakeOwed, step.line, step.text, errors.New("this completes a mill, and its take is still owed")))
}
