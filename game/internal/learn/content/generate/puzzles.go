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

// fewestMoves keeps a puzzle from being a guess.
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
	h := harvest{source: s, wanted: c.Count, upTo: c.UpTo, counts: map[string]int{}, seen: map[uint64]bool{}}
	if c.Keep != "" {
		h.keep(c.Keep)
	}
	games := 0
	for ; h.counts["all"] < c.Count && s.err == nil; games++ {
		h.search(s.game())
	}
	for i, p := range h.found {
		h.found[i].Rating = s.rate(p)
	}
	if s.err != nil {
		return s.err
	}
	slices.SortStableFunc(h.found, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.Rating, b.Rating) })
	fmt.Fprintf(os.Stderr, "%d puzzles from %d games: %v\n", len(h.found), games, h.counts)
	return c.write(content.PuzzleFile(c.Rules), h.found)
}

// harvest gathers puzzles, and holds each kind to a share, so that the common ones leave room for the rare.
type harvest struct {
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

func (h *harvest) hasRoom(all []quota) bool {
	return !slices.ContainsFunc(all, func(q quota) bool { return 100*h.counts[q.name] >= q.percent*h.wanted })
}

// search takes at most a win and a draw from a game, so that no puzzle is part of another.
func (h *harvest) search(game *rules.Game) {
	const mostQuiet = 10
	taken := map[solve.Value]bool{}
	// A win is best taken from its beginning, and a draw from anywhere.
	for moves := range game.Len() {
		p := game.At(moves)
		if h.upTo > 0 && (p.InHand(p.Turn()) > 0 || max(p.Left(rules.First), p.Left(rules.Second)) > h.upTo) {
			continue
		}
		if value := h.value(p); value == solve.Loss || taken[value] || p.Quiet() > mostQuiet || h.seen[ai.Class(p)] || value == solve.Draw && h.rng.IntN(3) > 0 {
			continue
		}
		t := h.turn(p)
		if len(t.moves) < fewestMoves || 3*len(t.good) > len(t.moves) || !oneStep(t.good) {
			continue
		}
		if found, ok := h.try(puzzle.LeadTo(game, moves), t); ok {
			for _, q := range quotas(found.Wins, found.Moves(), found.Theme) {
				h.counts[q.name]++
			}
			h.add(found)
			taken[t.value] = true
		}
	}
}

func (h *harvest) add(p puzzle.Puzzle) {
	h.found, h.seen[ai.Class(p.Start())] = append(h.found, p), true
}

func (h *harvest) try(lead *rules.Game, t turn) (found puzzle.Puzzle, ok bool) {
	const plainWithin, mostDrawSteps = 11, 3 // plies, and moves
	var d draft
	if t.value == solve.Win {
		d = h.draftWin(lead)
		plan := idea.Plan(t.Position, d.line)
		if plan.Kind == idea.None || len(plan.Line) > 2*d.steps+5 || !h.hasRoom(quotas(true, d.steps, plan.Kind)) {
			return found, false
		}
	} else {
		own := idea.Of(t.Position, t.good[:1]).Kind
		if !h.hasRoom(quotas(false, mostSteps, own)) || !takes(t.good[0]) && !threatened(t, forcedWithin+1) {
			return found, false
		}
		d = h.draftDraw(lead, 1+h.rng.IntN(mostDrawSteps))
		if !h.hasRoom(quotas(false, d.steps, own)) {
			return found, false
		}
	}
	found = h.finish(d, true)
	return found, found.Theme != idea.None && (found.Wins || explained(found, plainWithin) >= 0.6) && h.hasRoom(quotas(found.Wins, found.Moves(), found.Theme))
}

// keep makes puzzles of some positions, whatever their kind.
func (h *harvest) keep(path string) {
	table, err := os.ReadFile(path)
	h.check(err)
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		lead, err := puzzle.ParseLead(h.set, strings.Split(row, "\t")[3], "")
		h.check(err)
		switch {
		case h.err != nil:
			return
		case h.value(lead.Position()) == solve.Win:
			h.add(h.finish(h.draftWin(lead), true))
		default:
			h.add(h.finish(h.draftDraw(lead, 1), true))
		}
	}
}
