package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"merels/ai"
	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/rules"
)

type puzzlesCommand struct {
	flags `embed:""`

	Rules string `help:"A preset." default:"standard"`
	Count int    `help:"How many to look for." default:"420"`
	Keep  string `help:"A table of puzzles to make as well, with a FEN in its fourth column." type:"existingfile"`
	UpTo  int    `help:"Use only the moving phase with up to so many men a side, as merels solve --up-to leaves it." placeholder:"MEN"`
}

// fewestMoves is the least number of legal moves in a puzzle, so that it cannot be solved by guessing.
const fewestMoves = 4

func (c puzzlesCommand) Run() error {
	set, err := rules.Parse(c.Rules)
	if err != nil {
		return err
	}
	s, err := newSource(set, c.flags)
	if err != nil {
		return err
	}
	defer s.close()
	f := puzzleFinder{source: s, wanted: c.Count, upTo: c.UpTo, counts: map[string]int{}, seen: map[uint64]bool{}}
	if c.Keep != "" {
		f.keep(c.Keep)
	}
	games := 0
	for ; f.counts["all"] < c.Count && s.err == nil; games++ {
		f.search(s.game())
	}
	for i, p := range f.found {
		f.found[i].Rating = s.rate(p)
	}
	if s.err != nil {
		return s.err
	}
	slices.SortStableFunc(f.found, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	fmt.Fprintf(os.Stderr, "%d puzzles from %d games: %v\n", len(f.found), games, f.counts)
	return c.write(content.PuzzleFile(c.Rules), f.found)
}

// puzzleFinder gathers puzzles. It limits each kind to a share of the total, so that the common kinds leave room for the
// rare kinds.
type puzzleFinder struct {
	*source
	wanted int
	upTo   int
	found  []puzzle.Puzzle
	counts map[string]int
	seen   map[uint64]bool
}

type quota struct {
	name    string
	percent int
}

func quotas(wins bool, steps int, theme idea.Kind) []quota {
	length := quota{fmt.Sprint(steps, " moves"), [mostSteps + 1]int{1: 32, 34, 28, 100, 100}[steps]}
	if !wins {
		return []quota{{"all", 100}, length, {"draw", 28}, {"draw: " + theme.String(), 8}}
	}
	return []quota{{"all", 100}, length, {"win: " + theme.String(), 17}}
}

func (f *puzzleFinder) hasRoom(all []quota) bool {
	return !slices.ContainsFunc(all, func(q quota) bool { return 100*f.counts[q.name] >= q.percent*f.wanted })
}

// search takes at most one win and one draw from a game, so that no puzzle is part of another.
func (f *puzzleFinder) search(game *rules.Game) {
	const mostQuiet = 10
	taken := map[solve.Value]bool{}
	// A win is best taken from the position where it first arises. A draw can be taken from anywhere.
	for moves := range game.Len() {
		p := game.At(moves)
		if f.upTo > 0 && (p.InHand(p.Turn()) > 0 || max(p.Left(rules.First), p.Left(rules.Second)) > f.upTo) {
			continue
		}
		if value := f.value(p); value == solve.Loss || taken[value] || p.Quiet() > mostQuiet || f.seen[ai.Class(p)] || value == solve.Draw && f.rng.IntN(3) > 0 {
			continue
		}
		t := f.turn(p)
		if len(t.moves) < fewestMoves || 3*len(t.good) > len(t.moves) || !oneStep(t.good) {
			continue
		}
		if found, ok := f.try(puzzle.LeadTo(game, moves), t); ok {
			for _, q := range quotas(found.Wins, found.Moves(), found.Theme) {
				f.counts[q.name]++
			}
			f.add(found)
			taken[t.value] = true
		}
	}
}

func (f *puzzleFinder) add(p puzzle.Puzzle) {
	f.found, f.seen[ai.Class(p.Start())] = append(f.found, p), true
}

func (f *puzzleFinder) try(lead *rules.Game, t turn) (found puzzle.Puzzle, ok bool) {
	const plainWithin, mostDrawSteps = 11, 3 // in plies, and in moves
	var d draft
	if t.value == solve.Win {
		d = f.draftWin(lead)
		plan := idea.Plan(t.Position, d.line)
		if plan.Kind == idea.None || len(plan.Line) > 2*d.steps+5 || !f.hasRoom(quotas(true, d.steps, plan.Kind)) {
			return found, false
		}
	} else {
		own := idea.Of(t.Position, t.good[:1]).Kind
		if !f.hasRoom(quotas(false, mostSteps, own)) || !takes(t.good[0]) && !threatened(t, forcedWithin+1) {
			return found, false
		}
		d = f.draftDraw(lead, 1+f.rng.IntN(mostDrawSteps))
		if !f.hasRoom(quotas(false, d.steps, own)) {
			return found, false
		}
	}
	found = f.finish(d, true)
	return found, found.Theme != idea.None && (found.Wins || explained(found, plainWithin) >= 0.6) && f.hasRoom(quotas(found.Wins, found.Moves(), found.Theme))
}

// keep makes a puzzle of each position in a file, whatever its kind.
func (f *puzzleFinder) keep(path string) {
	table, err := os.ReadFile(path)
	f.check(err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		lead, err := puzzle.ParseLead(f.set, strings.Split(row, "\t")[3], "")
		f.check(err)
		switch {
		case f.err != nil:
			return
		case f.value(lead.Position()) == solve.Win:
			f.add(f.finish(f.draftWin(lead), true))
		default:
			f.add(f.finish(f.draftDraw(lead, 1), true))
		}
	}
}
