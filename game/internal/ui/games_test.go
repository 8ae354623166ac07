//go:build !js

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/ai/solve"
	"merels/game/internal/learn/lesson"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

func (p *player) kept() []string {
	p.services.Store.Flush()
	files, _ := filepath.Glob(filepath.Join(p.dir, "games", "*.pgn"))
	return files
}

func TestAFirstLaunchIsReadyToPlay(t *testing.T) {
	p := launch(t, "")
	p.sees("Place a man", "The Shepherd", "Nine Men’s Morris", "Learn to play")
	p.click("d6")
	p.played("d6")
	p.press("status.no-lesson")
	p.relaunch("")
	if strings.Contains(p.text(), "Learn to play") {
		t.Error("the lesson is offered again")
	}
}

func TestEveryPresetIsPlayedToItsEndByPointer(t *testing.T) {
	p := launch(t, "")
	for i, set := range rules.Presets() {
		p.press("tool.menu", "menu.new", "new.gallery", widget.ID("preset/"+set.Preset()), "new.side", "start/random", "new.start")
		if !p.rules().Equal(set) {
			t.Fatalf("chose %s, and got %s", set, p.rules())
		}
		p.playOut(func(from, to rules.Point) {
			switch view := p.view(); {
			case from == rules.Hand:
				p.clickAt(view.At(to))
			case p.game().Len()%4 < 2:
				p.drag(view.At(from), view.At(to))
			default:
				p.clickAt(view.At(from))
				p.clickAt(view.At(to))
			}
		})
		p.rest()
		p.sees(table.Ending(p.Kit, p.match().Live(), p.Kit.Players(p.rules(), p.match().Seats()), false), "Rematch", "New game")
		if got := len(p.kept()); got != i+1 {
			t.Fatalf("%d games are kept after %d", got, i+1)
		}
	}
}

func TestAWholeGameByArrowsAndEnter(t *testing.T) {
	p := launch(t, "")
	p.write("n\n")
	reach := func(target rules.Point) {
		view := p.view()
		for tries := 0; view.Cursor() != target; tries++ {
			way := view.At(target).Sub(view.At(view.Cursor()))
			keys := []input.Key{map[bool]input.Key{true: input.Right, false: input.Left}[way.X > 0], map[bool]input.Key{true: input.Down, false: input.Up}[way.Y > 0]}
			if way.Y*way.Y > way.X*way.X != (tries%7 == 6) { // now and then it tries the other way round
				slices.Reverse(keys)
			}
			p.key(keys[0])
			if tries > 50 {
				t.Fatalf("the arrows do not reach point %d", target)
			}
		}
		p.key(input.Enter)
	}
	p.playOut(func(from, to rules.Point) {
		if from != rules.Hand {
			reach(from)
		}
		reach(to)
	})
	for focused, _ := p.Kit.UI.Focus.Control(); focused.ID != "status.rematch"; focused, _ = p.Kit.UI.Focus.Control() {
		p.key(input.Tab)
	}
	p.key(input.Enter)
	if g := p.match().Game(); p.moves() != "" || g.Host != rules.Second || g.Seats[rules.First].Level != 1 {
		t.Errorf("the rematch has the seats %v and the moves %q", g.Seats, p.moves())
	}
}

func TestTypedMoves(t *testing.T) {
	p := launch(t, nearAMill)
	p.key(input.Tab, input.Tab) // the focus is on a button, and does not matter
	p.write("A7xg1\n")
	p.sees("marked enemy")
	p.write("a7\nxd1\ng4\nd4\n")
	p.playedLast("a7xd1 g4")
	p.sees("“d4” is no move here")
	p.write("d6u")
	p.sees("d6u_")
	p.key(input.Backspace, input.Enter)
	p.playedLast("g4 d6")

	p.relaunch(sliding)
	p.write("f6 - d6\nd3\nc3\n")
	p.played("f6-d6 d3-c3")
	for _, s := range append(p.App.game.Shortcuts(), p.shortcuts()...) {
		if strings.ContainsRune(table.MoveLetters+"1234567-", s.Letter) {
			t.Errorf("the shortcut %c can be part of a move", s.Letter)
		}
	}
	p.write("?")
	p.sees("Type a move", "Undo")
}

