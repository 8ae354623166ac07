//go:build !js

package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

func (p *player) enter(m rules.Move) { p.write(record.FormatMove(p.rules().Board(), m) + "\n") }

func (p *player) learn(ids ...widget.ID) {
	p.t.Helper()
	if !p.Nav.Covered() {
		p.press("tool.menu", "tool.home")
	}
	p.press("home.learn")
	p.sync()
	p.press(ids...)
	p.rest()
}

func (p *player) content() *content.Content {
	all, err := content.BuiltIn()
	if err != nil {
		p.t.Fatal(err)
	}
	return all
}

// doExercise tries one move after another, as a beginner might, until a step of the first lesson is done.
func (p *player) doExercise(look func()) {
	p.t.Helper()
	for tries := 0; p.Status().Title != p.Kit.Say("lesson.well-done"); tries++ {
		if tries == 100 {
			p.t.Fatalf("stuck at %q", p.text())
		}
		if tries < 2 {
			look()
		}
		moves := p.game().Position().AppendMoves(nil)
		p.enter(moves[tries%len(moves)])
		p.rest()
	}
	look()
}

// startPuzzle lets the days pass until the daily puzzle is a win in two moves that ends with a take.
func (p *player) startPuzzle() puzzle.Puzzle {
	p.t.Helper()
	for {
		one := p.content().OfTheDay(p.now).Unpacked()
		if one.Wins && one.Moves() == 2 && one.Steps()[1][0].Line[0].Takes != 0 && one.Steps()[0][0].Line[0].Takes == 0 {
			p.learn("puzzle.today")
			return one
		}
		p.now = p.now.AddDate(0, 0, 1)
	}
}

func wrongMove(one puzzle.Puzzle) rules.Move {
	step := one.Steps()[0]
	return step[len(step)-1].Line[0]
}

func (p *player) solve(one puzzle.Puzzle) {
	for _, step := range one.Steps() {
		p.enter(step[0].Line[0])
		p.rest()
	}
}

func TestAPuzzleIsSolvedMoveByMoveAndRemembered(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	other := p.newTab()
	one := p.startPuzzle()
	p.sees("the next 2 moves")
	p.enter(one.Steps()[0][0].Line[0])
	p.rest()
	p.sees("Find move 2 of 2")
	last := one.Steps()[1][0].Line[0]
	p.enter(rules.Move{From: last.From, To: last.To})
	p.sees("Take a man")
	p.press("tool.undo") // a slip of the hand costs nothing
	p.enter(last)
	p.rest()
	p.sees("Well done", "Yours is now")
	p.press("mode.leave")
	p.played("d6 d2")

	other.now = p.now
	other.learn()
	other.sees("Solved at one go. A streak of 1 day.")
	if !strings.Contains(other.control("menu.puzzles").Label, "Rating") {
		t.Error("the other tab has no rating")
	}
}

func TestAPuzzleThatWasSpoiltNeverCountsAsSolvedAtOneGo(t *testing.T) {
	for name, spoil := range map[string]func(*player, puzzle.Puzzle){
		"a wrong move": func(p *player, one puzzle.Puzzle) {
			p.enter(wrongMove(one))
			p.rest()
			if p.game().Len() < one.Lead.Len()+2 {
				p.t.Errorf("it is not shown failing: %s", p.moves())
			}
			p.press("puzzle.again")
			p.sees("to move")
		},
		"a hint": func(p *player, _ puzzle.Puzzle) {
			p.write("h")
			if p.scene().Hints != nil {
				p.t.Error("the first hint shows the move")
			}
			p.write("h")
			p.sees("Try ")
			p.press("puzzle.reveal")
			p.sees("The solution")
		},
		"the analysis board": func(p *player, _ puzzle.Puzzle) {
			p.write("i")
			p.press("mode.leave")
			p.sees("the next 2 moves")
		},
		"the editor": func(p *player, _ puzzle.Puzzle) {
			p.press("tool.menu", "menu.edit", "menu.analyse", "mode.leave", "mode.leave", "tool.hint")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, "")
			one := p.startPuzzle()
			spoil(p, one)
			p.reload()
			p.learn()
			p.sees("Missed")
			p.press("puzzle.today")
			p.solve(one)
			p.learn("menu.puzzles")
			p.sees("Solved, but not at one go", "1 of", "0 solved at one go. 1 will come round again")
			if strings.Contains(p.control("puzzle.today").Label, "✓") {
				t.Error("it is ticked")
			}
		})
	}
}

func TestPuzzlesAreChosenByGameAndTheme(t *testing.T) {
	p, seen := launch(t, ""), map[uint64]bool{}
	p.write("z")
	p.press("puzzle/rules/andronicus", "theme/hop")
	for range 4 {
		p.sees("Derbyshire, with the rule of hop · The hop")
		seen[p.game().Position().Key()] = true
		p.press("puzzle.next")
	}
	if len(seen) != 4 {
		t.Errorf("skipping gave %d puzzles", len(seen))
	}
}

