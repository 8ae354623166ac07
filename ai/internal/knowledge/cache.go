package knowledge

import (
	"sync"
	"sync/atomic"

	"merels/ai/internal/data"
	"merels/ai/internal/exact"
	"merels/ai/internal/network"
	"merels/ai/internal/traps"
	"merels/ai/solve"
)

// cache keeps the unpacked data for every engine in the program, because each new game makes a new engine.
var cache dataCache

type dataCache struct {
	games    memo[string, Game]
	networks memo[data.File, *network.Pair]
	shared   memo[data.File, *solve.Tables] // Only Probe is safe on these shared tablebases.
	traps    memo[string, traps.Book]
	spare    atomic.Pointer[spareTables]
}

type spareTables struct {
	file data.File
	*solve.Tables
}

// memo is a map that builds each value at its first use.
type memo[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]V
}

func (m *memo[K, V]) get(key K, build func() V) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, known := m.values[key]
	if !known {
		if m.values == nil {
			m.values = map[K]V{}
		}
		value = build()
		m.values[key] = value
	}
	return value
}

func (c *dataCache) network(file data.File) *network.Pair {
	return c.networks.get(file, func() *network.Pair {
		networks, err := network.Read(data.Open(file))
		if err != nil {
			panic("knowledge: " + string(file) + ": " + err.Error())
		}
		return networks
	})
}

func (c *dataCache) tablebase(game Game) *solve.Tables {
	return c.shared.get(game.Tables, func() *solve.Tables { return open(game) })
}

func (c *dataCache) trapsOf(game Game) traps.Book {
	return c.traps.get(game.Preset, func() traps.Book {
		book, err := traps.BuiltIn(game.Rules())
		if err != nil {
			panic("knowledge: " + err.Error())
		}
		return book
	})
}

func open(game Game) *solve.Tables {
	tablebase, err := exact.Open(game.Rules(), data.Open(game.Tables))
	if err != nil {
		panic("knowledge: " + string(game.Tables) + ": " + err.Error())
	}
	return tablebase
}

// borrow returns a private copy of a tablebase. The distances of six men against four take a second or two to work out,
// so a released copy is kept for the next caller.
func (c *dataCache) borrow(game Game) (tablebase *solve.Tables, release func()) {
	spare := c.spare.Swap(nil)
	if spare == nil || spare.file != game.Tables {
		spare.close()
		spare = &spareTables{game.Tables, open(game)}
	}
	return spare.Tables, func() {
		if !c.spare.CompareAndSwap(nil, spare) {
			spare.close()
		}
	}
}

func (s *spareTables) close() {
	if s != nil {
		s.Close()
	}
}
