//go:build !js

package systemfont

import (
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"

	"merels/game/internal/platform/queue"
)

// catalogue knows the font for each cluster, and searches for new fonts in the background.
type catalogue struct {
	find     func(request) *font.Font
	loaded   func()
	searches queue.Queue
	revision atomic.Uint64

	mu      sync.Mutex
	fonts   map[request]*font.Font // a font is nil while the search for it runs
	waiting int                    // the number of unfinished searches
}

// fontFor returns the font for a request, or nil if the font has not been found yet. It never waits.
func (c *catalogue) fontFor(r request) *font.Font {
	c.mu.Lock()
	defer c.mu.Unlock()
	found, asked := c.fonts[r]
	if !asked {
		c.fonts[r] = nil
		c.waiting++
		c.searches.Add(func() { c.search(r) })
	}
	return found
}

func (c *catalogue) search(r request) {
	found := c.find(r)
	c.mu.Lock()
	c.fonts[r] = found
	c.waiting--
	last := c.waiting == 0
	c.mu.Unlock()
	if last { // a new revision redraws the whole screen, so it waits for the last search
		c.revision.Add(1)
		c.loaded()
	}
}