func TestAGameResumesBeforeDuringAndAfterATake(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	for _, c := range []struct{ click, want string }{{"", "Place a man"}, {"a7", "Take a man"}, {"d1", "The Alewife is thinking"}} {
		if c.click != "" {
			p.click(c.click)
		}
		p.relaunch("")
		p.sees(c.want)
	}
	p.playedLast("a7xd1")
	p.rest()
	p.sees("The Alewife placed", "Place a man")
}

func TestANewGameSaysThatItKeepsTheOldOne(t *testing.T) {
	p := launch(t, versusAI+nearAMill)
	p.click("d6") // the AI is now thinking
	p.write("n")
	p.sees("will be kept")
	p.press("opponent/friend", "new.start")
	p.rest()
	p.sees("is kept in My games", "Light: Place a man")
	kept := p.kept()
	if len(kept) != 1 || p.moves() != "" {
		t.Fatalf("kept %v, and the new game has the moves %q", kept, p.moves())
	}
	if text, err := os.ReadFile(kept[0]); err != nil || !strings.Contains(string(text), "3. d6") {
		t.Errorf("kept %q, %v", text, err)
	}
}

func TestADamagedGameIsToldOfAndPlayGoesOn(t *testing.T) {
	p := launch(t, "")
	p.quit()
	if err := os.WriteFile(filepath.Join(p.dir, "current.pgn"), []byte(`[BlackLevel "many"] d6`), 0o600); err != nil {
		t.Fatal(err)
	}
	p.relaunch("")
	p.sees("current.pgn could not be read")
	p.click("d2")
	p.played("d2")
	p.press("status.dismiss")
	if strings.Contains(p.text(), "current.pgn") {
		t.Error("the notice stays")
	}
}

func TestRulesExplainThemselves(t *testing.T) {
	const running = `[FEN "@*@*@***/O***@*@*/OO*O***O w m s 5 0 5 0 0 0 0 0 0 0 0 0 10"] `
	for _, c := range []struct{ pgn, typed, want string }{
		{nearAMill, "d7\n", "Place all your men before"},
		{nearAMill, "a1\n", "a man on a1 already"},
		{sliding, "a7\n", "First choose one to move"},
		{sliding, "d5-a7\n", "a7 is not next"},
		{`[FEN "********/*@*@*@**/OO*O***O w m s 4 0 3 0 0 0 0 0 0 0 0 0 9"] g1-d1`, "f6-c5\n", "That is fair play"},
		{`[FEN "@*****@*/O**@*@**/*O**O**O w m s 4 0 4 0 0 0 0 0 0 0 0 0 9"]`, "d6-d7xd5\n", "Dark is down to three men"},
		{hopping, "d7-d5\n", "The rule of hop: a man may jump"},
		{`[Rules "wetton"] ` + running, "g7-g4\nd3-c3\n", "g4–g7 must wait a move"},
		{`[Rules "wetton"] ` + running, "g7-g4\nd3-c3\ng4-g7\n", "may not go straight back"},
		{`[Rules "wetton,reform=other-line"] ` + running, "g7-g4\nd3-c3\ng4-g7xc3\nd2-b2\ng7-g4\nb2-d2\ng4-g7\n", "the same mill scores again only after"},
		{`[Rules "navy"] d7 a1 g7 d1 c5 g1xc5`, "a7\n", "no enemy man stands outside a mill"},
		{`d7 a1 g7 d1 c5 g1xc5`, "a7\n", "so any of them may be taken"},
		{`d7 a1 g7 d1 c5 g1xc5 e5 b4`, "a7\na1\n", "a1 stands in a mill, and is protected"},
		{sliding, "d5-c5\nd3-c3\nc5-d5\nc3-d3\n", "This position has come twice"},
		{`[Rules "standard,quiet=12"] ` + sliding, "d5-c5\nd3-c3\n", "A draw in 5 moves"},
		{`[Rules "three"] a1 a3 b1 b3`, "c1\n", "Light made the first mill"},
	} {
		p := launch(t, c.pgn)
		p.write(c.typed)
		p.sees(c.want)
		if !strings.Contains(strings.Join(p.announced, " "), c.want) {
			t.Errorf("%q was not announced: %q", c.want, p.announced)
		}
	}
}

