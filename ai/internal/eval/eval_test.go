package eval

import (
	"errors"
	"os"
	"strings"
	"testing"

	files "merels/ai/internal/data"
	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/game/record"
	"merels/game/rules"
)

func after(t *testing.T, pgn string) rules.Position {
	t.Helper()
	records, err := record.Read(strings.NewReader(pgn))
	if err != nil {
		t.Fatal(err)
	}
	return records[0].Game.Position()
}

func TestFeaturesFollowTheRules(t *testing.T) {
	const (
		hop    = `[FEN "********/@**@****/O*O*@O*@ w m s 3 0 4 0 0 0 0 0 0 0 0 0 1"]`
		corner = `[FEN "********/***@*@*@/@**O*O*O w m s 3 0 4 0 0 0 0 0 0 0 0 0 1"]`
		opened = `[FEN "@*@*@*@*/*****O**/OO*****O w m s 4 0 4 0 0 0 0 0 0 0 0 0 1"] d7-d6 d3-e3`
	)
	for _, c := range []struct {
		pgn     string
		feature Feature
		want    int8
	}{
		{`[Rules "andronicus"]` + hop, Hop, 1},
		{`[Rules "wetton"]` + hop, Hop, 0},
		{`[Rules "andronicus,hop=on"]` + corner, Hop, 1},
		{`[Rules "andronicus"]` + corner, Hop, 0},
		{`[Rules "navy"]` + opened, Threat, 1},
		{`[Rules "navy-1"]` + opened, Threat, 0},
		{`d6 a1 b6 g1`, Threat, 1},
		{`[Rules "lasker"] d6 a1 d6-d7 g1`, InHand, 9},
	} {
		var counts Counts
		p := after(t, c.pgn)
		NewCounter(p.Rules()).Count(&p, &counts)
		if counts[0][c.feature] != c.want {
			t.Errorf("%s: %s is %d, want %d", c.pgn, c.feature, counts[0][c.feature], c.want)
		}
	}
}

func TestTheWeightsAreReadAsTheyAreWritten(t *testing.T) {
	var text strings.Builder
	if err := WriteWeights(&text, tuned()); err != nil || text.String() != weightsFile {
		t.Errorf("got %v and\n%s", err, text.String())
	}
	for i, name := range Families {
		if set, err := rules.Parse(name); err != nil || family(set) != i {
			t.Errorf("%s is not in its own family: %v", name, err)
		}
	}
}

// These positions come from a separate solver, and are hard: each sector gives as many of its rarest value
// as of its commonest, so a guess by the numbers of men is right for about 40%.
func TestTheNetworkKnowsMostValuesWithNoSearch(t *testing.T) {
	data, err := os.ReadFile("../../solve/testdata/values.tsv")
	if err != nil {
		t.Fatal(err)
	}
	name := func(score int) string {
		return [...]string{"loss", "draw", "win"}[1+min(max(score/man, -1), 1)]
	}
	networks, badNetwork := network.Read(files.Open("standard.gz"))
	endgames, badTables := exact.Open(rules.Standard(), files.Open("standard.zip"))
	if err := errors.Join(badNetwork, badTables); err != nil {
		t.Fatal(err)
	}
	alone, withEndgames := Network(networks, 0), NetworkWithEndgames(networks, 0, endgames)
	var all, right, small int
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		fen, value, _ := strings.Cut(line, "\t")
		p := after(t, `[FEN "`+fen+`"]`)
		if p.Outcome().Over() {
			continue
		}
		score, _ := alone(p)
		all++
		if name(score) == value {
			right++
		}
		if p.Left(rules.First)+p.Left(rules.Second) <= 9 && p.InHand(p.Turn()) == 0 {
			small++
			if score, isExact := withEndgames(p); name(score) != value || isExact != (value == "draw") {
				t.Errorf("%s is a %s, but scores %d", fen, value, score)
			}
		}
	}
	t.Logf("%d of %d", right, all)
	if right < all*2/3 || small < 50 {
		t.Errorf("%d of %d are right, and %d were small endgames", right, all, small)
	}
}
