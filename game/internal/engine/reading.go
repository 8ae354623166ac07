package engine

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// reading gathers what the engine says in one search.
type reading struct {
	answer Answer
	board  *rules.Board
	made   string // the part of the turn that has been played
	lines  bool   // they are wanted as they come
	only   bool   // is said of the next verdict
}

// read takes in an "info" line, and returns the early answer that it gives, if any.
func (r *reading) read(words []string) (early Answer, err error) {
	switch words[1] {
	case "inexact":
		r.answer.Inexact = true
	case "string": // free text, which explains an "inexact" before it, and is otherwise a complaint
		if !r.answer.Inexact {
			err = errors.New(strings.Join(words[2:], " "))
		}
	case "slow":
		r.answer.Slow = true
	case "values":
		early.Values = r.readValues(words[2:])
	case "only":
		r.only = true
	case "review":
		early.Verdict, err = r.readVerdict(words[2:])
	case "choice":
		err = r.readChoice(words[2:])
	case "depth":
		// The move is taken from here, where it is whole: "bestmove" gives only its next step.
		var line Line
		line, err = r.readLine(words)
		if err == nil && line.Rank == 0 {
			r.answer.Move, r.answer.Score, r.answer.Best = line.Moves[0], line.Score, line
		}
		if r.lines {
			early.Line = &line
		}
	}
	early.Early = err == nil && (early.Values != nil || early.Verdict != nil || early.Line != nil)
	return early, err
}

var errGarbled = errors.New("the engine's report is garbled")

func (r *reading) readLine(words []string) (line Line, err error) {
	number := func(name string) int {
		if at := slices.Index(words, name); at >= 0 && at+1 < len(words) {
			n, failure := strconv.Atoi(words[at+1])
			err = errors.Join(err, failure)
			return n
		}
		return 0
	}
	line = Line{Rank: max(number("multipv")-1, 0), Score: number("cp"), End: number("mate"), Depth: number("depth")}
	if line.End != 0 {
		const forced = 10000
		line.Score = forced * min(max(line.End, -1), 1)
	}
	var moves []string
	if r.made != "" {
		moves = []string{r.made}
	}
	at := slices.Index(words, "pv")
	if at < 0 || at+1 == len(words) || err != nil {
		return line, errors.Join(errGarbled, err)
	}
	for _, step := range words[at+1:] {
		if step[0] == 'x' && moves != nil {
			moves[len(moves)-1] += step
		} else {
			moves = append(moves, step)
		}
	}
	line.Moves, err = r.readMoves(moves)
	return line, err
}

func (r *reading) readMoves(words []string) (moves []rules.Move, err error) {
	moves = make([]rules.Move, len(words))
	for i := 0; i < len(words) && err == nil; i++ {
		moves[i], err = record.ParseMove(r.board, words[i])
	}
	return moves, err
}

func (r *reading) readVerdict(words []string) (*review.Verdict, error) {
	if len(words) < 3 {
		return nil, errGarbled
	}
	v := &review.Verdict{Exact: words[2] == "exact", Only: r.only}
	r.only = false
	var failures [3]error
	v.Moves, failures[0] = strconv.Atoi(words[0])
	v.Fortune, failures[1] = strconv.ParseFloat(words[1], 64)
	v.Best, failures[2] = r.readMoves(words[3:])
	return v, errors.Join(failures[:]...)
}

func (r *reading) readChoice(words []string) error {
	if len(words) < 5 {
		return errGarbled
	}
	c := review.Choice{Exact: words[3] == "exact"}
	var failures [4]error
	c.Within, failures[0] = strconv.Atoi(words[0])
	c.Risk, failures[1] = strconv.ParseFloat(words[1], 64)
	c.Fortune, failures[2] = strconv.ParseFloat(words[2], 64)
	c.Line, failures[3] = r.readMoves(words[4:])
	r.answer.Choices = append(r.answer.Choices, c)
	return errors.Join(failures[:]...)
}

func (r *reading) readValues(words []string) map[rules.Move]solve.Value {
	values := map[rules.Move]solve.Value{}
	for i := 1; i < len(words); i += 2 {
		m, err := record.ParseMove(r.board, words[i-1])
		for value := solve.Loss; value <= solve.Win && err == nil; value++ {
			if value.String() == words[i] {
				values[m] = value
			}
		}
	}
	return values
}
