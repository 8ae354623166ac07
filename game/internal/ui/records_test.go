//go:build !js

package ui

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/record"
)

func TestAFailedImportLeavesTheGameAlone(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	for text, want := range map[string]string{
		"a1 a4\na7 a1": "Line 2, move 2, “a1”: There is a man on a1", "": "No game", "d6 {": "never closed", `[BlackLevel "x"] d6`: "BlackLevel",
	} {
		p.drop(text)
		p.sees("dropped.pgn", want)
		p.key(input.Escape)
		p.played("d6 d2")
	}
	p.clipboard = "My game with D6\r\n1) A1 A4 2) G1"
	p.key(input.Paste)
	p.sync()
	p.played("a1 a4 g1")
	p.sees("is not played")
	p.keeps("The Alewife", "open now")
}

func TestATextThatIsNoGameDoesNotOpen(t *testing.T) {
	p := launch(t, "d6 d2")
	for _, text := range []string{"4 8 15 16 23", "=A1+B2", "milk\nA4\nbread"} {
		p.drop(text)
		p.sees("No game can be found")
		p.key(input.Escape)
		p.played("d6 d2")
	}
}

func TestOnlyTheGameOfATextIsPlayed(t *testing.T) {
	p := launch(t, "")
	p.drop("1. d6 d2 2. b6 {compare https://example.org/#merels=1&length=5&moves=a1_g7} f6")
	p.played("d6 d2 b6 f6")
	p.drop("1. f4 d2\n2. b4 d6\nb2 31\nf2 27")
	p.played("f4 d2 b4 d6")
	p.sees("“b2” is taken for part of a remark")
	p.drop("1. a1 a4\nBlack resigns")
	p.sees("The result 1-0 is taken from the words")
}

func TestALinkWithAHugeNameIsRefused(t *testing.T) {
	p := launch(t, "")
	p.drop("#merels=1&id=abc&white=" + strings.Repeat("n", 5000) + "&length=2&moves=d6")
	p.sees("limited to 4096 bytes")
	if len(p.kept()) != 0 {
		t.Errorf("it has left %v", p.kept())
	}
}

