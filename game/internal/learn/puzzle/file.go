package puzzle

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// A file is gzipped, and has a row of these cells for each puzzle. Each further cell is a step: its tries, parted by commas,
// each a sign and a line.
const (
	heading = "topic\trules\taim\ttheme\trating\tfen\tlead\tsteps"
	signs   = "!~=?" // by verdict
)

// Themes lists those that a puzzle can have. None stands for a quiet move.
var Themes = []idea.Kind{
	idea.Mill, idea.Block, idea.DoubleThreat, idea.RightMan, idea.OpenMill, idea.RunningMill, idea.ShutIn, idea.Zugzwang,
	idea.FourthMan, idea.Hop, idea.None,
}

// Encode writes a file.
func Encode(puzzles []Puzzle) ([]byte, error) {
	rows := []string{heading}
	for _, p := range puzzles {
		set, aim := p.Start().Rules(), "draw"
		if p.Wins {
			aim = "win"
		}
		cells := []string{p.Topic, set.String(), aim, p.Theme.String(), fmt.Sprint(p.Rating), record.FormatFEN(p.Lead.At(0)), FormatLine(set.Board(), MovesOf(p.Lead))}
		for _, step := range p.Steps() {
			var tries []string
			for _, t := range step {
				tries = append(tries, signs[t.Verdict:][:1]+FormatLine(set.Board(), t.Line))
			}
			cells = append(cells, strings.Join(tries, ","))
		}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // the level is valid
	_, err := io.WriteString(w, strings.Join(rows, "\n")+"\n")
	err = errors.Join(err, w.Close())
	return file.Bytes(), err
}

// Decode reads a file.
func Decode(file []byte) (puzzles []Puzzle, err error) {
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	sets := map[string]*rules.Set{}
	for i, row := range strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")[1:] {
		p, err := decodeRow(strings.Split(row, "\t"), sets)
		if err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func decodeRow(cells []string, sets map[string]*rules.Set) (p Puzzle, err error) {
	const fixed = 7
	if len(cells) < fixed {
		return p, errors.New("cells are missing")
	}
	theme := slices.IndexFunc(Themes, func(k idea.Kind) bool { return k.String() == cells[3] })
	if theme < 0 {
		return p, fmt.Errorf("there is no theme %q", cells[3])
	}
	if sets[cells[1]] == nil {
		sets[cells[1]], err = rules.Parse(cells[1])
		if err != nil {
			return p, err
		}
	}
	p = Puzzle{Topic: cells[0], Wins: cells[2] == "win", Theme: Themes[theme], texts: cells[fixed:]}
	var failures [2]error
	p.Rating, failures[0] = strconv.Atoi(cells[4])
	p.Lead, failures[1] = ParseLead(sets[cells[1]], cells[5], cells[6])
	if err := errors.Join(failures[:]...); err != nil {
		return p, err
	}
	p.ID = p.id()
	return p, nil
}

// Steps returns one for each of the player's moves.
func (p Puzzle) Steps() []Step {
	steps := p.steps
	for _, text := range p.texts {
		var step Step
		for try := range strings.SplitSeq(text, ",") {
			line, err := ParseLine(p.Start().Rules().Board(), try[1:])
			if err != nil { // the files are built in, and a test reads them whole
				panic("puzzle: " + err.Error())
			}
			step = append(step, Try{Verdict: Verdict(strings.IndexByte(signs, try[0])), Line: line})
		}
		steps = append(steps, step)
	}
	return steps
}

// Unpacked returns the puzzle with its steps read, for one that is to be looked at often.
func (p Puzzle) Unpacked() Puzzle {
	p.steps, p.texts = p.Steps(), nil
	return p
}

// LeadTo returns a game's position after some moves, with as many before it as decide the bans and any repetition.
func LeadTo(game *rules.Game, moves int) *rules.Game {
	first := max(moves-2, 0)
	if game.Position().Rules().Reform() == rules.ReformOtherLine { // which remembers a mill for ever
		first = 0
	}
	if phase := stretch(game, max(moves-game.At(moves).Quiet(), 0), moves); solve.Repeated(phase) != nil {
		first = min(first, moves-phase.Len())
	}
	return stretch(game, first, moves)
}

// stretch returns the part of a game between two numbers of moves.
func stretch(game *rules.Game, from, to int) *rules.Game {
	part := rules.NewGame(game.At(from))
	for i := from; i < to; i++ {
		_ = part.PlayOn(game.Move(i)) // it has been played before
	}
	return part
}

// ParseLead plays some moves from a FEN.
func ParseLead(set *rules.Set, fen, moves string) (*rules.Game, error) {
	start, err := record.ParseFEN(set, fen)
	if err != nil {
		return nil, err
	}
	lead := rules.NewGame(start)
	line, err := ParseLine(set.Board(), moves)
	for i := 0; i < len(line) && err == nil; i++ {
		err = lead.PlayOn(line[i])
	}
	return lead, err
}

// MovesOf returns those of a game.
func MovesOf(game *rules.Game) []rules.Move {
	moves := make([]rules.Move, game.Len())
	for i := range moves {
		moves[i] = game.Move(i)
	}
	return moves
}

// FormatLine writes moves with spaces between them.
func FormatLine(board *rules.Board, line []rules.Move) string {
	words := make([]string, len(line))
	for i, m := range line {
		words[i] = record.FormatMove(board, m)
	}
	return strings.Join(words, " ")
}

// ParseLine reads what [FormatLine] writes. It does not check that the moves are legal.
func ParseLine(board *rules.Board, text string) (line []rules.Move, err error) {
	for word := range strings.FieldsSeq(text) {
		m, err := record.ParseMove(board, word)
		if err != nil {
			return nil, err
		}
		line = append(line, m)
	}
	return line, nil
}
