package ui

import (
	"math/rand/v2"

	"merels/game/internal/engine"
	"merels/game/internal/library"
	"merels/game/internal/queue"
	"merels/game/internal/store"
	"merels/game/internal/tablebase"
	"merels/game/internal/ui/importer"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/share"
)

// System is what differs between a desktop and a browser.
type System interface {
	kit.Accessibility
	library.Tab
	Languages() []string
	// Hidden reports whether the window is minimised, or the tab is behind another.
	Hidden() bool
	FullScreen() bool
	SetFullScreen(on bool)
	// Prompt asks for a text on a device that may have no keyboard, and returns it unchanged if it cannot.
	Prompt(label, text string) string
}

// Exchange passes texts and files to other programs and back.
type Exchange interface {
	share.Sink
	importer.Source
}

// Services are what the game needs from outside.
type Services struct {
	System     System
	Exchange   Exchange
	Rasterizer share.Rasterizer
	Speaker    kit.Speaker
	Store      *store.Store
	Inbox      *queue.Inbox // the store's
	Tables     *tablebase.Manager
	Engine     engine.Engine
	Rand       *rand.Rand
}