func TestCustoms(t *testing.T) {
	p := launch(t, hopping)
	p.write("d7-d5\n")
	p.wait(500 * time.Millisecond)
	p.sees("The rule of hop!")
	p.relaunch(`[Rules "three"] a1 a3 b1 b3`)
	p.write("c1\n")
	p.seesNo("Huzzah!", "wins")
	p.wait(1500 * time.Millisecond)
	p.sees("Huzzah!")
	if !slices.Contains(p.heard, sound.Flourish) || !slices.Contains(p.heard, sound.Win) || strings.Contains(p.text(), "Taunt") {
		t.Errorf("heard %v, and saw %q", p.heard, p.text())
	}
	p.press("tool.menu", "tool.home", "menu.settings", "settings.taunts")
	p.key(input.Escape)
	p.press("tool.taunt")
	p.sees("Light: “")

	p.relaunch(versusAI + nearAMill)
	p.write("a7\n")
	p.wait(500 * time.Millisecond)
	p.sees("Mill!")
	p.press("tool.menu", "menu.resign", "resign.confirm")
	p.sees("The Alewife wins", "You resigned", "The Alewife: “")
}

func TestCeremoniesAreFairAndCanBeSkipped(t *testing.T) {
	p := launch(t, "")
	p.write("n")
	p.press("new.gallery", "preset/andronicus", "opponent/friend", "new.start")
	p.sees("Watch the hands")
	p.rest()
	p.sees("Pick one for your colour")
	p.press("ceremony.begin")
	for _, custom := range []widget.ID{"start/two-hands", "start/one-man"} {
		for _, hand := range []widget.ID{"ceremony.left", "ceremony.right"} {
			const games = 60
			first := 0
			for range games {
				p.write("n")
				p.press("new.side", custom, "new.start", hand, hand)
				p.until(func() bool { return p.control("ceremony.begin").Label == "Begin" })
				told := strings.Contains(p.text(), "have the first move")
				p.press("ceremony.begin")
				if told != (p.match().Game().Host == rules.First) {
					t.Fatal("the game does not start as the ceremony said")
				}
				if told {
					first++
				}
			}
			if first < games/3 || first > 2*games/3 {
				t.Errorf("%s, %s: first in %d of %d", custom, hand, first, games)
			}
		}
	}
}

// hands returns the ceremony's, from the left.
func (p *player) hands() (hands []paint.Hand) {
	for _, item := range p.picture {
		if hand, ok := item.Op.(paint.Hand); ok {
			hands = append(hands, hand)
		}
	}
	return hands
}

func TestTheCeremonyTellsNothingBeforeTheHandIsOpen(t *testing.T) {
	p := launch(t, "")
	p.write("n")
	p.press("opponent/friend", "new.side", "start/two-hands", "new.start")
	p.rest()
	p.announced = nil
	p.press("ceremony.right")
	for frames := 0; p.hands()[1].Open < 1; frames++ {
		said := p.text() + strings.Join(p.announced, " ")
		if strings.Contains(said, "That is your colour") || strings.Contains(said, "Begin") || p.hands()[0].Holds || frames > 500 {
			t.Fatalf("with the hands at %+v: %s", p.hands(), said)
		}
		p.do()
	}
	p.rest()
	want := map[bool]string{true: "Light! That is your colour", false: "Dark! That is your colour"}[p.hands()[1].Light]
	p.sees(want, "Begin")
	if !strings.Contains(strings.Join(p.announced, " "), want) {
		t.Errorf("a screen reader heard %q", p.announced)
	}
	if other := p.hands()[0]; other.Open < 1 || !other.Holds || other.Light == p.hands()[1].Light {
		t.Errorf("the other hand ends as %+v", other)
	}
}

func TestClosingTheCeremonyDoesNotDrawAgain(t *testing.T) {
	p := launch(t, "")
	for way, dismiss := range []func(){
		func() { p.key(input.Escape) },
		func() { p.press("dialog.close") },
		func() { p.clickAt(paint.XY(2, 2)) },
	} {
		p.write("n")
		p.press("opponent/friend", "new.side", "start/two-hands", "new.start")
		before := p.match()
		dismiss()
		if p.match() != before {
			t.Fatalf("way %d began a game with no hand chosen", way)
		}
		p.key(input.Escape)
		for range 6 {
			p.write("n")
			p.press("new.start", "ceremony.right")
			p.seesNo("Watch the hands") // that click has only ended the shuffle
			p.press("ceremony.right")
			p.until(func() bool { return p.hands()[1].Holds }) // a glimpse, before anything is said
			before, light := p.match(), p.hands()[1].Light
			dismiss()
			if p.match() == before || p.Nav.Covered() || light != (p.match().Game().Host == rules.First) {
				t.Fatalf("way %d did not begin the game that was drawn", way)
			}
		}
	}
}

