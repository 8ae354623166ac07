//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"merels/ai/arena"
	"merels/game/record"
)

const playerHelp = "A player is a level from 1 to 9, best, novice, chance, or a program that speaks UCI. After commas come " +
	"time=100ms, clock=10s+100ms, nodes=N, depth=N, stop (to time it by stop), own-rules (not to tell it the rules), arg=WORD, name=TEXT, " +
	"and UCI options as NAME=VALUE.\n\n"

type matchCommand struct {
	rulesFlag `embed:""`

	First   string    `arg:"" help:"The player whose score is given."`
	Second  string    `arg:"" help:"The opponent."`
	Games   uint32    `help:"How many games: an even number, because each opening is played from both sides." default:"100" placeholder:"N"`
	Opening uint16    `help:"The number of random turns that the games start with." default:"4" placeholder:"TURNS"`
	Seed    uint64    `help:"Chooses the openings, and seeds our own players." default:"1" placeholder:"N"`
	AtOnce  uint8     `help:"Play so many games at the same time." default:"1" placeholder:"N"`
	SPRT    []float64 `name:"sprt" help:"Stop as soon as the first player's lead is shown to be nearer one of two figures, in Elo." placeholder:"LOW,HIGH"`
	PGN     string    `name:"pgn" help:"Add the games to this file." placeholder:"FILE"`
}

func (matchCommand) Help() string {
	return playerHelp + "Example: merels match best,time=100ms 8 --games 20 --pgn games.pgn"
}

func (c matchCommand) plan() (m arena.Match, err error) {
	m = arena.Match{Pairs: int(c.Games / 2), Opening: int(c.Opening), Seed: c.Seed, AtOnce: int(c.AtOnce)}
	if c.Games == 0 || c.Games%2 != 0 {
		return m, fmt.Errorf("--games is an even number from 2, not %d", c.Games)
	}
	if c.SPRT != nil && (len(c.SPRT) != 2 || !(c.SPRT[0] < c.SPRT[1])) {
		return m, errors.New("--sprt takes two figures, the lower first, as in 0,20")
	}
	var failures [3]error
	m.Rules, failures[0] = c.parse()
	m.Players[0], failures[1] = arena.ParsePlayer(c.First)
	m.Players[1], failures[2] = arena.ParsePlayer(c.Second)
	return m, errors.Join(failures[:]...)
}

func (c matchCommand) Run(env *Environment) (err error) {
	m, err := c.plan()
	if err != nil {
		return err
	}
	games := io.Discard
	if c.PGN != "" {
		file, failure := os.OpenFile(c.PGN, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		games = file
	}
	bar := progress{env: env, steps: int(c.Games)}
	verdict := 0
	var writeErr error
	m.Finished = func(pair [2]*record.Record, soFar arena.Score) bool {
		for _, r := range pair {
			if forfeit := r.Tag("Termination"); forfeit != "" {
				bar.end()
				env.warn("game %s: %s", r.Tag("Round"), forfeit)
			}
		}
		_, writeErr = fmt.Fprintf(games, "%s\n\n%s\n\n", strings.TrimSpace(pair[0].String()), strings.TrimSpace(pair[1].String()))
		bar.set(soFar.Games(), fmt.Sprintf("+%d =%d -%d", soFar.Wins, soFar.Draws, soFar.Losses))
		if c.SPRT != nil {
			verdict = soFar.Test(c.SPRT[0], c.SPRT[1])
		}
		return writeErr == nil && verdict == 0
	}
	ctx, stop := UntilInterrupted()
	defer stop()
	score, err := m.Play(ctx)
	bar.end()
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("stopped after %d games", score.Games())
	}
	if score.Games() == 0 {
		return err
	}
	if score.Faults > 0 {
		err = errors.Join(err, fmt.Errorf("in %d of the %d games an engine died, hung or moved illegally", score.Faults, score.Games()))
	}
	return errors.Join(err, writeErr, env.println(c.summary(m, score, verdict)))
}

func (c matchCommand) summary(m arena.Match, score arena.Score, verdict int) string {
	text := fmt.Sprintf("%s against %s: %s", m.Players[0], m.Players[1], score)
	for i, count := range score.Forfeits {
		if count > 0 {
			text += fmt.Sprintf("\n%s forfeited %d", m.Players[i], count)
		}
	}
	if c.SPRT != nil && verdict == 0 {
		text += "\nsequential test: undecided"
	} else if c.SPRT != nil {
		text += fmt.Sprintf("\nsequential test: %+g Elo accepted", c.SPRT[(verdict+1)/2])
	}
	return text
}
