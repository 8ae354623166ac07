//go:build !js

package ui

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"merels/game/internal/ui/widget"
)

// openFixture starts a window on a stored data folder, and a server with the room that its ticket leads to.
func openFixture(t *testing.T, name string) (*club, *player) {
	c, dir := newClub(t), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name, "data"))); err != nil {
		t.Fatal(err)
	}
	room, err := os.ReadFile(filepath.Join("testdata", name, "room.json"))
	if err != nil {
		t.Fatal(err)
	}
	tickets, _ := filepath.Glob(filepath.Join(dir, "online", "*"))
	c.Stored[filepath.Base(tickets[0])[:8]] = room
	p := newPlayer(t, dir, 1)
	c.admit(p)
	c.pass(0)
	return c, p
}

// The fixture is a data folder as the program left it in version 1 of the formats. Never change it: a later format
// gets a folder and a test of its own.
func TestWhatFormatOneStoredStillOpens(t *testing.T) {
	const fixture = "testdata/format-1"
	p := newPlayer(t, t.TempDir(), 1)
	if err := os.CopyFS(p.dir, os.DirFS(fixture)); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.played("d7 a1 g7 d1")
	p.sees("Zoë", "Иван", "4:51", "5:03", msg("status.take"))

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
	p.says("games.count", "Count", "4")
	p.says("games.against", "Name", alewife, "Level", "3")
	p.says("games.lost")
	p.says("games.unfinished")
	p.says("games.analysis")
	p.sees("Ours")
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
	p.sees(msg("end.time"), "Zoë")
}

// This fixture has version 2 of the tags and of the index, and must never be changed either.
func TestWhatFormatTwoStoredStillOpens(t *testing.T) {
	p := newPlayer(t, t.TempDir(), 1)
	if err := os.CopyFS(p.dir, os.DirFS("testdata/format-2")); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.sees("Zoë: "+msg("status.take"), "Иван", "4:55", "4:59")
	p.write("urr")
	p.played("d7 a1 g7 d1 b6 f2")
	p.sees("4:58")
	p.drop("#merels=1&id=b56de243d17ce4a3&white=Zo%C3%AB&black=The+Shepherd&date=2026.12.26&result=0-1&length=5&moves=d6_a1")
	p.sees(msg("status.wins", "Name", shepherd), anyOf(msg("end.resignation"), msg("end.you-resigned")))
	p.drop("#merels=1&id=e60d5c87f8326ba8&white=Cy&black=Di&date=2026.12.20&length=8&moves=g1_g4_a1")
	p.keeps(
		"Zoë – Иван. "+row(3, "games.unfinished"),
		msg("games.against", "Level", "1")+". "+msg("games.analysis"),
		msg("games.against", "Level", "1")+". "+msg("games.lost"),
		"Cy – Di. "+row(2, "status.waiting", "Name", "Di"),
	)
}

func TestVersion1OfALiveGameStillOpens(t *testing.T) {
	c, ann := openFixture(t, "live-1")
	ann.played("d6 d2 b4") // The last move was still in the ticket.
	c.pass(3 * time.Second)
	ann.says("status.waiting", "Name", "Tom")
	ann.keeps("Ann – Tom")
}

func TestATicketWithItsStateAndADraftByLinkStillOpen(t *testing.T) {
	c, ann := openFixture(t, "live-2")
	ann.played("g1 g4")
	ann.says("link.copy")
	c.pass(3 * time.Second)
	ann.keeps("Ann – Tom. "+row(2, "status.waiting", "Name", "Tom"), "Cy – Ann. "+row(1, "live.unsent"))
}
