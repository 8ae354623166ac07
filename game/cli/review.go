//go:build !js

package cli

import (
	"errors"
	"fmt"
	"strings"

	"merels/ai/review"
	"merels/game/internal/commentary"
	"merels/game/internal/locale"
	"merels/game/internal/store"
	"merels/game/record"
)

type reviewCommand struct {
	File     string `arg:"" help:"A file of games, or - for standard input."`
	Tables   string `help:"The folder of the tables, in place of the one in the data folder." type:"existingdir" placeholder:"DIR"`
	Language string `help:"That of the comments." enum:"en,de" default:"en"`
}

func (reviewCommand) Help() string {
	return "It is exact where the game has been solved, and otherwise says that it is an estimate.\n\n" +
		`Example: echo "d6 d2 b6 f4 f6xd2" | merels review -`
}

func (c reviewCommand) Run(env *Environment, all *commands) error {
	records, err := env.readGames(c.File)
	if err != nil {
		return err
	}
	options, words := review.Options{Tables: c.Tables}, locale.New(c.Language)
	if dir, err := store.NewFolder(all.Data).Tables(); err == nil && c.Tables == "" {
		options.Tables = dir
	}
	ctx, stop := untilInterrupted()
	defer stop()
	bar, done := progress{env: env}, 0
	defer bar.end()
	for _, r := range records {
		bar.steps += r.Game.Len() + 1
	}
	for i, r := range records {
		verdicts := make([]review.Verdict, r.Game.Len()+1)
		err := review.Judge(ctx, r.Game, options, func(v review.Verdict) {
			verdicts[v.Moves], done = v, done+1
			bar.set(done, fmt.Sprint("game ", i+1))
		})
		if ctx.Err() != nil {
			return errors.New("stopped")
		} else if err != nil {
			return err
		}
		if err := env.println(strings.Repeat("\n", min(i, 1)) + strings.TrimSpace(annotated(r, verdicts, words))); err != nil {
			return err
		}
	}
	return nil
}

func annotated(r *record.Record, verdicts []review.Verdict, words *locale.Words) string {
	root := r.Tree()
	commentary.Annotate(words, root, r.Game, verdicts)
	r.SetTree(root)
	return r.String()
}
