package uci

import (
	"context"
	"strings"

	"merels/ai/review"
	"merels/game/record"
	"merels/game/rules"
)

// review analyses every position of the game, from the last to the first. It chooses no move.
func (s *server) review(ctx context.Context, nodes uint64, share review.Share) {
	if share.Index >= max(share.Of, 1) {
		s.out.printf("info string share counts from 0, and must be less than shares")
		return
	}
	options := review.Options{Tables: s.settings.tablebaseDir, Nodes: nodes, Share: share}
	err := review.Judge(ctx, s.position.game, options, func(v review.Verdict) {
		if v.Only {
			s.out.printf("info only %d", v.Moves)
		}
		s.out.printf("info review %d %.4f %s", v.Moves, v.Expectation, s.judgedLine(v.Exact, v.Best))
	})
	s.reportFailure(ctx, err)
}

// choices analyses every move of the position, and prints the best move first. It chooses no move.
func (s *server) choices(ctx context.Context, nodes uint64, risks bool) {
	game := s.position.game
	analyser := review.NewAnalyser(ctx, game.Position().Rules(), review.Options{Tables: s.settings.tablebaseDir, Nodes: nodes, Risks: risks})
	defer analyser.Close()
	choices, err := analyser.Choices(ctx, game)
	for i := 0; i < len(choices) && err == nil; i++ {
		c := choices[i]
		s.out.printf("info choice %d %.4f %.4f %s", c.Within, c.Risk, c.Expectation, s.judgedLine(c.Exact, c.Line))
	}
	s.reportFailure(ctx, err)
}

func (s *server) judgedLine(exact bool, line []rules.Move) string {
	words := []string{"estimate"}
	if exact {
		words[0] = "exact"
	}
	for _, m := range line {
		words = append(words, record.FormatMove(s.position.game.Position().Rules().Board(), m))
	}
	return strings.Join(words, " ")
}

func (s *server) reportFailure(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		s.out.printf("info string %s", strings.ReplaceAll(err.Error(), "\n", " "))
	}
}
