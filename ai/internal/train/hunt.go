package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"merels/ai"
	"merels/ai/internal/exact"
	"merels/ai/internal/traps"
	"merels/ai/solve"
	"merels/game/rules"
)

type huntCommand struct {
	tablesFlag `embed:""`
	rulesFlag  `embed:""`

	Games int    `help:"How many games level 8 plays against the perfect level." default:"500"`
	Seed  uint64 `default:"1"`
}

const (
	// glanceNodes is a search so small that it errs in most of the positions in which level 8 could err with another seed.
	glanceNodes = 2000
	// huntedQuiet ends a game that has gone quiet, because traps are sprung early or not at all.
	huntedQuiet = 16
)

// hunter plays level 8 against the perfect level, and adds to a file each position that the engine misjudges.
type hunter struct {
	tablebase       *solve.Tables
	engine, perfect *ai.Engine
	book            traps.Book
	file            *os.File

	added, blunders int
}

// Run prints how often level 8 has given its value away in a position that the file did not have.
func (c huntCommand) Run() (err error) {
	game, err := c.game()
	if err != nil {
		return err
	}
	set, name := game.Rules(), filepath.Join(filepath.FromSlash(traps.Folder), game.Preset+".tsv")
	h := &hunter{engine: ai.New(1), perfect: ai.New(1)}
	h.perfect.UseTables(c.Tables)
	defer h.perfect.Close()
	h.tablebase, err = solve.Open(set, c.Tables)
	if err != nil {
		return err
	}
	defer h.tablebase.Close()
	h.file, err = os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.file.Close()) }()
	text, err := os.ReadFile(name)
	if err == nil {
		h.book, err = traps.Read(set, string(text))
	}
	rng := rand.New(rand.NewPCG(c.Seed, 0))
	for i := 0; i < c.Games && err == nil; i++ {
		err = h.play(set, rules.Side(i%2), rng.Uint64())
	}
	fmt.Printf("level 8 gave its value away %d times in %d games; %d positions were added\n", h.blunders, c.Games, h.added)
	return err
}

func (h *hunter) play(set *rules.Set, hunted rules.Side, seed uint64) error {
	game := rules.NewGame(set.Start())
	for !game.Outcome().Over() && game.Position().Quiet() < huntedQuiet && !exact.IsEndgame(game.Position()) {
		var result ai.Result
		var err error
		if game.Position().Turn() == hunted {
			result, err = h.huntedMove(game, seed)
		} else {
			result, err = h.perfect.Think(context.Background(), ai.Request{Game: game, Level: ai.Perfect, Seed: seed})
		}
		if err == nil {
			err = errors.Join(result.Inexact, game.Play(result.Line[0]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// huntedMove returns level 8's move, as it will be once any misjudgement of the position is in the file.
func (h *hunter) huntedMove(game *rules.Game, seed uint64) (ai.Result, error) {
	p := game.Position()
	sound, _, err := h.tablebase.Best(p, p.AppendMoves(nil))
	if err != nil {
		return ai.Result{}, err
	}
	think := func(nodes uint64, among []rules.Move) (ai.Result, error) {
		return h.engine.Think(context.Background(), ai.Request{Game: game, Level: ai.Hardest, Seed: seed, Nodes: nodes, Among: among})
	}
	if _, known := h.book.Sound(p, sound); known {
		return think(0, sound)
	}
	glance, failure := think(glanceNodes, nil)
	result, err := think(0, nil)
	if err := errors.Join(failure, err); err != nil {
		return result, err
	}
	blunder := !slices.Contains(sound, result.Line[0])
	if blunder || !slices.Contains(sound, glance.Line[0]) {
		h.book.Add(p, sound)
		h.added++
		_, err = h.file.WriteString(traps.FormatRow(game, sound))
	}
	if blunder && err == nil {
		h.blunders++
		fmt.Printf("ply %d: %s", game.Len(), traps.FormatRow(game, sound))
		return think(0, sound)
	}
	return result, err
}
