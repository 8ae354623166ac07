package solve

import (
	"math/bits"
	"sync"
)

// News is what a move leads to, for the player who made it. It is filed under the position just after the
// move and before any take, in the mover's own layout.
const (
	moveWins = 1 << iota
	moveLoses
	takeWins
	takeLoses

	newsShift = 24 // above a set of men
)

// A cell is a word with the news of 16 columns, in four lanes of 16 bits.
const (
	cellColumns = 16
	groupCells  = 64 / cellColumns
	lanes       = 1 | 1<<16 | 1<<32 | 1<<48
)

func inLanes(news uint32) uint64 { return uint64(news) * (1 | 1<<15 | 1<<30 | 1<<45) & lanes }

// cellBits is indexed by column<<4 | news.
var cellBits = func() (table [256]uint64) {
	for i := range table {
		table[i] = inLanes(uint32(i&15)) << (i >> 4)
	}
	return table
}()

// A value is found in the opponent's layout, whose rows are this one's columns. Writing it straight over would
// miss the cache and the TLB each time, so news is sorted into bins, one for each block of the mailbox.
const (
	blockShift = 21
	binSize    = 1 << 13
	binStride  = binSize + 16 // so that the bins' ends do not share a set of the cache
)

// mailbox holds news for every position of a shape.
type mailbox struct {
	shape
	cells  []uint64
	marks  []uint64 // a bit for each group that has news; nil if all will be read
	blocks []sync.Mutex
}

// newMailbox takes cells that are all zero.
func newMailbox(s shape, cells []uint64) *mailbox {
	return &mailbox{s, cells[:s.size()/cellColumns], make([]uint64, s.size()/64/64+1), make([]sync.Mutex, s.size()>>blockShift+1)}
}

func (m *mailbox) row(row int) []uint64 {
	return m.cells[row*m.groups*groupCells:][:m.groups*groupCells]
}

// nextRun returns the next groups with news, from a group up to a limit, or an empty run.
func (m *mailbox) nextRun(from, limit int) (start, end int) {
	for from < limit && m.marks[from/64]>>(from%64) == 0 {
		from = from/64*64 + 64
	}
	if from >= limit {
		return limit, limit
	}
	start = from + bits.TrailingZeros64(m.marks[from/64]>>(from%64))
	end = start + bits.TrailingZeros64(^(m.marks[start/64] >> (start % 64)))
	return min(start, limit), min(end, limit)
}

// courier carries one worker's news to a mailbox.
type courier struct {
	box     *mailbox
	route   route
	fixes   []uint16
	bins    []uint32 // index within the block<<4 | news
	filled  []uint32
	indexes [1024]uint32
}

func (c *courier) serve(box *mailbox) {
	c.box, c.bins, c.filled = box, sized(c.bins, len(box.blocks)*binStride), sized(c.filled, len(box.blocks))
	clear(c.filled)
	c.fixes = box.classes().fixes
	c.route = route{
		all: box.all, stride: uint32(box.groups * 64), classOf: box.classes().of, least: box.classes().least,
		waiters: rankers()[box.waiters], movers: rankers()[box.movers],
	}
}

// send files news of positions that share the men who have just moved. Each entry is the other men, and the news.
func (c *courier) send(mover uint32, entries []uint32) {
	for s := 0; s < len(c.box.symmetries) && len(entries) > 0; s++ {
		c.route.images[s] = c.box.symmetries[s].of(mover)
	}
	for len(entries) > 0 {
		batch := entries[:min(len(entries), len(c.indexes))]
		kernel.locate(c.indexes[:], batch, &c.route)
		c.sort(batch)
		entries = entries[len(batch):]
	}
}

func (c *courier) sort(batch []uint32) {
	bins, filled, indexes := c.bins, c.filled, c.indexes[:len(batch)]
	var twinned [len(c.indexes)]uint16
	twins := 0
	for i, entry := range batch {
		index := indexes[i]
		twinned[twins%len(twinned)] = uint16(i)
		twins += int(index / symmetricRow)
		// This is post, by hand, because it is too long to be inlined.
		block := index &^ symmetricRow >> blockShift
		count := filled[block]
		bins[block*binStride+count] = index%(1<<blockShift)<<4 | entry>>newsShift
		filled[block] = count + 1
		if count+1 == binSize {
			c.deliver(block)
		}
	}
	for _, i := range twinned[:twins] {
		c.sendTwins(batch[i])
	}
}

// sendTwins covers the other columns that a symmetric row has for the same position.
func (c *courier) sendTwins(entry uint32) {
	box := c.box
	class := c.route.classOf[c.route.waiters.rank(entry)]
	row, mover := class>>rowShift, c.route.images[class&symmetryMask]
	twins, count := c.indexes[:symmetryMask], 0
	for fixes := c.fixes[row]; fixes != 0; fixes &= fixes - 1 {
		twins[count] = box.symmetries[bits.TrailingZeros16(fixes)].of(mover)
		count++
	}
	kernel.columns(twins, twins[:count], box.all^c.route.least[row], c.route.movers)
	for _, column := range twins[:count] {
		c.post(row*c.route.stride+column, entry>>newsShift)
	}
}

func (c *courier) post(index, news uint32) {
	block := index >> blockShift
	c.bins[block*binStride+c.filled[block]] = index%(1<<blockShift)<<4 | news
	c.filled[block]++
	if c.filled[block] == binSize {
		c.deliver(block)
	}
}

func (c *courier) deliver(block uint32) {
	box, first := c.box, int(block)<<blockShift
	cells := box.cells[first/cellColumns:]
	items := c.bins[block*binStride:][:c.filled[block]]
	box.blocks[block].Lock()
	for _, item := range items {
		cells[item>>4/cellColumns] |= cellBits[uint8(item)]
	}
	if box.marks != nil {
		marks := box.marks[first/64/64:]
		for _, item := range items {
			marks[item>>4/64/64] |= 1 << (item >> 4 / 64 % 64)
		}
	}
	box.blocks[block].Unlock()
	c.filled[block] = 0
}

func (c *courier) flush() {
	for block, count := range c.filled {
		if count > 0 {
			c.deliver(uint32(block))
		}
	}
}

// sized returns a buffer of a length, with any contents.
func sized[T any](buffer []T, length int) []T {
	if cap(buffer) < length {
		return make([]T, length)
	}
	return buffer[:length]
}
