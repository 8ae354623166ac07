package record

import (
	"cmp"
	"slices"
	"strings"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// claim is one statement of the result in a sheet.
type claim struct {
	scan.Statement
	inWords bool // the statement is neither a bare score nor a tag
	atEnd   bool
	line    int
}

// conclude ends the game with the result that the sheet states, unless the moves have already ended it.
func (s *sheet) conclude(p *replayer) {
	sides := map[string]rules.Side{"white": rules.First, "black": rules.Second}
	names := s.names()
	for label, side := range p.sides {
		sides[label] = side
		if label != "white" && label != "black" {
			names[label] = label
		}
	}
	lastMover := p.position().Turn().Other()
	if p.pending != nil {
		lastMover = lastMover.Other()
	}
	stated, onTime := "", false
	for _, c := range s.claims(names, p.lastLine) {
		result := c.result(sides, lastMover)
		switch {
		case result == "":
			continue
		case stated == "" && c.inWords:
			p.record.warn(fault(GuessedResult, c.line, result, "the result %s is taken from these words", result))
		case stated != "" && result != stated && c.Kind == scan.ScoreStated && !p.record.hasWarning(TwoResults):
			p.record.warn(fault(TwoResults, 0, stated, "it gives the result as both %s and %s, and the first is taken", stated, result))
		}
		stated, onTime = cmp.Or(stated, result), onTime || c.OnTime
	}
	p.record.declare(cmp.Or(stated, unfinished), onTime)
}

// result returns the score that a claim means, or "". A claim after the moves that names no known player, such as
// "resigns", means that the last mover has won.
func (c claim) result(sides map[string]rules.Side, lastMover rules.Side) string {
	wins := [...]string{whiteWins, blackWins}
	side, known := sides[c.Subject]
	switch {
	case c.Kind == scan.NoStatement, c.Kind == scan.ScoreStated:
		return c.Score
	case known && c.Kind == scan.WinStated:
		return wins[side]
	case known:
		return wins[side.Other()]
	case c.atEnd && (c.Score == wins[lastMover] || c.Score == "" && c.Kind == scan.LossStated):
		return wins[lastMover]
	}
	return ""
}

// claims returns all that a sheet says of its result, the surest first: a score after the moves, the tag Result,
// words after the moves, and words above them.
func (s *sheet) claims(names map[string]string, lastLine int) (claims []claim) {
	heading, end := s.headingLength(), len(s.body)
	for end > heading && (!s.body[end-1].IsPlainPoint() || s.body[end-1].Line > lastLine) {
		end--
	}
	for _, t := range s.body[heading:] {
		if t.IsScore() {
			claims = []claim{{Statement: scan.Statement{Kind: scan.ScoreStated, Score: t.Value}}}
		}
	}
	t, hasTag := s.tags.find("Result")
	claims = append(claims, claim{Statement: scan.StatedIn(strings.ReplaceAll(t.value, "=", "draw"), names), atEnd: true})
	// In a game that gives its result, even as unknown, a comment may be left from moves that were taken back.
	skipsRemarks := hasTag || scan.Has(s.body[heading:], scan.Result)
	add := func(tokens []scan.Token, atEnd bool) {
		for _, line := range scan.Lines(tokens) {
			said := slices.DeleteFunc(slices.Clone(line), func(t scan.Token) bool { return skipsRemarks && t.IsRemark() })
			claims = append(claims, claim{scan.StatedIn(scan.Written(said), names), true, atEnd, line[0].Line})
		}
	}
	add(s.body[end:], true)
	add(s.body[:heading], heading == len(s.body))
	return claims
}

// names maps each word of the players' names to that player's colour. A word that is in both names maps to "".
func (s *sheet) names() map[string]string {
	var players [2]string
	for _, line := range scan.Lines(s.body[:s.headingLength()]) {
		if pair, found := scan.Pairing(scan.Written(line)); found && players[0] == "" {
			players = pair
		}
	}
	names := map[string]string{}
	for i, colour := range []string{"white", "black"} {
		t, _ := s.tags.find(colour)
		for word := range strings.FieldsFuncSeq(scan.Fold(cmp.Or(t.value, players[i])), func(r rune) bool { return !scan.IsWordRune(r) }) {
			if _, shared := names[word]; shared {
				names[word] = ""
			} else {
				names[word] = colour
			}
		}
	}
	return names
}

func (s *sheet) headingHasResult() bool {
	return slices.ContainsFunc(scan.Lines(s.body[:s.headingLength()]), scan.StatesResult)
}
