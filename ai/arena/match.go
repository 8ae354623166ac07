// Package arena plays engines against each other, with package rules as the referee, and grades them on positions
// whose good moves are known.
package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"merels/game/record"
	"merels/game/rules"
)

// Match is a series of pairs of games. Both games of a pair start from the same random opening, and the players change
// sides.
type Match struct {
	Players [2]Player
	Rules   *rules.Set
	Pairs   int
	// Opening is the number of random turns that a pair starts with.
	Opening int
	Seed    uint64
	// AtOnce is the number of pairs that are played at the same time. 0 means 1.
	AtOnce int
	// Patience is how far an engine may overrun its time before it counts as hung. 0 is five seconds.
	Patience time.Duration
	// Finished, if it is not nil, is called with each finished pair, never concurrently. If it returns false, the match
	// ends.
	Finished func(pair [2]*record.Record, soFar Score) bool
}

const defaultGrace = 5 * time.Second

// Play plays the match, and returns the first player's score. After an error, the score covers the pairs that were
// finished.
func (m Match) Play(ctx context.Context) (Score, error) {
	var (
		mu    sync.Mutex
		score Score
		begun int
		ended bool
	)
	next := func() (pair int, more bool) {
		mu.Lock()
		defer mu.Unlock()
		begun++
		return begun, begun <= m.Pairs && !ended
	}
	workers, ctx := errgroup.WithContext(ctx)
	for range max(min(m.AtOnce, m.Pairs), 1) {
		workers.Go(func() error {
			grace := cmp.Or(m.Patience, defaultGrace)
			instances := [2]instance{m.Players[0].start(grace), m.Players[1].start(grace)}
			defer instances[0].close()
			defer instances[1].close()
			for pair, more := next(); more; pair, more = next() {
				games, faults, err := m.playPair(ctx, instances, pair)
				if err != nil {
					return err
				}
				mu.Lock()
				if !ended {
					score.add(games)
					score.Faults += faults
					ended = m.Finished != nil && !m.Finished(games, score)
				}
				mu.Unlock()
			}
			return nil
		})
	}
	err := workers.Wait()
	return score, err
}

// playPair plays both games of a pair. The match's first player moves first in the first game.
func (m Match) playPair(ctx context.Context, instances [2]instance, pair int) (games [2]*record.Record, faults int, err error) {
	rng := rand.New(rand.NewPCG(m.Seed, uint64(pair)))
	opening, err := m.opening(rng)
	if err != nil {
		return games, 0, err
	}
	for first := range games {
		players := [2]Player{m.Players[first], m.Players[1-first]}
		r := record.New(opening.Clone())
		r.SetTag("Round", fmt.Sprintf("%d.%d", pair, first+1))
		r.SetTag("White", players[rules.First].name)
		r.SetTag("Black", players[rules.Second].name)
		clocks := [2]time.Duration{players[0].clock, players[1].clock}
		forfeiter, err := referee(ctx, r.Game, [2]instance{instances[first], instances[1-first]}, clocks, rng)
		switch {
		case ctx.Err() != nil:
			return games, 0, ctx.Err()
		case errors.Is(err, errSetup):
			return games, 0, fmt.Errorf("%s: %w", players[forfeiter], err)
		case err != nil:
			if !errors.Is(err, errFlag) {
				faults++
			}
			r.Game.Resign(forfeiter)
			r.SetTag("Termination", fmt.Sprintf("%s forfeits: %v", players[forfeiter], err))
		}
		games[first] = r
	}
	return games, faults, nil
}

func (m Match) opening(rng *rand.Rand) (*rules.Game, error) {
	const attempts = 1000
	for range attempts {
		game := rules.NewGame(m.Rules.Start())
		for game.Len() < m.Opening && !game.Outcome().Over() {
			if err := game.Play(randomMove(game.Position(), rng)); err != nil {
				return nil, err
			}
		}
		if !game.Outcome().Over() {
			return game, nil
		}
	}
	return nil, errors.New("random play does not last for an opening of " + strconv.Itoa(m.Opening) + " turns")
}

// referee plays a game to its end. If a player fails, it returns that player's side and the failure.
func referee(ctx context.Context, game *rules.Game, sides [2]instance, clocks [2]time.Duration, rng *rand.Rand) (rules.Side, error) {
	for side, c := range sides {
		if err := c.newGame(ctx, game.Position().Rules(), rng.Uint64()); err != nil {
			return rules.Side(side), err
		}
	}
	for !game.Outcome().Over() && ctx.Err() == nil {
		side := game.Position().Turn()
		m, err := sides[side].move(ctx, game, &clocks)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			return side, err
		}
	}
	return 0, nil
}
