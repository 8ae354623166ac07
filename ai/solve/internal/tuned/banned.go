package tuned

import (
	"math/bits"

	"merels/ai/solve/internal/layout"
)

// bannedSector is the [rowSolver] under reform=wait.
//
// A closer is a step that closes a mill. A set of the mover's men appears in several positions of a row: once with no
// ban, and once for each closer that can be banned. These positions differ only in the banned step, so they share one
// count of their other moves, and each closer has a bit that says whether it loses.
type bannedSector struct {
	*sectorState
	takes *bannedTakes
	// lostClosers has the bit of each closer, under the position in which that closer is banned. Bit 0 is the index
	// Bans.PlainSize.
	lostClosers []uint64
	mills       *millLookup // the mover's open mills
}

type banScratch struct {
	// base holds the results that have arrived for a class's row with no ban, and own holds the results for one of its
	// rows with a ban. shared holds the part of base that also applies to that second row.
	base, own, shared banned
	closers           banned // with their results
	settling
}

// banned lists sets of men, with results in their top bytes, and the ban on each set.
type banned struct {
	men  []uint32
	bans []layout.Ban
}

func (b *banned) reset() { b.men, b.bans = b.men[:0], b.bans[:0] }

func (b *banned) add(men uint32, ban layout.Ban) {
	b.men, b.bans = append(b.men, men), append(b.bans, ban)
}

// label gives a ban, and that ban's fixed men, to the sets that have been added since the last call.
func (b *banned) label(ban layout.Ban, fixed uint32) {
	for i := len(b.bans); i < len(b.men); i++ {
		b.men[i] |= fixed
		b.bans = append(b.bans, ban)
	}
}

func (s *Solver) newBannedSector(state *sectorState, sector layout.Sector, children map[layout.Sector]*table) *bannedSector {
	d := &bannedSector{sectorState: state, takes: s.newBannedTakes(sector.Flipped(), children), mills: state.next.bans.movers}
	d.lostClosers = reserve(&s.lostClosers[d.own], (d.bans.Size-d.bans.PlainSize)/64, s.largest/64)
	clear(d.lostClosers)
	return d
}

func (d *bannedSector) seed(w *worker, class int) {
	d.takes.scatter(w, class, &w.scatterBuffers[d.own])
}

func (d *bannedSector) start(w *worker, class int) {
	for ban := range d.bans.OpponentBans(class) {
		r := d.inRow(w, class, ban)
		r.count()
		r.publish(0)
	}
}

func (d *bannedSector) advance(w *worker, class, wave int) (decided bool) {
	for ban := range d.bans.OpponentBans(class) {
		r := d.inRow(w, class, ban)
		if ban == layout.NoBan {
			d.drain(&w.base, &r.row)
			r.undo(&w.base, 0)
		} else {
			d.drain(&w.own, &r.row)
			r.undo(&w.own, 0)
			// A man that has moved into the gap has ended the opponent's ban.
			gap := d.bans.Opponents.All[ban].Gap
			w.base.holding(gap, &w.shared)
			r.undo(&w.shared, gap)
		}
		decided = r.publish(wave) || decided
	}
	return decided
}

// holding copies the sets that have a man on a point.
func (b *banned) holding(point uint32, into *banned) {
	men, bans, count := sized(into.men, len(b.men)), sized(into.bans, len(b.men)), 0
	for i, set := range b.men {
		men[count], bans[count] = set, b.bans[i]
		count += int(-(set & point) >> 31)
	}
	into.men, into.bans = men[:count], bans[:count]
}

// drain takes the results out of a row.
func (d *bannedSector) drain(into *banned, row *layout.Row) {
	into.reset()
	into.men = d.current.drain(into.men, d.bans.RunOf(row, layout.NoBan))
	into.label(layout.NoBan, 0)
	groups := d.bans.Block[row.Part()].Groups
	first := int(row.Banned) / 64
	limit := first + row.Blocks.Count()*groups
	marked, _ := d.current.nextMarked(first, limit)
	for rest := row.Blocks[0]; marked < limit; rest &= rest - 1 {
		first += groups
		if marked < first {
			ban := layout.Ban(bits.TrailingZeros64(rest))
			run := d.bans.RunOf(row, ban)
			into.men = d.current.drain(into.men, run)
			into.label(ban, run.Fixed)
			marked, _ = d.current.nextMarked(first, limit)
		}
	}
}
