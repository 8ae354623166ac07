//go:build !js

package endgame

import (
	"testing"
	"time"

	"merels/game/internal/learn/content"
	"merels/game/internal/testkit/testengine"
	"merels/game/record"
)

func TestFollowingTheRealEnginesHintsReachesTheAim(t *testing.T) {
	all, err := content.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	defender, endgames := testengine.Blocking(t.Context()), All
	if testing.Short() {
		endgames = All[1:2]
	}
	for _, e := range endgames {
		t.Run(e.Name, func(t *testing.T) {
			p, now := Start(e, all.Topics[e.Name][0].Start(), defender, 1), time.Unix(1e9, 0)
			for p.Stage == Thinking {
				p.AskHint()
				p.Update(now)
				if p.Hint.Line == nil {
					t.Fatalf("there is no hint: %v", p.Failure())
				}
				if err := p.Try(p.Hint.Line[0], now); err != nil {
					t.Fatal(err)
				}
				now = now.Add(time.Minute)
				p.Update(now)
			}
			if p.Stage != Succeeded || e.Wins && !p.Game().Outcome().Won() {
				t.Errorf("it ends at stage %d, after\n%s", p.Stage, record.New(p.Game()))
			}
		})
	}
}