func TestEveryMoveThatWorksDoesAnExercise(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.lessons")
	for _, chapter := range learn.Chapters {
		p.press(widget.ID("chapter/"+chapter), "course.begin")
		_, exercises := p.content().Chapter(chapter)
		for _, e := range exercises {
			for _, step := range e.Steps() {
				right := slices.DeleteFunc(step, func(try puzzle.Try) bool { return try.Verdict >= puzzle.Draws })
				p.enter(right[len(right)-1].Line[0])
				p.rest()
			}
			p.sees("Well done")
			p.key(input.Enter)
		}
	}
	p.relaunch("")
	p.learn()
	p.sees("12 of 12")
}

func TestAnEndingSaysAtOnceWhatGivesItAway(t *testing.T) {
	p, engine := launch(t, ""), ai.New(1)
	think := func() ai.Result {
		thought, err := engine.Think(t.Context(), ai.Request{Game: p.game(), Level: ai.Perfect, Nodes: 100, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		return thought
	}
	playOut := func(end string) {
		for moves := 0; moves < 20 && !strings.Contains(p.text(), end); moves++ {
			p.enter(think().Line[0])
			p.rest()
		}
		p.sees(end)
	}
	p.learn("learn.endings", "ending/win-three-three")
	values, moves := think().Values, p.game().Position().AppendMoves(nil)
	p.enter(moves[slices.IndexFunc(moves, func(m rules.Move) bool { return values[m] == solve.Loss })])
	p.rest()
	if title := p.Status().Title; !strings.Contains(title, "loses in") && !strings.Contains(title, "loses at once") {
		t.Errorf("it says %q", title)
	}
	p.key(input.Enter)
	playOut("You win")
	p.sees("To make it count")
	for range 3 {
		p.press("puzzle.next")
		playOut("You win")
	}
	p.press("puzzle.list", "ending/hold-three-four")
	p.sees("15 more moves")
	playOut("held the draw")
	p.learn()
	p.sees("1 of 9 mastered")
}

func TestAnEndingNamesAndDrawsTheDoubleThreatThatASlipAllows(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.endings", "ending/win-three-three")
	p.write("c5-a1\n")
	p.rest()
	p.sees("loses in 2", "b2–d2–f2", "d1–d2–d3")
}

func TestAnEndingsHintComesInTwoStepsAndCountsAsHelp(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.endings", "ending/win-three-three")
	for moves := 0; moves < 10 && !strings.Contains(p.text(), "You win"); moves++ {
		p.write("h")
		p.rest()
		if hints := p.scene().Hints; hints != nil {
			t.Fatalf("the first hint shows %v", hints)
		}
		p.press("tool.hint")
		steps := p.scene().Hints
		move := rules.Move{From: steps[0].From, To: steps[0].To}
		for _, take := range steps[1:] {
			move.Takes |= take.To.Set()
		}
		p.enter(move)
		p.rest()
	}
	p.sees("You win", "To make it count")
}

func TestEnterStaysOnTheButtonThatTakesAnothersPlace(t *testing.T) {
	p := launch(t, "")
	p.startPuzzle()
	p.Kit.UI.Focus.To("tool.hint")
	p.key(input.Enter, input.Enter, input.Enter)
	p.sees("The solution")

	p.learn("learn.openings")
	p.press("choice/1")
	p.rest()
	if focused, _ := p.Kit.UI.Focus.Control(); focused.ID != "choice/0" {
		t.Errorf("the focus is on %q", focused.ID)
	}
}

func TestTheCourseSaysWhyATakeIsTooHasty(t *testing.T) {
	for chapter, want := range map[learn.Chapter]string{learn.EarlyMill: "too hasty", learn.FourthMan: "can fly"} {
		p := launch(t, "")
		p.learn("learn.lessons", widget.ID("chapter/"+chapter), "course.begin")
		moves := p.game().Position().AppendMoves(nil)
		p.enter(moves[slices.IndexFunc(moves, func(m rules.Move) bool { return m.Takes != 0 })])
		p.sees(want)
	}
}

func TestAPageOffersToGoBackToTheGameOnlyIfThatIsOnTheTable(t *testing.T) {
	p := launch(t, versusAI+"d6 d2")
	p.learn()
	p.sees("Back to your game")
	p.learn("learn.endings", "ending/win-three-three")
	p.learn()
	p.seesNo("Back to your game")
}

func TestPageDownScrollsThePanelWhileTheBoardHasTheFocus(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(776, 552)
	p.learn("learn.openings")
	p.click("a7", "d7")
	p.rest()
	before := p.control("choice/0").Box.Y
	p.key(input.PageDown)
	if after := p.control("choice/0").Box.Y; after >= before {
		t.Errorf("the first row has gone from %v to %v", before, after)
	}
}

func TestTheArrowsStillStepAfterAComment(t *testing.T) {
	p := launch(t, "d6 d2 b6")
	p.write("it")
	p.write("k")
	p.write("two words\n")
	p.key(input.Left)
	p.played("d6 d2")
}

func TestTheExplorerMergesImagesAndKnowsOwnGames(t *testing.T) {
	p := launch(t, versusAI+"f4 a1 1-0")
	p.learn("learn.openings")
	var rows []string
	for _, c := range p.controls() {
		if strings.HasPrefix(string(c.ID), "choice/") {
			rows = append(rows, c.Label)
		}
	}
	crossing := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "d6") })
	if len(rows) != 4 || strings.Count(strings.Join(rows, " "), "You: ") != 1 || !strings.Contains(rows[crossing], "You: 1 won") || !strings.Contains(rows[0], "draws") {
		t.Errorf("got %q", rows)
	}
	p.click("d6", "a1", "b6")
	p.rest()
	p.sees("loses", "exact")
	p.key(input.Left, input.Left, input.Right)
	p.played("d6 a1")
	p.write("i")
	p.press("mode.leave")
	p.sees("Openings")
}

