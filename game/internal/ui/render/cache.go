package render

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// cache keeps images that are slow to make, and drops the least recently used images when they take too much room.
type cache[K comparable] struct {
	spare   int // spare is the number of pixels to keep, besides the images that the current frame uses.
	entries map[K]*cached
	frame   int
	grown   bool
}

type cached struct {
	image *ebiten.Image
	used  int
}

func (c *cache[K]) get(key K, create func() *ebiten.Image) *ebiten.Image {
	entry := c.entries[key]
	if entry == nil {
		if c.entries == nil {
			c.entries = map[K]*cached{}
		}
		entry = &cached{image: create()}
		c.entries[key], c.grown = entry, true
	}
	entry.used = c.frame
	return entry.image
}

// sweep ends a frame. If the cache has grown, it drops the images that no longer fit.
func (c *cache[K]) sweep() {
	if c.grown {
		room := c.spare
		newestFirst := func(a, b K) int { return c.entries[b].used - c.entries[a].used }
		for _, key := range slices.SortedFunc(maps.Keys(c.entries), newestFirst) {
			entry := c.entries[key]
			if entry.used == c.frame {
				continue
			}
			if room <= 0 {
				entry.image.Deallocate()
				delete(c.entries, key)
			}
			room -= entry.image.Bounds().Dx() * entry.image.Bounds().Dy()
		}
	}
	c.frame, c.grown = c.frame+1, false
}

func (c *cache[K]) clear() {
	for _, entry := range c.entries {
		entry.image.Deallocate()
	}
	clear(c.entries)
}