func TestTheLessonLeavesTheGameAsItWas(t *testing.T) {
	p := launch(t, "")
	p.click("d6")
	p.rest()
	moves := p.moves()
	p.press("menu.learn")
	for range lesson.Exercises(rules.Standard()) {
		p.doExercise(func() {})
		p.key(input.Enter)
	}
	if !p.Nav.InGame() || p.moves() != moves || len(p.kept()) != 1 {
		t.Errorf("after the lesson the moves are %q, want %q", p.moves(), moves)
	}
}

func TestHouseRules(t *testing.T) {
	p := launch(t, "")
	p.write("n")
	p.press("new.gallery", "preset/wetton", "wetton.other-line", "wetton.fly", "wetton.five-cross", "new.start")
	if got := p.rules().String(); got != "wetton,board=17,men=5,fly=on,reform=other-line" {
		t.Errorf("got %s", got)
	}
	p.write("n")
	p.press("new.house", "option/board/9", "option/men/more", "option/hop/on", "option/quiet/less", "house.name")
	p.write(`Gran's {{.X}} "u"`)
	p.press("house.use")
	p.relaunch("")
	p.write("n")
	p.press("new.gallery", "house/0", "new.start")
	p.sees(`Gran's {{.X}} "u"`)
	if got := p.rules().String(); got != "wetton,board=9,men=4,fly=on,reform=other-line,hop=on,quiet=90" {
		t.Errorf("got %s", got)
	}
	p.press("menu.rules")
	p.sees("4 men in hand", "The rule of hop", "after 45 moves", "on another line")
	p.key(input.Escape)
	p.write("n")
	p.press("new.house", "house.forget", "house.forget-them")
	if len(p.Kit.Settings.HouseRules) > 0 {
		t.Error("the rules are still kept")
	}
}

func TestWatchingCanBePausedAndSpedUp(t *testing.T) {
	p := launch(t, `[WhiteLevel "2"] [BlackLevel "1"]`)
	timeFor := func(moves int) float64 {
		start := p.now
		moves += p.game().Len()
		p.until(func() bool { return p.game().Len() >= moves })
		return p.now.Sub(start).Seconds()
	}
	slow := timeFor(4)
	p.press("tool.pause")
	p.rest()
	p.sees("Paused")
	p.press("speed", "speed")
	p.reload()
	p.click("d6")
	p.rest()
	p.sees("Paused", "Speed 4×", "You are watching")
	p.press("tool.pause")
	if fast := timeFor(4); fast > slow*2/3 { // the later moves have takes, which are slower
		t.Errorf("four moves take %.1f s, and at four times the speed %.1f s", slow, fast)
	}
	p.click("d6")
	p.sees("You are watching")
}

func TestSettingsTakeEffectAndLast(t *testing.T) {
	p := launch(t, "")
	a7 := p.at("a7")
	p.press("tool.menu", "tool.home", "menu.settings", "settings.turned", "material/stone", "settings.full-screen", "settings.host")
	p.write("Ünal\n")
	p.press("settings.language/de")
	p.fullScreen = false
	p.relaunch("")
	p.sees("Ünal", "Setz einen Stein", "Der Schäfer")
	if p.at("g1").Sub(a7).Len() > 0.01 || !p.fullScreen || p.picture[0].Op.(paint.BoardImage).Material != "stone" {
		t.Errorf("lost a setting of %+v", p.Kit.Settings)
	}
	p.heard = nil
	p.write("md6\n")
	if len(p.heard) > 0 {
		t.Errorf("heard %v while muted", p.heard)
	}
}

func TestTheSystemChoosesLanguageAndMotion(t *testing.T) {
	p := launch(t, "")
	p.languages, p.reduced = []string{"fr", "de-AT", "en"}, true
	p.relaunch(nearAMill)
	p.sees("Setz einen Stein")
	p.click("d6")
	p.do()
	if len(p.men(p.at("d6"))) != 1 || !p.next.IsZero() {
		t.Error("the man is still on its way")
	}
}

