//go:build !js

package ui

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"merels/game/internal/learn/lesson"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// These tests read figures and verdicts off the screen. docs/figures.md says what must hold for each.

func TestThinkingTimeStaysSpentAfterAnUndo(t *testing.T) {
	p := launch(t, timed+"d6 d2")
	p.write("b6\na1\n")
	p.wait(20 * time.Second)
	p.sees("0:42")
	p.write("uub6\na1\n")
	p.played("d6 d2 b6 a1")
	p.sees("0:42")
	p.reload()
	p.sees("0:42")
}

func TestTheResultSaysWhoTookHowMany(t *testing.T) {
	for pgn, want := range map[string]string{
		nearAMill + "a7xa1 1-0":            "Light took 1 man, and Dark took 0. 3 moves",
		versusAI + nearAMill + "a7xa1 1-0": "You took 1 man, and Dark took 0. 3 moves",
		sliding + "1-0":                    "Light took 0 men, and Dark took 0.", // men that were never set up were not taken
	} {
		p := launch(t, pgn)
		p.rest()
		p.sees(want)
	}
}

// isTicked reports whether a tile is drawn as done.
func (p *player) isTicked(id widget.ID) bool {
	p.reach(id)
	return strings.Contains(p.control(id).Label, "✓")
}

func TestTheFirstLessonIsTickedOnceEveryStepIsDone(t *testing.T) {
	for skipped, want := range map[int]bool{-1: true, 1: false} {
		p := launch(t, "")
		p.learn("menu.learn")
		for step := range lesson.Exercises(p.rules()) {
			if step != skipped {
				p.doExercise(func() {})
			}
			p.press("lesson.next")
		}
		p.relaunch("")
		p.learn("learn.lessons")
		if p.isTicked("menu.learn") != want {
			t.Errorf("with step %d skipped, the tile says %q", skipped, p.control("menu.learn").Label)
		}
	}
}

func TestTheExplorerCountsAContinuationOnlyFromWhereItBranches(t *testing.T) {
	for name, playOn := range map[string]func(*player){
		"an undo":  func(p *player) { p.write("u") },
		"a review": func(p *player) { p.write("v"); p.rest(); p.press("review.again") },
	} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, blundered)
			p.sync()
			playOn(p)
			p.click("b3")
			p.rest()
			p.press("tool.menu", "menu.resign", "resign.confirm")
			p.keeps("You lost", "You lost")
			p.learn("learn.openings")
			p.sees("You: 0 won, 0 drawn, 1 lost")
			p.click("b2", "a2", "b1")
			p.rest()
			if got := strings.Count(p.text(), "1 lost"); got != 2 {
				t.Errorf("%d moves have a game, in %q", got, p.text())
			}
		})
	}
}

func longComment() string {
	var words []string
	for i := range 12_000 {
		words = append(words, strings.Repeat("word", 1+i%3)+string(rune('a'+i%26))+string(rune('a'+i/26%26)))
	}
	return "d6 {" + strings.Join(words, " ") + " [%cal Ga1d1] Finis}"
}

func TestAFrameDoesNoMoreWorkForALongComment(t *testing.T) {
	allocations := func(pgn string) float64 {
		p := launch(t, pgn)
		p.sync()
		p.write("it")
		p.rest()
		return testing.AllocsPerRun(5, func() { p.do() })
	}
	if short, long := allocations("d6 {Brief}"), allocations(longComment()); long > 1.5*short {
		t.Errorf("a frame allocates %v times, and with a short comment %v times", long, short)
	}
}

func TestTheEndOfALongCommentCanBeRead(t *testing.T) {
	p := launch(t, longComment())
	p.sync()
	p.write("it")
	p.rest()
	p.do(input.Event{Kind: input.Wheel, At: p.control("study.engine").Clip.Middle(), Scroll: 1e7})
	if !slices.ContainsFunc(p.picture, func(item paint.Item) bool {
		line, isText := item.Op.(paint.Text)
		return isText && strings.HasSuffix(line.Text, "Finis") && item.Clip.Has(line.At)
	}) {
		t.Errorf("it shows %q", p.text())
	}
}

