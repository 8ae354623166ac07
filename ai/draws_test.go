package ai

import (
	"math/rand/v2"
	"testing"

	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

func TestValuesAndScoresPromiseNoWinThatTheQuietLimitDraws(t *testing.T) {
	f := &fixture{t: t, Engine: New(1), set: rules.Standard(), rng: rand.New(rand.NewPCG(2, 2))}
	f.tablebase = builtIn(t, rules.Standard())
	for range 3 {
		won := f.randomWin(3, 3, 7)
		_, turns, err := f.tablebase.Nearest(t.Context(), won)
		f.check(err)
		for quiet, wins := range map[int]bool{100 - turns: true, 101 - turns: false} {
			p, err := f.set.Position(rules.Setup{Men: [2]rules.Points{won.Men(rules.First), won.Men(rules.Second)}, Turn: won.Turn(), Quiet: quiet})
			f.check(err)
			perfect, err := f.Think(t.Context(), Request{Game: rules.NewGame(p), Level: Perfect, Seed: 1, Nodes: 200})
			f.check(err)
			analysis, err := f.Think(t.Context(), Request{Game: rules.NewGame(p), Lines: 3, Seed: 1, Depth: 2})
			f.check(err)
			if (perfect.Values[perfect.Line[0]] == solve.Win) != wins || (perfect.Score > 0) != wins || (analysis.Score > 0) != wins {
				t.Errorf("a win in %d at %s gives %d and %+v", turns, record.FormatFEN(p), perfect.Score, analysis)
			}
		}
	}
}
