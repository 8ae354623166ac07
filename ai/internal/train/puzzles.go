package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"merels/ai"
	"merels/ai/internal/search"
	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

type puzzlesCommand struct {
	tablesFlag `embed:""`

	Each int    `help:"How many of each grade and aim." default:"60"`
	Seed uint64 `default:"1"`
	Out  string `default:"game/internal/puzzle/puzzles.tsv"`
}

type puzzle struct {
	start rules.Position
	value solve.Value
	depth int
	line  []rules.Move
}

// The depths, in turns, up to which a puzzle is easy, medium and hard.
const easyDepth, mediumDepth, hardDepth = 4, 7, 11

func (p puzzle) grade() string {
	switch {
	case p.depth <= easyDepth:
		return "easy"
	case p.depth <= mediumDepth:
		return "medium"
	}
	return "hard"
}

func (p puzzle) aim() string {
	if p.value == solve.Win {
		return "win"
	}
	return "save"
}

// puzzleMaker makes puzzles, and remembers the first failure of its tablebase.
type puzzleMaker struct {
	tablebase *solve.Tables
	engine    *ai.Engine
	searcher  *search.Searcher
	err       error
}

// Run takes at most one puzzle from each game.
func (c puzzlesCommand) Run() error {
	tablebase, err := solve.Open(rules.Standard(), c.Tables)
	if err != nil {
		return err
	}
	defer tablebase.Close()
	s := puzzleMaker{tablebase: tablebase, engine: ai.New(4), searcher: search.New(4 << 20)}
	var found []puzzle
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	counts := map[string]int{}
	seen := map[uint64]bool{}
	for len(found) < 6*c.Each && s.err == nil {
		game, err := levelFiveGame(rules.Standard(), s.engine, rng)
		if err != nil {
			return err
		}
		for _, turn := range rng.Perm(game.Len()) {
			p, ok := s.find(game.At(turn))
			kind := p.grade() + p.aim()
			if ok && counts[kind] < c.Each && !seen[p.start.Key()] {
				s.playOut(&p)
				found = append(found, p)
				counts[kind]++
				seen[p.start.Key()] = true
				break
			}
		}
	}
	slices.SortStableFunc(found, func(a, b puzzle) int { return cmp.Compare(a.depth, b.depth) })
	rows := []string{"grade\tdepth\taim\tfen\tline"}
	for _, p := range found {
		rows = append(rows, fmt.Sprint(p.grade(), "\t", p.depth, "\t", p.aim(), "\t", record.FormatFEN(p.start), "\t", formatMoves(p.line)))
	}
	if s.err != nil {
		return s.err
	}
	return os.WriteFile(c.Out, []byte(strings.Join(rows, "\n")+"\n"), 0o644)
}

// bestMoves returns a position's value, and the moves that keep it.
func (s *puzzleMaker) bestMoves(p rules.Position) (solve.Value, []rules.Move) {
	moves, value, err := s.tablebase.Best(p, p.AppendMoves(nil))
	s.err = cmp.Or(s.err, err)
	return value, moves
}

// find makes a puzzle of a position with several moves, of which the tablebase allows exactly one.
func (s *puzzleMaker) find(p rules.Position) (found puzzle, ok bool) {
	const fewestMoves, mostQuiet = 5, 10
	if len(p.AppendMoves(nil)) < fewestMoves || p.Quiet() > mostQuiet {
		return found, false
	}
	value, moves := s.bestMoves(p)
	if len(moves) != 1 {
		return found, false
	}
	found = puzzle{start: p, value: value, line: moves, depth: s.depthOf(p, moves[0])}
	return found, found.depth > 2 && found.depth <= hardDepth
}

// depthOf returns how many turns ahead a search that counts only men must look, to prefer the solution to every
// other move from then on. That is the work that a person has, who cannot weigh a position as the engine does.
func (s *puzzleMaker) depthOf(p rules.Position, solution rules.Move) int {
	material := func(p rules.Position) (int, bool) { return 100 * (p.Left(p.Turn()) - p.Left(p.Turn().Other())), false }
	task := search.Task{Game: rules.NewGame(p), Evaluate: material, FullWidth: true, Depth: hardDepth + 1, Nodes: 400_000}
	for _, m := range p.AppendMoves(nil) {
		c := search.Candidate{Move: m}
		if m == solution {
			c.Bias = -1 // a tie is not enough
		}
		task.Candidates = append(task.Candidates, c)
	}
	since := math.MaxInt
	task.Report = func(r search.Result) {
		if r.Lines[0].Moves[0] != solution {
			since = math.MaxInt
		} else {
			since = min(since, r.Depth)
		}
	}
	s.searcher.Clear()
	s.searcher.Run(context.Background(), task)
	return since
}

// playOut adds the best play after the solution, for as long as the puzzle is deep. Every move keeps the value.
func (s *puzzleMaker) playOut(p *puzzle) {
	game := rules.NewGame(p.start)
	s.err = cmp.Or(s.err, game.Play(p.line[0]))
	for s.err == nil && !game.Outcome().Over() && game.Len() < p.depth|1 {
		_, moves := s.bestMoves(game.Position())
		thought, err := s.engine.Think(context.Background(), ai.Request{Game: game, Among: moves, Nodes: 30_000, Seed: 1})
		s.err = cmp.Or(s.err, err)
		if err == nil {
			p.line = append(p.line, thought.Line[0])
			s.err = cmp.Or(s.err, game.Play(thought.Line[0]))
		}
	}
}
