package text

import "sync"

// cache remembers results. It forgets all of them when it is full, or when the revision of the fonts changes.
type cache[K comparable, V any] struct {
	mu       sync.Mutex
	values   map[K]V
	weight   int
	revision uint64
}

// Weights are in lines of text. A cache has room for about 8,000 short texts, or for fewer long ones.
const entryWeight, capacity = 32, 1 << 18

// get returns the value for a key. If the value is unknown, compute gives it, with the number of lines that it holds.
func (c *cache[K, V]) get(key K, revision uint64, compute func() (value V, lines int)) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.values == nil || c.weight > capacity || c.revision != revision {
		c.values, c.weight, c.revision = map[K]V{}, 0, revision
	}
	value, known := c.values[key]
	if !known {
		var lines int
		value, lines = compute()
		c.values[key] = value
		c.weight += entryWeight + lines
	}
	return value
}
