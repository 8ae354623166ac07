package knowledge

import (
	"sync"
	"sync/atomic"

	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/ai/solve"
)

// cache keeps the unpacked data for every engine in the program, because each new game makes a new engine.
var cache dataCache

// dataCache has no sync.OnceValue, which would link the embedded files into programs that never read them.
type dataCache struct {
	networksOnce, tablebaseOnce sync.Once

	sharedNetworks  *network.Pair
	sharedTablebase *solve.Tables // for probes alone
	spare           atomic.Pointer[solve.Tables]
}

func (c *dataCache) networks() *network.Pair {
	c.networksOnce.Do(func() { c.sharedNetworks = network.Load() })
	return c.sharedNetworks
}

func (c *dataCache) tablebase() *solve.Tables {
	c.tablebaseOnce.Do(func() { c.sharedTablebase = exact.Open() })
	return c.sharedTablebase
}

// borrow returns a copy of the tablebase for one user. The distances of six men against four take a second or two
// to work out, so the copy is kept for the next.
func (c *dataCache) borrow() (tablebase *solve.Tables, release func()) {
	tablebase = c.spare.Swap(nil)
	if tablebase == nil {
		tablebase = exact.Open()
	}
	return tablebase, func() {
		if !c.spare.CompareAndSwap(nil, tablebase) {
			tablebase.Close()
		}
	}
}
