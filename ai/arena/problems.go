package arena

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"merels/game/record"
	"merels/game/rules"
)

const maxProblemBytes = 32 << 20

// ReadProblems reads a test suite as CSV. It needs the column good, and the column moves or fen or both. The column kind
// is optional. Tabs, semicolons or commas separate the columns, and any text above the header row is ignored.
func ReadProblems(set *rules.Set, r io.Reader) ([]Problem, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxProblemBytes+1))
	if err != nil {
		return nil, err
	} else if len(data) > maxProblemBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxProblemBytes>>20)
	}
	text := record.Text(string(data))
	for _, comma := range "\t;," {
		rows := csv.NewReader(strings.NewReader(text))
		rows.Comma = comma
		rows.FieldsPerRecord = -1
		rows.LazyQuotes = true
		if names := findNames(rows); names != nil {
			return readRows(set, rows, names)
		}
	}
	return nil, errors.New("no row names the columns good, and moves or fen")
}

func findNames(rows *csv.Reader) []string {
	for names, err := rows.Read(); err == nil; names, err = rows.Read() {
		for i := range names {
			names[i] = strings.ToLower(strings.TrimSpace(names[i]))
		}
		if slices.Contains(names, "good") && (slices.Contains(names, "moves") || slices.Contains(names, "fen")) {
			return names
		}
	}
	return nil
}

func readRows(set *rules.Set, rows *csv.Reader, names []string) (problems []Problem, err error) {
	for {
		row, err := rows.Read()
		switch {
		case errors.Is(err, io.EOF) && problems == nil:
			return nil, errors.New("there is no position in it")
		case errors.Is(err, io.EOF):
			return problems, nil
		case err != nil:
			return nil, err
		case strings.TrimSpace(strings.Join(row, "")) == "":
			continue
		}
		cells := map[string]string{}
		for i, cell := range row[:min(len(row), len(names))] {
			cells[names[i]] = strings.TrimSpace(cell)
		}
		problem, err := parseProblem(set, cells)
		if err != nil {
			line, _ := rows.FieldPos(0)
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		problems = append(problems, problem)
	}
}

func parseProblem(set *rules.Set, cells map[string]string) (Problem, error) {
	problem := Problem{Kind: strings.ToLower(cells["kind"]), Game: rules.NewGame(set.Start())}
	if err := eachMove(set, cells["moves"], problem.Game.Play); err != nil {
		return problem, err
	}
	if fen := cells["fen"]; fen != "" {
		p, err := record.ParseFEN(set, fen)
		switch {
		case err != nil:
			return problem, err
		case problem.Game.Len() == 0:
			problem.Game = rules.NewGame(p)
		case p.Key() != problem.Game.Position().Key():
			return problem, errors.New("the moves do not lead to the FEN")
		}
	}
	err := eachMove(set, cells["good"], func(m rules.Move) error {
		problem.Good = append(problem.Good, m)
		return problem.Game.Clone().Play(m)
	})
	if problem.Good == nil {
		return problem, cmp.Or(err, errors.New("it has no good move"))
	}
	return problem, err
}

func eachMove(set *rules.Set, text string, use func(rules.Move) error) error {
	for word := range strings.FieldsSeq(text) {
		m, err := record.ParseMove(set.Board(), word)
		if err == nil {
			err = use(m)
		}
		if err != nil {
			return fmt.Errorf("%.40q: %w", word, err)
		}
	}
	return nil
}
