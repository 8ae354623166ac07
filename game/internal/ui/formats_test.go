//go:build !js

package ui

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"merels/game/internal/ui/widget"
)

// The folder is as the program left it when the formats had version 1. It must never be changed: a later format
// gets a folder and a test of its own.
func TestWhatFormatOneStoredStillOpens(t *testing.T) {
	const fixture = "testdata/format-1"
	p := newPlayer(t, t.TempDir(), 1)
	if err := os.CopyFS(p.dir, os.DirFS(fixture)); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.played("d7 a1 g7 d1")
	p.sees("Zoë", "Иван", "4:51", "5:03", "Take")

	var stored, loaded map[string]json.RawMessage
	was, err := os.ReadFile(fixture + "/settings.json")
	now, _ := json.MarshalIndent(p.Kit.Settings, "", "  ")
	if err != nil || json.Unmarshal(was, &stored) != nil || json.Unmarshal(now, &loaded) != nil {
		t.Fatal(err)
	}
	for name, value := range stored {
		if string(loaded[name]) != string(value) {
			t.Errorf("the setting %s was %s, and is %s", name, value, loaded[name])
		}
	}

	p.write("l")
	p.sync()
	p.sees("4 games", "The Alewife, level 3", "You lost", "Unfinished", "Analysis", "Ours")
	var remarks string
	for i := range 4 {
		p.press(widget.ID(fmt.Sprint("game/", i)), "games.look")
		p.sync()
		remarks += p.pgn()
		p.write("l")
		p.sync()
	}
	for _, want := range []string{"1. b4 0-1", "{A quiet start.}", "(g7)", "g7xb6 {[%cal Ga1g1]}"} {
		if !strings.Contains(strings.ReplaceAll(remarks, "2... ", ""), want) {
			t.Errorf("want %q in\n%s", want, remarks)
		}
	}
	p.drop("https://example.org/#merels=1&rules=wetton%2Cfly%3Don&white=Zo%C3%AB&date=2026.12.25&result=0-1&termination=time+forfeit&moves=a7_b6_d7_f6_g7xb6")
	p.played("a7 b6 d7 f6 g7xb6")
	p.sees("ran out of time", "Zoë")
}

// This folder has version 2 of the tags and of the index, and must never be changed either.
func TestWhatFormatTwoStoredStillOpens(t *testing.T) {
	p := newPlayer(t, t.TempDir(), 1)
	if err := os.CopyFS(p.dir, os.DirFS("testdata/format-2")); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.sees("Zoë: Take a man", "Иван", "4:55", "4:59")
	p.write("urr")
	p.played("d7 a1 g7 d1 b6 f2")
	p.sees("4:58")
	p.drop("#merels=1&id=b56de243d17ce4a3&white=Zo%C3%AB&black=The+Shepherd&date=2026.12.26&result=0-1&length=5&moves=d6_a1")
	p.sees("The Shepherd wins", "resigned")
	p.drop("#merels=1&id=e60d5c87f8326ba8&white=Cy&black=Di&date=2026.12.20&length=8&moves=g1_g4_a1")
	p.keeps("Zoë – Иван. Unfinished · 3 moves", "level 1. Analysis", "level 1. You lost", "Cy – Di. Waiting for Di · 2 moves")
}
