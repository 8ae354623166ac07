package record

import (
	"errors"
	"io"
	"iter"
	"strings"

	"merels/game/record/internal/scan"
)

// Limits, far above real use, that keep a wrong file from filling the memory.
const (
	maxFileBytes = 32 << 20
	maxGames     = 100_000
	maxItems     = 50_000 // moves and remarks in one game
	maxTags      = 200
)

var errNoGame = errors.New("there is no game in it, in any form that Merels knows: write the moves as 1. d6 d2 2. b6")

// Read reads every game of a text: PGN, moves as people write them, positions or links. What is wrong with the text
// comes as an [*Error].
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

// Games is [Read] for the bytes of a file that may have too many games to hold at once. An error ends the sequence,
// which can be gone through again.
func Games(data string) iter.Seq2[*Record, error] {
	text, err := "", error(fault(PastLimit, 0, "", "it is larger than the limit of %d MB", maxFileBytes>>20))
	if len(data) <= maxFileBytes {
		text, err = decode(data)
	}
	return func(yield func(*Record, error) bool) {
		failure := err
		if links := findLinks(text); links != nil {
			failure = readLinks(links, yield)
		} else if failure == nil {
			failure = readGames(text, yield)
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

func readGames(text string, yield func(*Record, error) bool) error {
	s := splitter{text: scan.NewPhraser(text, 1)}
	for games := 0; ; games++ {
		d, err := s.nextDraft()
		switch {
		case err != nil:
			return err
		case d == nil && games == 0:
			return &Error{Fault: NoGame, Cause: errNoGame}
		case d == nil:
			return nil
		case games == maxGames:
			return fault(PastLimit, s.text.Line(), "", "a file is limited to %d games", maxGames)
		}
		record, err := d.finish()
		if err != nil {
			return err
		}
		if !yield(record, nil) {
			return nil
		}
	}
}
