package uciclient

import (
	"errors"
	"slices"
	"strconv"

	"merels/ai/review"
	"merels/ai/solve"
	"merels/game/internal/play"
	"merels/game/record"
	"merels/game/rules"
)

// search is a question whose "bestmove" has not come yet.
type search struct {
	answer play.Answer
	board  *rules.Board
	made   string // the part of the turn that has been played
	lines  bool   // they are wanted as they come
}

// read takes in an "info" line, and returns the early answer that it gives, if any.
func (s *search) read(words []string) (early play.Answer, err error) {
	switch words[1] {
	case "slow":
		s.answer.Slow = true
	case "values":
		early.Values = s.readValues(words[2:])
	case "review":
		early.Verdict, err = s.readVerdict(words[2:])
	case "depth":
		// The move is taken from here, where it is whole: "bestmove" gives only its next step.
		var line play.Line
		line, err = s.readLine(words)
		if err == nil && line.Rank == 0 {
			s.answer.Move, s.answer.Score = line.Moves[0], line.Score
		}
		if s.lines {
			early.Line = &line
		}
	}
	early.ID, early.Early = s.answer.ID, err == nil && (early.Values != nil || early.Verdict != nil || early.Line != nil)
	return early, err
}

var errGarbled = errors.New("the engine's report is garbled")

func (s *search) readLine(words []string) (line play.Line, err error) {
	number := func(name string) int {
		if at := slices.Index(words, name); at >= 0 && at+1 < len(words) {
			n, failure := strconv.Atoi(words[at+1])
			err = errors.Join(err, failure)
			return n
		}
		return 0
	}
	line = play.Line{Rank: max(number("multipv")-1, 0), Score: number("cp"), End: number("mate"), Depth: number("depth")}
	if line.End != 0 {
		const forced = 10000
		line.Score = forced * min(max(line.End, -1), 1)
	}
	var moves []string
	if s.made != "" {
		moves = []string{s.made}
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
	line.Moves, err = s.readMoves(moves)
	return line, err
}

func (s *search) readMoves(words []string) (moves []rules.Move, err error) {
	moves = make([]rules.Move, len(words))
	for i := 0; i < len(words) && err == nil; i++ {
		moves[i], err = record.ParseMove(s.board, words[i])
	}
	return moves, err
}

func (s *search) readVerdict(words []string) (*review.Verdict, error) {
	if len(words) < 3 {
		return nil, errGarbled
	}
	v := &review.Verdict{Exact: words[2] == "exact"}
	var failures [3]error
	v.Moves, failures[0] = strconv.Atoi(words[0])
	v.Fortune, failures[1] = strconv.ParseFloat(words[1], 64)
	v.Best, failures[2] = s.readMoves(words[3:])
	return v, errors.Join(failures[:]...)
}

func (s *search) readValues(words []string) map[rules.Move]solve.Value {
	values := map[rules.Move]solve.Value{}
	for i := 1; i < len(words); i += 2 {
		m, err := record.ParseMove(s.board, words[i-1])
		for value := solve.Loss; value <= solve.Win && err == nil; value++ {
			if value.String() == words[i] {
				values[m] = value
			}
		}
	}
	return values
}
