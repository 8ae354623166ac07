//go:build !js

package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/sound"
)

type brokenSpeaker struct{}

func (brokenSpeaker) PlayAt(sound.Cue, sound.Timbre, float64, float64) { panic("a broken speaker") }

func TestAPanicLeavesTheGameAndAReport(t *testing.T) {
	p := launch(t, "d6 d2")
	p.write("i")
	p.kit.Speaker, p.expectedPanics = brokenSpeaker{}, 1
	p.click("d6")
	p.kit.Speaker = &p.outside
	p.sync()
	reports, _ := filepath.Glob(filepath.Join(p.dir, "reports", "*.txt"))
	if len(reports) != 1 {
		t.Fatalf("the reports are %v", reports)
	}
	report, _ := os.ReadFile(reports[0])
	for _, want := range []string{"a broken speaker", "brokenSpeaker.Play", "1. d6 d2"} {
		if !strings.Contains(string(report), want) {
			t.Errorf("want %q in\n%s", want, report)
		}
	}
	if !strings.Contains(strings.ReplaceAll(p.text(), " ", ""), filepath.Base(reports[0])) {
		t.Errorf("it says %q", p.text())
	}
	p.press("ask.play-on")
	p.write("b6\n")
	p.relaunch("")
	p.played("d6 d2 b6")
}
