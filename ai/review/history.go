package review

import "merels/game/rules"

// history gives each position of a game with as much of its past as decides its value.
type history struct {
	game *rules.Game
	// unlimited has the positions under the same rules with no quiet limit, if the game was played without our draws.
	unlimited []rules.Position
}

// newHistory leaves repetition and the quiet limits out of a game that has gone on past such a draw. Another program's
// record may do so, and its players could not count on the draw.
func newHistory(game *rules.Game) (h history, err error) {
	h.game = game
	ignoresDraws := game.Outcome().Reason == rules.Adjudication
	for replay := rules.NewGame(game.At(0)); replay.Len() < game.Len() && !ignoresDraws; {
		ignoresDraws = replay.Play(game.Move(replay.Len())) != nil
	}
	if ignoresDraws {
		h.unlimited, err = withoutQuietLimit(game)
	}
	return h, err
}

// at returns a game that ends after so many moves. It has no resignation or other declared end.
func (h history) at(moves int) *rules.Game {
	if h.unlimited != nil {
		return rules.NewGame(h.unlimited[moves])
	}
	first := max(moves-h.game.At(moves).Quiet(), 0) // No position before the last take or placement can come again.
	recent := rules.NewGame(h.game.At(first))
	for i := first; i < moves; i++ {
		_ = recent.PlayOn(h.game.Move(i)) // it has been played before
	}
	return recent
}

// after returns a game with one more move, which must be legal.
func after(game *rules.Game, m rules.Move) *rules.Game {
	next := game.Clone()
	_ = next.PlayOn(m)
	return next
}

// withoutQuietLimit returns a game's positions under the same rules with no quiet limit.
func withoutQuietLimit(game *rules.Game) ([]rules.Position, error) {
	start := game.At(0)
	set, err := start.Rules().With("quiet=0,quiet-three=0")
	if err != nil {
		return nil, err
	}
	p, err := set.Position(rules.Setup{
		Men:  [2]rules.Points{start.Men(rules.First), start.Men(rules.Second)},
		Hand: [2]int{start.InHand(rules.First), start.InHand(rules.Second)}, Turn: start.Turn(), MoveNumber: start.MoveNumber(),
	})
	positions := []rules.Position{p}
	for i := 0; i < game.Len() && err == nil; i++ {
		positions = append(positions, positions[i].After(game.Move(i)))
	}
	return positions, err
}
