package record

import (
	"slices"
	"strings"

	"merels/game/record/internal/scan"
)

// Names such as A4 and B2 are also cells, seats and sizes of paper, and any few of them make a legal opening. So a
// text must show more than legal moves. Each thing in it has a weight by how rare it is outside a game.
const (
	capitalWeight = 1 // a point in capitals, as most other uses have it
	smallWeight   = 2 // a point in small letters
	featureWeight = 6 // what no mere list has: see features
	enoughWeight  = 8
)

// isGame reports whether a sheet has real evidence of a game: it says that it is one, it holds moves and nothing
// else, or what it holds weighs enough.
func (s *sheet) isGame() bool {
	return s.tags.declaresGame() || s.isOnlyMoves() || s.runWeight()+featureWeight*s.features() >= enoughWeight
}

// isOnlyMoves is true of a text such as "D6, D2". One move alone must be written just as Merels writes it.
func (s *sheet) isOnlyMoves() bool {
	moves := 0
	for _, t := range s.body {
		if !isNotation(t) {
			return false
		}
		if t.Kind == scan.Point && t.Joint == scan.Apart {
			moves++
		}
	}
	if moves == 1 && scan.Count(s.body, scan.Point) == 1 {
		return isMove(s.body[s.firstMove()].Text)
	}
	return moves > 1 && s.notation == coordinates
}

func isNotation(t scan.Token) bool {
	switch t.Kind {
	case scan.Point:
		return t.Standing == scan.Plain && !strings.Contains(t.Gap, "&")
	case scan.Number:
		return t.Text != t.Value // one with no stop may be a quantity
	case scan.Brackets:
		inside, _ := scan.All(t.Value, t.Line) // what cannot be scanned has no point
		return scan.Count(inside, scan.Point) > 0
	}
	return !t.IsText() || t.Value == "x"
}

// runWeight weighs the heaviest run of points that no line of prose interrupts. Points in another notation weigh
// nothing, because they are bare numbers or the like.
func (s *sheet) runWeight() (heaviest int) {
	weight := 0
	for _, line := range scan.Lines(s.body) {
		if scan.Count(line, scan.Prose) > 0 && scan.Count(line, scan.Point) == 0 {
			weight = 0
		}
		for _, t := range line {
			switch {
			case s.notation != coordinates || !t.IsPlainPoint() || !scan.IsOnSomeBoard(t.Value):
			case t.Text == strings.ToLower(t.Text):
				weight += smallWeight
			default:
				weight += capitalWeight
			}
		}
		heaviest = max(heaviest, weight)
	}
	return heaviest
}

// features counts what a game has and a list does not: takes, slides, numbers with a move for each player, a result,
// a title or a header that speaks of a game, moves under both colours, and a heading that names the players or rules.
func (s *sheet) features() (count int) {
	if s.firstMove() == len(s.body) {
		return 0
	}
	players := map[string]bool{}
	for _, t := range s.body {
		isTied := t.IsPlainPoint() && t.Joint >= scan.SlideJoint
		if isTied || t.NamesGame || t.Kind == scan.Result && t.Value != unfinished {
			count++
		}
		players[t.Player] = true
	}
	pairs := 0
	for _, r := range cutRows(s.body)[1:] {
		if r.hasPair() || r.mark.Second {
			pairs++
		}
	}
	if s.notation == figures { // any table of numbers has a few such rows
		pairs = (pairs + 1) / 2
	}
	count += pairs
	fields := sheet{body: s.body}
	fields.readHeading()
	for _, found := range []bool{
		players["white"] && players["black"],
		fields.tags.has("White") && fields.tags.has("Black"),
		fields.tags.has("Variant") || fields.tags.has("Rules"),
		s.headingHasResult(),
	} {
		if found {
			count++
		}
	}
	return count
}

// isRemarkOn reports whether a sheet is only text about its neighbour: it is no game, or a few moves in a sentence,
// or a quotation of the neighbour's first moves.
func (s *sheet) isRemarkOn(other *sheet) bool {
	const fewestInProse = 10
	if s.tags.declaresGame() {
		return false
	}
	if !s.isGame() {
		return true
	}
	own, others := s.pointNames(), other.pointNames()
	first := s.body[s.firstMove()]
	switch {
	case len(others) == 0:
		return false
	case (first.Led || first.Quoted) && len(own) <= len(others) && slices.Equal(own, others[:len(own)]):
		return true
	}
	hasTitle := slices.ContainsFunc(s.body, func(t scan.Token) bool { return t.Title })
	isAside := first.Led && !hasTitle && len(own) < fewestInProse
	return isAside && !other.body[other.firstMove()].Led && other.isGame()
}

func (s *sheet) pointNames() (names []string) {
	for _, t := range s.body {
		if t.IsPlainPoint() {
			names = append(names, t.Value)
		}
	}
	return names
}