func TestOwnMistakesBecomePuzzles(t *testing.T) {
	p := launch(t, blundered)
	p.learn()
	p.sees("1 game to look through", "Next: look back")
	p.press("learn.mistakes")
	p.rest()
	p.rest()
	p.sees("1 to try again")
	p.relaunch("")
	p.learn("learn.mistakes", "mistakes.all")
	p.sees("In the game, a1 was played")
	p.click("c3")
	p.rest()
	p.sees("c3 loses", "Light closes the mill b1–b2–b3")
	p.press("puzzle.again")
	p.click("b3")
	p.press("puzzle.next")
	p.sync()
	p.sees("1 to try again")
	p.key(input.Escape, input.Escape)
	p.press("menu.review")
	p.rest()
	p.press("mistakes.practise")
	p.rest()
	p.click("b3")
	p.learn()
	p.sees("None is left")
}

func TestTheGuardOffersToTakeAMoveBack(t *testing.T) {
	p := launch(t, versusAI+"d2 a7 b4 g1")
	p.Settings.Change(func(s *settings.Settings) { s.Guard = true })
	p.click("e5")
	p.rest()
	p.sees("That loses a man in 2 moves. Take it back?")
	p.click("c3")
	p.write("e3\n")
	p.seesNo("e3", "not your turn")
	p.played("d2 a7 b4 g1 e5")
	p.press("guard.undo")
	p.played("d2 a7 b4 g1")
	p.click("e5")
	p.press("guard.go-on")
	p.rest()
	if p.game().Len() != 6 {
		t.Errorf("the moves are %s", p.moves())
	}

	p.relaunch(versusAI + "d6 d2")
	p.click("f4")
	p.seesNo("Take it back")
	if !p.match().Game().Summary().Helped {
		t.Error("a guarded game does not count as helped")
	}
}

func TestTheAnalysisBoardHasAChessPlayersHabits(t *testing.T) {
	p := launch(t, "d6 {[%clk 0:05:00] Old words} d2 b6")
	p.write("it")
	p.rest()
	p.seesNo("depth")
	p.key(input.Left)
	p.do(input.Event{Kind: input.Wheel, At: p.at("a1"), Scroll: -120})
	p.played("d6")
	p.do(input.Event{Kind: input.Cancel, Right: true, At: p.at("a7")}, pointer(input.Move, p.at("g7")), pointer(input.RightRelease, p.at("g7")))
	p.write("k")
	p.write(" } [%cal Ga1g1] ok")
	p.press("mark/!?", "study.done")
	records, err := record.Read(strings.NewReader(p.pgn()))
	if err != nil || records[0].Game.Len() != 3 || len(p.scene().Arrows) != 1 {
		t.Fatalf("%v, with %v in\n%s", err, p.scene().Arrows, p.pgn())
	}
	for _, want := range []string{"d6!?", "Old words", "ok}", "[%clk 0:05:00]", "[%cal Ga7g7]"} {
		if !strings.Contains(strings.ReplaceAll(p.pgn(), "d6 !?", "d6!?"), want) {
			t.Errorf("want %s in\n%s", want, p.pgn())
		}
	}
	p.key(input.Tab, input.BackTab)
	p.Kit.UI.Focus.To("board")
	p.key(input.Right) // the keyboard's cursor needs it now
	p.played("d6")
}

func TestLearningSaysSoWhileItsDataIsMissing(t *testing.T) {
	p := launch(t, versusAI+"d6 d2 b6 f6")
	loader, online := p.Content, false
	loader.Source = func(done func(*content.Content, error)) {
		if online {
			done(content.BuiltIn())
		} else {
			done(nil, errors.New("no network"))
		}
	}
	p.learn("learn.endings")
	p.sees("need the network once")
	online = true
	p.press("learn.retry")
	p.sees("Three against four")
}
