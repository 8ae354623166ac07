package uci

import (
	"context"
	"strings"

	"merels/ai/review"
	"merels/game/record"
)

// review analyses every position of the game, the last first. It has no move to give.
func (s *server) review(ctx context.Context, nodes uint64) {
	board := s.position.game.Position().Rules().Board()
	err := review.Judge(ctx, s.position.game, review.Options{Tables: s.settings.tablebaseDir, Nodes: nodes}, func(v review.Verdict) {
		words := []string{"estimate"}
		if v.Exact {
			words[0] = "exact"
		}
		for _, m := range v.Best {
			words = append(words, record.FormatMove(board, m))
		}
		s.out.printf("info review %d %.4f %s", v.Moves, v.Fortune, strings.Join(words, " "))
	})
	if err != nil && ctx.Err() == nil {
		s.out.printf("info string %s", strings.ReplaceAll(err.Error(), "\n", " "))
	}
}