func TestFilesInTheGamesFolderOpenHoweverTheyWereWritten(t *testing.T) {
	p := newPlayer(t, t.TempDir(), 1)
	if err := os.Mkdir(filepath.Join(p.dir, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"by-hand.txt":   "Wei\xdf: Zo\xeb\r\n1) D6, D2\r\n2) B6 F4\r\n",
		"long-name.pgn": "[White \"" + strings.Repeat("n ", 2500) + "\"]\n[Rules \"standard\"]\n\n1. a1 *\n",
	} {
		if err := os.WriteFile(filepath.Join(p.dir, "games", name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p.relaunch("")
	p.press("tool.home", "menu.games")
	p.sync()
	p.sees("2 games", "Zoë")
}

func TestACommentKeepsItsBraceThroughARelaunch(t *testing.T) {
	p := launch(t, "1. d6 ; a smile :-} and more\nd2 *")
	p.sync()
	p.relaunch("")
	records, err := record.Read(strings.NewReader(p.pgn()))
	if err != nil || records[0].Tree().Next[0].Comments[0] != "a smile :-} and more" {
		t.Errorf("got %v and\n%s", err, p.pgn())
	}
}

func TestAPasteGoesToATextField(t *testing.T) {
	p := launch(t, "d6")
	p.press("tool.menu", "tool.home", "menu.settings", "settings.host")
	p.clipboard = "Ada\r\n"
	p.key(input.Paste)
	p.sync()
	if p.Kit.Settings.Names[0] != "Ada" {
		t.Errorf("the name is %q", p.Kit.Settings.Names[0])
	}
}

func TestMyGames(t *testing.T) {
	p := launch(t, "")
	game := func(day int, tags, moves string) string {
		return fmt.Sprintf(`[Site "Merels"] [Date "2026.1.%d"] [BlackLevel "3"] %s %s `, day, tags, moves)
	}
	p.drop(game(1, "", "d6 0-1") + game(2, "", "d6 1-0") + game(3, "", "a1 1-0") + game(4, "", "a4 1-0") + game(10, `[Hints "1"]`, "d6 0-1") + game(11, "", "g1 g4 *"))
	p.sees("6 games have been added", "11 Jan 2026", "Unfinished", "The Alewife, level 3", "You lost")
	p.press("games.results")
	p.sync()
	p.sees("3 won, 0 drawn, 1 lost", "With help: 0 won, 0 drawn, 1 lost", "Rating 1", "Next: look back")
	p.key(input.Escape)

	p.press("filter/filter.won")
	p.sees("3 of 6 games")
	p.press("games.search")
	p.write("ALEWIFE 3 jan men's")
	p.sees("3 of 6 games")
	p.write(" 2026-01-04")
	p.sees("1 of 6 games", "4 Jan 2026")
	p.write("l")
	p.sees("0 of 6 games")
	p.key(input.Escape)
	p.write("l")
	p.sync()

	p.press("game/1", "games.delete")
	p.sync()
	p.sees("5 games")
	p.press("games.undo")
	p.sync()
	p.sees("6 games")
	p.press("games.export")
	p.sync()
	if games, err := record.Read(bytes.NewReader(p.files[".pgn"])); err != nil || len(games) != 6 {
		t.Errorf("%d games were exported: %v", len(games), err)
	}
	p.press("game/0", "games.resume")
	p.sync()
	p.write("a1\n")
	p.played("g1 g4 a1")
	p.sync()
	if len(p.kept()) != 6 {
		t.Errorf("a game that is taken up again has left a copy among %v", p.kept())
	}
}

func TestTheKeyboardGoesThroughALongList(t *testing.T) {
	p := launch(t, "")
	var games strings.Builder
	for i := range 60 {
		fmt.Fprintf(&games, "[White \"Number %d\"] d6 *\n", i)
	}
	p.drop(games.String())
	for range 70 {
		p.key(input.Down)
	}
	if focused, _ := p.Kit.UI.Focus.Control(); focused.ID != "game/59" || len(p.controls()) > 30 {
		t.Errorf("it is at %s, among %d controls", focused.ID, len(p.controls()))
	}
}

func TestSharing(t *testing.T) {
	p := launch(t, versusAI+`[Seed "5"] d7 a1 g7 d1 a7xa1 a1`)
	p.write(",s")
	p.press("share.copy-fen")
	if !strings.HasPrefix(p.clipboard, "********/********/OO**@**O b") {
		t.Errorf("the FEN is %s", p.clipboard)
	}
	p.press("share.copy-pgn")
	if !strings.HasPrefix(p.clipboard, "[Event \"?\"]\n[Site \"Merels\"]\n[Date") || strings.Contains(p.clipboard, "Seed") ||
		!strings.Contains(p.clipboard, "[Result \"*\"]\n[Variant \"Nine Men's Morris\"]\n") || !strings.Contains(p.clipboard, `[PlyCount "7"]`) {
		t.Errorf("the PGN is\n%s", p.clipboard)
	}
	p.press("share.save-png")
	if _, err := png.Decode(bytes.NewReader(p.files[".png"])); err != nil {
		t.Error(err)
	}
	p.press("share.save-gif")
	p.rest()
	if film, err := gif.DecodeAll(bytes.NewReader(p.files[".gif"])); err != nil || len(film.Image) != 7 {
		t.Errorf("the GIF should have the start and six moves: %v", err)
	}
	p.sees("Saved as merels-")
}

func TestTwoPeoplePlayByLinks(t *testing.T) {
	ann, bob := launch(t, `[White "Ann & \"Co\""] d6`), launch(t, "")
	ann.address, bob.address = "https://example.org/mill/", "https://example.org/mill/"
	ann.write("s")
	ann.press("share.copy-link")
	ann.key(input.Escape)
	from, to := ann, bob
	for _, move := range []string{"d2", "b6", "a1"} {
		to.drop(from.clipboard)
		to.write(move + "\n")
		to.press("share.copy-link")
		from, to = to, from
	}
	ann.drop(bob.clipboard)
	ann.played("d6 d2 b6 a1")
	bob.sees(`Ann & "Co"`)
	bob.sync()
	if len(ann.kept())+len(bob.kept()) != 2 {
		t.Errorf("each link left a copy: %v and %v", ann.kept(), bob.kept())
	}
}

func TestClocks(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.new", "opponent/friend", "clock.title", "clock/60+2", "new.start")
	wait := func(seconds time.Duration) { p.wait(seconds * time.Second) }
	wait(100)
	p.write("d6\nd2\n")
	wait(20)
	p.write("b6\n")
	wait(3)
	p.sees("0:42", "0:57")
	if p.next.IsZero() || p.next.Sub(p.now) > time.Second {
		t.Errorf("the next frame is wanted at %v", p.next)
	}

	p.quit()
	p.now = p.now.Add(time.Hour)
	p.relaunch("")
	p.sees("0:42", "0:57")
	p.press("tool.menu", widget.ID("menu.edit"))
	wait(100)
	p.press("mode.leave")
	wait(56)
	p.sees("0:01")
	wait(2)
	p.sees("Light wins", "Dark ran out of time")
	p.sync()
	p.relaunch("")
	p.write("l")
	p.sync()
	p.press("game/0", "games.look")
	p.sync()
	p.sees("Dark ran out of time")
}

func TestGuessedRulesAreAskedAbout(t *testing.T) {
	const slip = "1. a1 g7 2. d1 d7 3. a4 g4 4. b4 f4 5. b6 f6 6. d2 d6 7. c3 e5 8. e3 c5 9. f2 d3 10. b2xd3"
	p := launch(t, "d6 d2")
	p.drop(slip)
	p.sees("Which game is this?", "Lasker Morris", "move 10")
	p.press("open.cancel")
	p.played("d6 d2")
	p.keeps("open now")
	p.drop(slip + "\n\n1. a7 d2 2. b6 f4 3. c5xd2")
	p.sees("Lasker Morris", "Eleven Men’s Morris")
	p.drop("OO******/@@******/******** w p p 2 10 2 10 0 0 0 0 0 0 0 0 3")
	p.sees("Twelve Men’s Morris, because it cannot come about")
	p.drop(slip)
	p.press("open.accept")
	p.sync()
	if p.rules().Preset() != "lasker" {
		t.Errorf("it opened as %s", p.rules())
	}
}

func TestALongImportShowsProgressAndCanBeStopped(t *testing.T) {
	const total = 20_000
	var games strings.Builder
	for i := range total {
		fmt.Fprintf(&games, "[White \"Number %d\"] d6 *\n", i)
	}
	p := launch(t, "")
	p.do(input.Event{Kind: input.Import, Name: "many.pgn", Text: games.String()})
	for !strings.Contains(p.text(), "Adding game") {
		<-p.woken
		p.do()
	}
	p.sees("of 20000")
	p.press("open.stop")
	p.sync()
	p.sees("have been added", "The import was stopped")
	if kept := len(p.kept()); kept == 0 || kept == total {
		t.Errorf("%d games were kept", kept)
	}
}

func TestARecordThatOwesATakeIsPlayedOn(t *testing.T) {
	p := launch(t, "")
	p.drop("1. d7 a1 2. g7 d1")
	for range 2 {
		p.write("u")
		p.drop("1. d7 a1 2. g7 d1 3. a7")
		p.sees("Take a man")
	}
	p.click("d1")
	p.played("d7 a1 g7 d1 a7xd1")
}

func TestACopiedPositionKeepsItsRules(t *testing.T) {
	p := launch(t, `[Rules "navy"] d7 a1`)
	p.write("s")
	p.press("share.copy-fen")
	other := launch(t, "")
	other.drop(p.clipboard)
	if other.rules().String() != "navy" {
		t.Errorf("%s opens as %s", p.clipboard, other.rules())
	}
}

func TestASetIsPrintedAsChosen(t *testing.T) {
	p := launch(t, `[Rules "navy"] d7 a1`)
	p.press("tool.home", "home.learn", "menu.print")
	p.sees("Royal Navy", "3 sheets")
	p.press("print.size/18", "print.paper/Letter")
	p.sees("8 sheets")
	p.press("print.save")
	p.sees("Saved as", ".pdf")
	if !bytes.Contains(p.files[".pdf"], []byte("/Count 8/MediaBox[0 0 612.00 792.00]")) {
		t.Error("the file is not eight sheets of Letter")
	}
	p.press("print.size/9")
	p.seesNo("Saved as")
}

func TestANewerCurrentGameWithAnUnknownOptionIsLeftBe(t *testing.T) {
	const newer = "[MerelsFormat \"9\"]\n[Rules \"standard,gravity=on\"]\n\n1. d6 *\n"
	p := newPlayer(t, t.TempDir(), 1)
	file := filepath.Join(p.dir, "current.pgn")
	if err := os.WriteFile(file, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.write("a1\n")
	p.sync()
	p.sees("newer")
	if now, err := os.ReadFile(file); string(now) != newer {
		t.Errorf("it now holds %q: %v", now, err)
	}
}
