//go:build !js

package systemfont

import (
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"

	"merels/game/internal/platform/queue"
)

// catalogue knows the font for each cluster, and looks for new ones in the background.
type catalogue struct {
	find     func(need) *font.Font
	loaded   func()
	searches queue.Queue
	revision atomic.Uint64

	mu      sync.Mutex
	fonts   map[need]*font.Font // nil while it is looked for
	waiting int
}

// fontFor never waits. It returns nil if the font is yet to be found.
func (c *catalogue) fontFor(n need) *font.Font {
	c.mu.Lock()
	defer c.mu.Unlock()
	found, asked := c.fonts[n]
	if !asked {
		c.fonts[n] = nil
		c.waiting++
		c.searches.Add(func() { c.search(n) })
	}
	return found
}

func (c *catalogue) search(n need) {
	found := c.find(n)
	c.mu.Lock()
	c.fonts[n] = found
	c.waiting--
	last := c.waiting == 0
	c.mu.Unlock()
	if last { // each revision has the whole screen drawn again
		c.revision.Add(1)
		c.loaded()
	}
}
