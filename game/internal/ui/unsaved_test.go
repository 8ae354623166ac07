//go:build !js

package ui

import (
	"testing"

	"merels/game/internal/testkit/teststore"
)

func TestAFullDiskIsNamedAsTheCause(t *testing.T) {
	p := launch(t, "")
	p.sync()
	p.full.Store(true)
	p.drop(`[White "A"] d6`)
	p.sees("no room left")
}

func TestAMistakeInTheSettingsIsNamedByItsLine(t *testing.T) {
	p := newPlayer(t, t.TempDir(), 1)
	teststore.Write(t, p.dir, "settings.json", "{\n\"volume\": 5,\n\"muted\": True\n}")
	p.relaunch("")
	p.sees("line 3")
}