func TestAReviewKnowsWhenTheQuietLimitDrawsFirst(t *testing.T) {
	// Light needs two more moves after Dark's slip.
	for limit, want := range map[string]string{"100": "?? loses", "3": "Dark: 100% accuracy 0 mistakes"} {
		p := launch(t, `[Rules "three,quiet=`+limit+`"] b2 a3 a2 c2 c3 a1 b2-b1 c2-c1`)
		p.write("v")
		p.rest()
		p.sees(want, "This review is exact")
	}
}

func TestOwnMistakesSayOfAnEstimateWhatTheReviewSays(t *testing.T) {
	p := launch(t, `[FEN "*OOO@***/O@@O**O*/**O@@*@@ w m s 7 0 7 0 0 0 0 0 0 0 0 1 12"] [Rules "standard"] g4-g7 0-1`)
	p.write("v")
	p.rest()
	p.sees("g4–g7?? seems to lose")
	p.press("mistakes.practise")
	p.rest()
	p.write("g4-g7\n")
	p.sees("g4–g7 seems to lose")
}

// randomGame plays one to its end, or until a side resigns. It takes whenever it can.
func randomGame(rng *rand.Rand) *rules.Game {
	presets := rules.Presets()
	game := rules.NewGame(presets[rng.IntN(len(presets))].Start())
	for length := 1 + rng.IntN(90); game.Len() < length && !game.Outcome().Over(); {
		moves := game.Position().AppendMoves(nil)
		takes := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return m.Takes == 0 })
		if len(takes) > 0 {
			moves = takes
		}
		_ = game.Play(moves[rng.IntN(len(moves))]) // it is legal
	}
	if rng.IntN(4) == 0 {
		game.AgreeDraw()
	}
	game.Resign(rules.Side(rng.IntN(2)))
	return game
}

func TestTheResultTheListAndItsFiltersAgreeWithTheMoves(t *testing.T) {
	p, rng := launch(t, ""), rand.New(rand.NewPCG(3, 3))
	counts := map[string]int{}
	for i := range 24 {
		game := randomGame(rng)
		r, set := record.New(game), game.Position().Rules()
		r.SetTag("Site", "Merels")
		r.SetTag("BlackLevel", "3")
		r.SetTag("Date", fmt.Sprintf("2000.01.%02d", i+1))
		p.relaunch(r.String())
		p.rest()
		title, row, filter := "A draw", "Drawn", "filter.drawn"
		if outcome := game.Outcome(); outcome.Won() && outcome.Winner == rules.First {
			title, row, filter = "You beat the Alewife", "You won", "filter.won"
		} else if outcome.Won() {
			title, row, filter = "The Alewife wins", "You lost", "filter.lost"
		}
		counts[filter]++
		moves := p.Kit.Count("games.moves", (game.Len()+1)/2)
		p.sees(title, moves, fmt.Sprintf("%d–%d–%d", counts["filter.won"], counts["filter.drawn"], counts["filter.lost"]))
		var taken [2]int
		for ply := range game.Len() {
			taken[ply%2] += game.Move(ply).Takes.Count()
		}
		if !set.FirstMillWins() {
			p.sees(fmt.Sprint("You took ", taken[0], " m"), fmt.Sprint(p.Kit.Colour(set, rules.Second), " took ", taken[1], "."))
		}
		if latest := p.myGames()[0]; !strings.Contains(latest, row+" · "+moves) {
			t.Fatalf("My games says %q of\n%s", latest, r)
		}
	}
	p.write("l")
	p.sync()
	p.sees("24 games")
	for filter, count := range counts {
		p.press(widget.ID("filter/" + filter))
		p.sees(fmt.Sprint(count, " of 24 games"))
	}
}

func TestACardCountsTheMenOfItsSide(t *testing.T) {
	p, rng := launch(t, ""), rand.New(rand.NewPCG(4, 4))
	for range 20 {
		game := randomGame(rng)
		game.Undo()
		p.relaunch(record.New(game).String())
		p.rest()
		at := game.Position()
		for _, side := range rules.Sides {
			want := fmt.Sprint(at.Men(side).Count(), " men")
			if at.InHand(side) > 0 {
				want = fmt.Sprint(at.InHand(side), " in hand")
			}
			if taken := game.At(0).Left(side.Other()) - at.Left(side.Other()); taken > 0 {
				want += fmt.Sprint(" · took ", taken)
			}
			p.sees(p.Kit.Colour(at.Rules(), side) + " " + want)
		}
	}
	p.relaunch(sliding)
	p.sees("Light 6 men")
	p.seesNo("took")
}

