package review

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"merels/ai/solve"
	"merels/game/record"
	"merels/game/rules"
)

// minimax values the last position of a game by the rules alone. It caches positions by the number of turns left. That
// is sound for one history: the shortest win never returns to a position, so only the positions that had already
// occurred twice can draw.
type minimax struct {
	twice map[uint64]bool
	known map[[2]uint64]solve.Value
}

// minimaxes holds a minimax for each rule set and set of repeated positions, since most positions can share one cache.
var minimaxes = map[string]minimax{}

func trueValue(game *rules.Game) solve.Value {
	if outcome := game.Outcome(); outcome.Over() && !outcome.Won() {
		return solve.Draw
	}
	p, twice, counts := game.Position(), map[uint64]bool{}, map[uint64]int{}
	for i := range game.Len() + 1 {
		key := game.At(i).Key()
		counts[key]++
		if counts[key] > 1 {
			twice[key] = true
		}
	}
	name := fmt.Sprint(p.Rules(), twice)
	if minimaxes[name].known == nil {
		minimaxes[name] = minimax{twice, map[[2]uint64]solve.Value{}}
	}
	return minimaxes[name].value(p, min(p.QuietLimit()-p.Quiet(), longestWin))
}

// longestWin is more quiet turns than any win with three men takes.
const longestWin = 16

func (m minimax) value(p rules.Position, turns int) solve.Value {
	if p.Outcome().Won() {
		return solve.Loss
	} else if turns == 0 {
		return solve.Draw
	}
	key := [2]uint64{p.Hash(), uint64(turns)}
	best, known := m.known[key]
	if known {
		return best
	}
	best = solve.Loss
	for _, move := range p.AppendMoves(nil) {
		if next := p.After(move); m.twice[next.Key()] {
			best = max(best, solve.Draw)
		} else if best < solve.Win {
			best = max(best, -m.value(next, turns-min(next.Quiet(), 1)))
		}
	}
	m.known[key] = best
	return best
}