func TestThePerfectOpponentIsOfferedWhereThereAreTables(t *testing.T) {
	p := launch(t, "")
	offered := func() bool { return !strings.Contains(p.control("level0/9").Label, "Asleep") }
	idle := func() {
		for set := p.Kit.Settings.NewGame.Set(); p.services.Tables.State(set).Busy; p.do() {
			<-p.woken
		}
		p.do()
	}
	p.write("n")
	p.press("new.gallery", "preset/achi")
	if !offered() {
		t.Error("a nine-point board lacks the ninth level")
	}
	p.press("new.gallery", "preset/four")
	if !offered() {
		t.Error("a game whose tables are built in lacks the ninth level")
	}
	p.key(input.Escape)
	p.Kit.Settings.NewGame.Rules = "four,take=never"
	p.write("n")
	if offered() {
		t.Error("the ninth level is offered with no tables")
	}
	p.press("level0/9")
	p.sees("1 minute", "1\u00a0MB")
	p.press("tables.solve")
	idle()
	p.sees("The game is solved")
	p.press("dialog.close", "level0/9", "new.start")
	p.playOut(func(from, to rules.Point) {
		if from != rules.Hand {
			p.clickAt(p.view().At(from))
		}
		p.clickAt(p.view().At(to))
	})
	p.rest()
	p.checkPerfect(rules.Second)
	if len(p.told()) > 0 {
		t.Errorf("it says %q", p.told())
	}

	p.press("status.rematch", "tool.menu", "tool.home", "menu.settings", "tables.title", "tables.delete", "tables.confirm")
	idle()
	p.key(input.Escape, input.Escape)
	p.click("a1")
	p.relaunch("")
	p.rest()
	p.sees("The tables are missing")
}

// checkPerfect fails if any move of a side gave away value, by the tables in the data folder.
func (p *player) checkPerfect(side rules.Side) {
	p.t.Helper()
	tablebase, err := solve.Open(p.rules(), filepath.Join(p.dir, "tables"))
	if err != nil {
		p.t.Fatal(err)
	}
	defer tablebase.Close()
	for i, game := int(side), p.game(); i < game.Len(); i += 2 {
		best, _, err := tablebase.Best(game.At(i), game.At(i).AppendMoves(nil))
		if !slices.Contains(best, game.Move(i)) {
			p.t.Errorf("move %d of %s is not among the best: %v", i+1, p.moves(), err)
		}
	}
}

func TestMovesAreMarkedAndHintsAreExact(t *testing.T) {
	p := launch(t, `[Rules "three-diagonals"]`)
	p.press("tool.menu", "tool.home", "menu.settings", "settings.verdicts", "home.back", "tool.hint")
	p.write("h")
	p.rest()
	p.sees("Try b2", "+\u00a0wins")
	for point, verdict := range p.scene().Verdicts {
		if centre := p.rules().Board().Name(point) == "b2"; (verdict == boardview.Winning) != centre {
			t.Errorf("point %d is marked %d", point, verdict)
		}
	}
	if marked := len(p.scene().Verdicts); marked != 9 {
		t.Errorf("%d points are marked", marked)
	}

	p.relaunch(`[Rules "three-diagonals,quiet=2"] [BlackLevel "9"] b2 a2 c1 a3 a1 b1`)
	p.rest()
	p.sees("too slowly for the move limit")
}

func TestTheOldAccountsOtherGamesAreOneClickAway(t *testing.T) {
	for _, c := range []struct {
		preset, relative widget.ID
		want             string
	}{
		{"preset/wetton", "wetton.three-counters", "wetton,board=9,men=3"},
		{"preset/wetton", "wetton.four-counters", "wetton,board=9x,men=4"},
		{"preset/andronicus", "andronicus.turning", "andronicus,hop=on"},
	} {
		p := launch(t, "")
		p.press("tool.menu", "menu.new", "new.gallery", c.preset, c.relative, "new.side", "start/light", "new.start")
		if got := p.rules().String(); got != c.want {
			t.Errorf("%s leads to %s, want %s", c.relative, got, c.want)
		}
	}
}