func TestAClockShowsItsTimeRoundedUp(t *testing.T) {
	for _, seconds := range []int{3610, 70, 15} {
		p := launch(t, fmt.Sprintf(`[TimeControl "%d"] [WhiteClock "%[1]d"] [BlackClock "1"] d6 d2`, seconds))
		for range 20 {
			p.wait(650 * time.Millisecond)
			shown, layout := time.Time{}.Add(p.match().State().Clock.Left(rules.First, p.now)+time.Second-1), " 4:05 "
			if shown.Hour() > 0 {
				layout = " 3:04:05 "
			}
			p.sees(shown.Format(layout))
		}
	}
}

// rating returns the rating that Results shows.
func (p *player) rating() int {
	p.t.Helper()
	p.write("l")
	p.sync()
	p.press("games.results")
	p.sync()
	found := regexp.MustCompile(`Rating (\d+)`).FindStringSubmatch(p.text())
	if found == nil {
		p.t.Fatalf("there is no rating in %q", p.text())
	}
	rating, _ := strconv.Atoi(found[1])
	p.key(input.Escape, input.Escape)
	return rating
}

func (p *player) resign() {
	p.wait(time.Minute)
	p.press("tool.menu", "menu.resign", "resign.confirm")
	p.rest()
}

func TestResigningToAStrongLevelRaisesNothing(t *testing.T) {
	p := launch(t, `[Site "Merels"] [Date "2000.01.01"] [BlackLevel "1"] d6 d2 1-0`)
	before := p.rating()
	p.relaunch(`[Site "Merels"] [Date "2000.01.02"] [BlackLevel "8"] d6 d2`)
	p.resign()
	if after := p.rating(); after > before {
		t.Errorf("the rating has gone from %d to %d", before, after)
	}
	p.learn("learn.mistakes")
	p.rest()
	p.key(input.Escape)
	p.sees("Try next: The Milkmaid")

	p = launch(t, `[Site "Merels"] [BlackLevel "5"] d6 d2`)
	p.resign()
	if first := p.rating(); first > 500 {
		t.Errorf("one loss gives %d", first)
	}
}

func TestAnOldGameThatIsLostTodayIsRatedLast(t *testing.T) {
	p := launch(t, "")
	for day, game := range []string{`"1"] d6 d2 1-0`, `"2"] d6 d2 1-0`, `"1"] d6 d2 0-1`} {
		p.relaunch(fmt.Sprintf(`[Site "Merels"] [Date "2000.02.0%d"] [BlackLevel %s`, day+1, game))
	}
	before := p.rating()
	p.relaunch(`[Site "Merels"] [Date "2000.01.01"] [BlackLevel "8"] d6 d2`)
	p.resign()
	p.relaunch("")
	if after := p.rating(); after > before {
		t.Errorf("the rating has gone from %d to %d", before, after)
	}
}

func TestMoveValuesAndTheAnalysisKnowWhenTheQuietLimitDrawsFirst(t *testing.T) {
	for limit, wins := range map[string]bool{"100": true, "4": false} {
		p := launch(t, `[Rules "three,quiet=`+limit+`"] b2 a3 a2 c2 c3 a1 b2-b1 c2-c1`)
		p.press("tool.menu", "tool.home", "menu.settings", "settings.verdicts", "home.back")
		p.rest()
		marks := slices.Collect(maps.Values(p.scene().Verdicts))
		p.write("i")
		p.rest()
		if best := p.control("line/0").Label; len(marks) == 0 || slices.Contains(marks, boardview.Winning) != wins || strings.HasPrefix(best, "0.0") == wins {
			t.Errorf("with a limit of %s the marks are %v, and the best line is %q", limit, marks, best)
		}
	}
}
