package layout

import (
	"iter"
	"sync"

	"merels/game/rules"
)

// Bans lays out a sector in which a player may be banned from closing the mill that their last move opened.
// It has three parts:
//
//   - the [Shape], with no ban;
//   - a row for each open mill that the opponent's men of each class can have, in which the gap is not a free point;
//   - for each row of those two parts, a block of columns for each open mill of the mover's that fits on its
//     free points. The block ranks the mover's other men among the points that are left.
type Bans struct {
	Shape             Shape
	Movers, Opponents *OpenMills
	// These widths are indexed by [Row.Part]: Plain for the columns with no ban on the mover, and Block for each block.
	Plain, Block    [2]Width
	FirstRows       []uint32 // by class, the number of the class's first row with a ban
	BlockStarts     []uint32 // by row
	PlainSize, Size int      // the number of indexes in the first two parts, and in all three
}

// Row describes the positions in which the opponent has the same men and the same ban.
type Row struct {
	Blocks         BanSet
	Opponent, Free uint32
	Plain, Banned  uint32 // the index of the first column with no ban on the mover, and the index of the first block
	Ban            Ban
}

// Part returns 0 for a row in which the opponent has no ban, and otherwise 1.
func (r *Row) Part() int {
	if r.Ban == NoBan {
		return 0
	}
	return 1
}

// BansOf returns a sector's layout, or nil if it has no bans.
func (g *Game) BansOf(s Sector) *Bans {
	if !g.hasBans(s) {
		return nil
	}
	bans, known := g.bans.Load(s)
	if !known {
		bans, _ = g.bans.LoadOrStore(s, sync.OnceValue(func() *Bans { return g.newBans(s) }))
	}
	return bans.(func() *Bans)()
}

func (g *Game) hasBans(s Sector) bool { return g.Set.Reform() != rules.ReformFree && g.Slides(s) }

// OpenMillsOf returns the open mills that the mover can have in a sector.
func (g *Game) OpenMillsOf(s Sector) *OpenMills {
	if g.Flies(s) {
		return g.flying()
	}
	return g.sliding()
}

// bareBans returns a layout that has its widths, but no rows yet.
func (g *Game) bareBans(s Sector) *Bans {
	b := &Bans{Shape: g.ShapeOf(s), Movers: g.OpenMillsOf(s), Opponents: g.OpenMillsOf(s.Flipped())}
	for part := range b.Plain {
		free := g.Points - s.Opponents - part
		b.Plain[part], b.Block[part] = widthOf(free, s.Movers), widthOf(free-b.Movers.Fixed-1, s.Movers-b.Movers.Fixed)
	}
	return b
}

func (g *Game) newBans(s Sector) *Bans {
	b := g.bareBans(s)
	addRow := func(part int, free uint32) {
		b.BlockStarts = append(b.BlockStarts, uint32(b.Size))
		b.PlainSize += b.Plain[part].Stride()
		b.Size += b.Movers.Among(free, free).Count() * b.Block[part].Stride()
	}
	least := b.Shape.Classes().Least
	for _, men := range least {
		addRow(0, g.All^men)
	}
	for _, men := range least {
		b.FirstRows = append(b.FirstRows, uint32(len(b.BlockStarts)))
		for ban := range b.Opponents.Among(men, ^men).All() {
			addRow(1, g.All^men^b.Opponents.All[ban].Gap)
		}
	}
	for row := range b.BlockStarts {
		b.BlockStarts[row] += uint32(b.PlainSize)
	}
	b.Size += b.PlainSize
	return b
}

// OpponentBans yields NoBan, and then each ban that the men of a class can have.
func (b *Bans) OpponentBans(class int) iter.Seq[Ban] {
	return func(yield func(Ban) bool) {
		if men := b.Shape.Opponent(class); yield(NoBan) {
			b.Opponents.Among(men, ^men).All()(yield)
		}
	}
}

// RowOf returns the row for a class and a ban on the opponent, which may be NoBan.
func (b *Bans) RowOf(class int, ban Ban) Row {
	men, number := b.Shape.Opponent(class), class
	row := Row{Opponent: men, Free: b.Shape.All ^ men, Plain: uint32(class * b.Plain[0].Stride()), Ban: ban}
	if ban != NoBan {
		number = int(b.FirstRows[class]) + b.Opponents.Among(men, ^men).Below(ban)
		row.Free ^= b.Opponents.All[ban].Gap
		row.Plain = uint32(b.Shape.Size() + (number-b.Shape.Rows())*b.Plain[1].Stride())
	}
	row.Blocks, row.Banned = b.Movers.Among(row.Free, row.Free), b.BlockStarts[number]
	return row
}

// Run is the part of a row in which the mover has one particular ban, or no ban.
type Run struct {
	Start int
	Width
	Fixed, Free uint32 // the men that every column has, and the points on which the other men can stand
	Men         int    // the number of those other men
}

// RunOf returns the run of a row for a ban on the mover, which may be NoBan.
func (b *Bans) RunOf(row *Row, ban Ban) Run {
	if ban == NoBan {
		return Run{int(row.Plain), b.Plain[row.Part()], 0, row.Free, b.Shape.Movers}
	}
	mill, width := b.Movers.All[ban], b.Block[row.Part()]
	start := int(row.Banned) + row.Blocks.Below(ban)*width.Stride()
	return Run{start, width, mill.Men, row.Free &^ (mill.Men | mill.Gap), b.Shape.Movers - b.Movers.Fixed}
}

// Index returns the number of the position in which the mover has these men.
func (r Run) Index(men uint32) int { return r.Start + column(men, r.Free, r.Men) }

// index returns the number of a position. Each side's banned step is given as the set of its two points.
func (b *Bans) index(mover, opponent, moverStep, opponentStep uint32) int {
	class, by := b.Shape.classOf(opponent)
	turn := b.Shape.Symmetries[by]
	mover = turn.Apply(mover)
	row := b.RowOf(class, b.Opponents.Find(turn.Apply(opponent), turn.Apply(opponentStep)))
	return b.RunOf(&row, b.Movers.Find(mover, turn.Apply(moverStep))).Index(mover)
}
