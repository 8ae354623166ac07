package layout

import (
	"iter"

	"merels/ai/solve/internal/kernel"
	"merels/game/rules"
)

// Positions yields the possible positions for one class of the opponent's men, each with its index. The first player is
// to move in all of them.
func (g *Game) Positions(s Sector, class int) iter.Seq2[int, rules.Position] {
	return func(yield func(int, rules.Position) bool) {
		shape, bans := g.ShapeOf(s), g.BansOf(s)
		each := func(run Run, opponent uint32, own, theirs Ban) bool {
			for i := range run.Columns {
				p, possible := g.Position(s, run.Fixed|kernel.Deposit(g.Subsets[run.Men]()[i], run.Free), opponent)
				if possible && !yield(run.Start+i, g.WithBans(p, own, theirs)) {
					return false
				}
			}
			return true
		}
		if bans == nil {
			each(shape.Run(class), shape.Opponent(class), NoBan, NoBan)
			return
		}
		more := true
		for theirs := range bans.OpponentBans(class) {
			row := bans.RowOf(class, theirs)
			more = more && each(bans.RunOf(&row, NoBan), row.Opponent, NoBan, theirs)
			for own := range row.Blocks.All() {
				more = more && each(bans.RunOf(&row, own), row.Opponent, own, theirs)
			}
		}
	}
}

// WithBans returns p with the ban own on the first player, who is to move, and the ban theirs on the second player.
func (g *Game) WithBans(p rules.Position, own, theirs Ban) rules.Position {
	s := SectorOf(p)
	for side, ban := range [...]Ban{own, theirs} {
		if ban != NoBan {
			mill := g.OpenMillsOf(s).All[ban]
			opener := rules.Points(mill.Opener(uint32(p.Men(rules.Side(side)))))
			p, _ = p.WithBarred(rules.Side(side), rules.Move{From: opener.First(), To: rules.Points(mill.Gap).First()})
		}
		s = s.Flipped()
	}
	return p
}