// shuffle plays a game in which the sides like to move back and forth, and seldom take a win.
func shuffle(t *testing.T, text string, rng *rand.Rand) *rules.Game {
	set, err := rules.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	game := rules.NewGame(set.Start())
	for !game.Outcome().Over() {
		moves := game.Position().AppendMoves(nil)
		m := moves[rng.IntN(len(moves))]
		if game.Position().After(m).Outcome().Won() {
			m = moves[rng.IntN(len(moves))]
		}
		if game.Len() > 2 && rng.IntN(4) > 0 {
			last := game.Move(game.Len() - 2)
			if back := (rules.Move{From: last.To, To: last.From}); slices.Contains(moves, back) {
				m = back
			}
		}
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestVerdictsAndMarksAgreeWithTheRulesOnDraws(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
	rng, changed := rand.New(rand.NewPCG(1, 1)), map[bool]int{}
	for i := range 42 {
		text := fmt.Sprint([]string{"three", "three-diagonals"}[i%2], ",quiet=", []int{3, 6, 70}[i%3])
		game := shuffle(t, text, rng)
		verdicts, h := verdictsOf(t, game, Options{Nodes: 40}), history{game: game}
		tables, err := solve.Open(game.Position().Rules(), "")
		if err != nil {
			t.Fatal(err)
		}
		var values []solve.Value
		for moves, v := range verdicts {
			at := h.at(moves)
			values = append(values, trueValue(at))
			if !v.Exact || solve.Value(math.Round(v.Expectation)) != values[moves] || len(v.Best) > 0 && -trueValue(after(at, v.Best[0])) != values[moves] {
				t.Fatalf("after %d moves the value is %v, and the verdict %+v, in\n%s", moves, values[moves], v, record.New(game))
			}
			if unlimited, _ := tables.Probe(at.Position()); unlimited != values[moves] && !at.Outcome().Over() {
				changed[at.Position().QuietLimit() > 60]++
			}
		}
		mistakes := Mistakes(game, verdicts)
		for move := range game.Len() {
			i := slices.IndexFunc(mistakes, func(m Mistake) bool { return m.Move == move })
			if fell := -values[move+1] < values[move]; fell != (i >= 0) || fell && mistakes[i].Loses != (values[move+1] == solve.Win) {
				t.Fatalf("move %d is marked wrongly, by %+v, in\n%s", move, mistakes, record.New(game))
			}
		}
	}
	if changed[false] == 0 || changed[true] == 0 {
		t.Errorf("low limits changed %d values, and repetition %d", changed[false], changed[true])
	}
}

func TestChoicesAndRisksAgreeWithTheRulesOnDraws(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many searches")
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 12 {
		game := shuffle(t, fmt.Sprint("three-diagonals,quiet=", []int{3, 6, 70}[i%3]), rng)
		a, h := NewAnalyser(t.Context(), game.Position().Rules(), Options{Nodes: 40, Risks: true}), history{game: game}
		for moves := 4; moves < game.Len(); moves++ {
			choices, err := a.Choices(t.Context(), h.at(moves))
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range choices {
				next := after(h.at(moves), c.Line[0])
				replies, wrong := next.Position().AppendMoves(nil), 0.0
				for _, reply := range replies {
					if !next.Outcome().Over() && -trueValue(after(next, reply)) < trueValue(next) {
						wrong++
					}
				}
				if !c.Exact || c.Value() != -trueValue(next) || c.Within == 1 && c.Risk != wrong/float64(max(len(replies), 1)) {
					t.Fatalf("after %d moves it gives %+v, in\n%s", moves, c, record.New(game))
				}
			}
		}
		a.Close()
	}
}

func TestAnEstimateKnowsTheQuietLimitAndIsNeverCertain(t *testing.T) {
	// By the tablebase g4-g7 loses. As the hundredth quiet turn it draws.
	const fen = `[FEN "*OOO@***/O@@O**O*/**O@@*@@ w m s 7 0 7 0 0 0 0 0 0 0 0 %d 12"] g4-g7`
	for quiet, want := range map[int]int{0: 1, 99: 0} {
		game := read(t, fmt.Sprintf(fen, quiet))
		verdicts := verdictsOf(t, game, Options{Nodes: 20_000})
		if got := Mistakes(game, verdicts); len(got) != want || math.Abs(verdicts[1].Expectation) > surestEstimate {
			t.Errorf("at a quiet count of %d it gives %+v from %+v", quiet, got, verdicts)
		}
	}
}

func TestAGameThatWentOnPastADrawIsJudgedWithoutOurDraws(t *testing.T) {
	game := read(t, `[Rules "three-diagonals,quiet=1"] b2 a2 a1 c3 b1 b3`)
	for _, text := range []string{"b1-c1", "a2-a3"} {
		m, _ := record.ParseMove(game.Position().Rules().Board(), text)
		if err := game.PlayOn(m); err != nil {
			t.Fatal(err)
		}
	}
	if v := verdictsOf(t, game, Options{Nodes: 40})[7]; v.Expectation != 1 {
		t.Errorf("Dark wins at once, and the verdict is %+v", v)
	}
}

func TestAWinThatWasNotFollowedToItsEndIsNotCalledProven(t *testing.T) {
	for text, wantsDoubt := range map[string]bool{"six": true, "six,quiet=0": false} {
		verdicts := verdictsOf(t, read(t, `[Rules "`+text+`"] a5 c5 e5 a3 a1 c1 e1 e3`), Options{Nodes: 40})
		unproven := slices.ContainsFunc(verdicts, func(v Verdict) bool { return !v.Proven() })
		if unproven != wantsDoubt || slices.ContainsFunc(verdicts, func(v Verdict) bool { return !v.Exact }) {
			t.Errorf("%s: got %+v", text, verdicts)
		}
	}
}
