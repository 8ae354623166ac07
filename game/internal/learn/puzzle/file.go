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
	"merels/game/record"
	"merels/game/rules"
)

// A puzzle file is a gzipped table of tab-separated values, with a row for each puzzle and the columns of this heading.
// Each step has a cell of its own, which lists the step's tries with commas between them. A try is a sign and a line.
const (
	heading = "topic\trules\taim\ttheme\trating\tfen\tlead\tsteps"
	signs   = "!~=?" // indexed by Verdict
)

// Themes lists the themes that a puzzle can have. [idea.None] stands for a quiet move.
var Themes = []idea.Kind{
	idea.Mill, idea.Block, idea.DoubleThreat, idea.RightMan, idea.OpenMill, idea.RunningMill, idea.ShutIn, idea.Zugzwang,
	idea.FourthMan, idea.Hop, idea.None,
}

// ParseTheme returns the member of [Themes] that has a name.
func ParseTheme(name string) (theme idea.Kind, found bool) {
	if i := slices.IndexFunc(Themes, func(k idea.Kind) bool { return k.String() == name }); i >= 0 {
		return Themes[i], true
	}
	return idea.None, false
}

// Encode returns the bytes of a puzzle file.
func Encode(puzzles []Puzzle) ([]byte, error) {
	rows := []string{heading}
	for _, p := range puzzles {
		set, aim := p.Start().Rules(), "draw"
		if p.Wins {
			aim = "win"
		}
		cells := []string{p.Topic, set.String(), aim, p.Theme.String(), fmt.Sprint(p.Rating), record.FormatFEN(p.Lead.At(0)), FormatLine(set.Board(), p.Lead.Moves(0, p.Lead.Len()))}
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
	w, _ := gzip.NewWriterLevel(&file, gzip.BestCompression) // The level is valid.
	_, err := io.WriteString(w, strings.Join(rows, "\n")+"\n")
	err = errors.Join(err, w.Close())
	return file.Bytes(), err
}

// Decode reads a puzzle file.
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
	theme, found := ParseTheme(cells[3])
	if !found {
		return p, fmt.Errorf("there is no theme %q", cells[3])
	}
	if sets[cells[1]] == nil {
		sets[cells[1]], err = rules.Parse(cells[1])
		if err != nil {
			return p, err
		}
	}
	p = Puzzle{Topic: cells[0], Wins: cells[2] == "win", Theme: theme, texts: cells[fixed:]}
	var failures [2]error
	p.Rating, failures[0] = strconv.Atoi(cells[4])
	p.Lead, failures[1] = ParseLead(sets[cells[1]], cells[5], cells[6])
	if err := errors.Join(failures[:]...); err != nil {
		return p, err
	}
	p.ID = p.id()
	return p, nil
}

// Steps returns a step for each of the player's moves.
func (p Puzzle) Steps() []Step {
	steps := p.steps
	for _, text := range p.texts {
		var step Step
		for try := range strings.SplitSeq(text, ",") {
			line, err := ParseLine(p.Start().Rules().Board(), try[1:])
			if err != nil { // The files are built in, and a test reads every step.
				panic("puzzle: " + err.Error())
			}
			step = append(step, Try{Verdict: Verdict(strings.IndexByte(signs, try[0])), Line: line})
		}
		steps = append(steps, step)
	}
	return steps
}

// Unpacked returns the puzzle with its steps parsed, so that later calls of [Puzzle.Steps] are quick.
func (p Puzzle) Unpacked() Puzzle {
	p.steps, p.texts = p.Steps(), nil
	return p
}
