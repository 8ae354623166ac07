package record

import (
	"fmt"
	"io"
	"iter"
	"strings"
)

// Read reads every game of an imported text: PGN, moves as people write them, positions or links. It returns an
// [*Error] for anything that is wrong with the text.
func Read(r io.Reader) ([]*Record, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(r, maxFileBytes+1)); err != nil {
		return nil, err
	}
	var records []*Record
	for record, err := range Games(text.String()) {
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// Games is like [Read], but yields one game at a time, for a file that may have too many games to hold in memory. An
// error ends the sequence. The sequence can be iterated more than once.
func Games(data string) iter.Seq2[*Record, error] {
	games := chooseReader(data)
	return func(yield func(*Record, error) bool) {
		count := 0
		for r, err := range games {
			count++
			if count > maxGames {
				err = tooManyGames()
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(r, nil) {
				return
			}
		}
	}
}

// ReadSaved reads a file of one game that Merels has written. No limits apply, because a game that was saved must open.
// A file that is not strict PGN, such as one that a player has edited, is read as an imported text.
func ReadSaved(data string) (*Record, error) {
	p := parser{rest: Text(data), line: 1}
	if g, _ := p.nextGame(); g != nil && strings.TrimSpace(p.rest) == "" { // if this fails, Read gives the error below
		if r, err := g.read(); err == nil && !r.hasWarning(GuessedRules) {
			return r, nil
		}
	}
	records, err := Read(strings.NewReader(data))
	if err != nil {
		return nil, err
	}
	if len(records) > 1 {
		return nil, fmt.Errorf("it holds %d games", len(records))
	}
	return records[0], nil
}

// games is a sequence of records. It ends at its first error.
type games = iter.Seq2[*Record, *Error]

func refusal(err *Error) games {
	return func(yield func(*Record, *Error) bool) { yield(nil, err) }
}

// chooseReader gives a text to the strict reader if all of it is PGN, and otherwise to the loose one.
func chooseReader(data string) games {
	if len(data) > maxFileBytes {
		return refusal(fault(PastLimit, 0, "", "it is larger than the limit of %d MB", maxFileBytes>>20))
	}
	text := Text(data)
	switch err := checkPGN(text); {
	case err == nil:
		return pgnGames(text)
	case err.Fault == PastLimit:
		return refusal(err)
	}
	body, isMail, err := decodeMail(text)
	switch {
	case err != nil:
		return refusal(err)
	case isMail:
		return withWarning(messageGames(body), fault(FromMail, 0, "", "only the text of the mail and of its attachments is read"))
	}
	return messageGames(text)
}

// checkPGN checks a text's syntax, which takes far less time than replaying its games.
func checkPGN(text string) *Error {
	p := parser{rest: text, line: 1, limited: true}
	for count := 0; count <= maxGames; count++ {
		switch g, err := p.nextGame(); {
		case err != nil:
			return err
		case g == nil && count == 0:
			return noGame()
		case g == nil:
			return nil
		}
	}
	return tooManyGames()
}

// pgnGames reads a text that has passed checkPGN.
func pgnGames(text string) games {
	return func(yield func(*Record, *Error) bool) {
		for p := (parser{rest: text, line: 1}); ; {
			g, _ := p.nextGame()
			if g == nil || !yield(readImportedPGN(g)) {
				return
			}
		}
	}
}

// readImportedPGN replays a game strictly, and falls back on the loose reader if that fails. For example, the game's
// numbers may count plies, or its last step may owe a take.
func readImportedPGN(g *pgnGame) (*Record, *Error) {
	r, err := g.read()
	if err != nil || r.hasWarning(GuessedRules) {
		if only, failure := onlyGame(looseGames(g.source, g.line)); only != nil || failure != nil && err != nil {
			return only, failure
		}
	}
	if err != nil {
		return nil, err
	}
	return r, r.checkLimits(g.line)
}

// onlyGame returns the single game of a sequence, or nil if the sequence has several games.
func onlyGame(all games) (only *Record, failure *Error) {
	for r, err := range all {
		if err != nil || only != nil {
			return nil, err
		}
		only = r
	}
	return only, nil
}

// withWarning adds a warning about a whole text to its first game.
func withWarning(all games, warning *Error) games {
	return func(yield func(*Record, *Error) bool) {
		first := true
		for r, err := range all {
			if first && err == nil {
				r = r.Clone()
				r.warn(warning)
			}
			first = false
			if !yield(r, err) {
				return
			}
		}
	}
}
