package solve_test

import (
	"slices"
	"sync"
	"testing"

	"merels/ai/solve"
	"merels/game/rules"
)

func TestProgressRisesToTheWholeAndNothingIsThenMissing(t *testing.T) {
	set, err := rules.Parse("four")
	if err != nil {
		t.Fatal(err)
	}
	var lock sync.Mutex
	shares, dir := []float64{0}, t.TempDir()
	before, _ := solve.Estimate(set, dir)
	err = solve.Solve(t.Context(), set, dir, solve.Options{Progress: func(done float64) {
		lock.Lock()
		defer lock.Unlock()
		shares = append(shares, done)
	}})
	after, _ := solve.Estimate(set, dir)
	if err != nil || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("the shares are %v: %v", shares, err)
	}
	if before.Bytes == 0 || before.Missing != before.Bytes || after.Missing != 0 || after.Bytes != before.Bytes {
		t.Errorf("the cost has gone from %+v to %+v", before, after)
	}
}
