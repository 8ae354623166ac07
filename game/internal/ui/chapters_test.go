//go:build !js

package ui

import (
	"slices"
	"strings"
	"testing"

	"merels/game/internal/learn"
	"merels/game/internal/learn/chapter"
	"merels/game/internal/learn/lesson"
	"merels/game/internal/settings"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

var opponent = msg("coach.opponent")

// hasHeard fails the test unless the last thing that the screen reader was told has all the patterns.
func (p *player) hasHeard(patterns ...string) {
	p.t.Helper()
	last := p.announced[len(p.announced)-1]
	for _, pattern := range patterns {
		if !p.has(last, pattern) {
			p.t.Fatalf("want to hear %q, and hear %q", pattern, last)
		}
	}
}

// followHints makes a move by clicking what "Show me" points at.
func (p *player) followHints() {
	p.t.Helper()
	p.press("course.show")
	for range 2 { // A take needs a second hint.
		for _, hint := range p.scene().Hints {
			if hint.From != rules.Hand {
				p.click(p.rules().Board().Name(hint.From))
			}
			p.click(p.rules().Board().Name(hint.To))
		}
	}
}

func TestEveryChapterIsPlayedAndHeardStepByStep(t *testing.T) {
	slow(t)
	p := launch(t, "")
	p.learn("learn.lessons")
	for _, name := range learn.Chapters {
		p.press(widget.ID("chapter/" + name))
		example, _ := p.content().Chapter(name)
		for _, step := range chapter.Steps(name, example) {
			p.rest()
			sentence := msg("chapter." + string(name) + "." + step.Name)
			p.sees(sentence)
			p.hasHeard(sentence)
			if step.Replies != nil {
				p.hasHeard(anyOf(msg("did.place", "Name", opponent), msg("did.slide", "Name", opponent), msg("did.fly", "Name", opponent)))
			}
			if status := p.Status(); pointName.MatchString(strings.Join(status.Lines, " ")) {
				t.Errorf("%q names a point", status.Lines)
			}
			if step.Task != nil {
				p.followHints()
			} else {
				p.key(input.Enter)
			}
		}
		p.isAt(screen.Exercise{})
		p.key(input.Back)
	}
}

func TestAStepRefusesAnotherMoveAndThenShowsItsOwn(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.lessons", "chapter/which-man")
	p.click("g7")
	p.says("course.no-task")
	p.press("lesson.next")
	p.click("a1")
	p.says("lesson.again")
	p.hasHeard(msg("spoken.hint", "Move", "g7"))
	p.click("g7", "f6")
	p.says("course.other-man")
	p.click("d3")
	p.says("chapter.which-man.gone")
	p.saysNo("course.other-man")
	p.press("course.back")
	p.says("course.your-move")
	p.played("")
}

func TestNextDoesNotSkipAMoveThatIsStillToBeWatched(t *testing.T) {
	p := launch(t, "")
	p.learn("learn.lessons", "chapter/double-threats")
	p.write("d6\n")
	p.key(input.Enter)
	p.says("course.watch")
	p.playedLast("f6")
}

func TestTheFirstLessonShowsItsWordsAndIsHeard(t *testing.T) {
	p := launch(t, "")
	p.learn("menu.learn")
	p.says("lesson.aim.two-men")
	for _, e := range lesson.Exercises(rules.Standard()) {
		p.hasHeard(msg("lesson." + e.Name + ".task"))
		if pointName.MatchString(strings.Join(p.Status().Lines, " ")) {
			t.Errorf("%s names a point", e.Name)
		}
		arrows := p.scene().Sketch.Steps
		if slices.Contains([]string{"running", "fly"}, e.Name) != (len(arrows) == 1) {
			t.Fatalf("%s has the arrows %v", e.Name, arrows)
		}
		if e.Name == "running" {
			p.followArrowAndTake(arrows[0])
			p.hasHeard(msg("did.slide", "Name", opponent), msg("lesson.once-more"))
		}
		p.doExercise(func() {})
		p.hasHeard(msg("lesson." + e.Name + ".done"))
		if e.Name == "place" {
			p.hasHeard(msg("lesson.crossings"), msg("spoken.rings", "Points", "b4, d2, d6 and f4"))
		}
		p.key(input.Enter)
	}
}

func (p *player) followArrowAndTake(arrow boardview.Step) {
	p.t.Helper()
	board := p.rules().Board()
	p.click(board.Name(arrow.From), board.Name(arrow.To))
	p.click(board.Name(p.scene().Takeable.First()))
	p.rest()
}

func TestEveryStepOfAChapterIsInView(t *testing.T) {
	slow(t)
	for _, size := range []paint.Vec{{X: 390, Y: 664}, {X: 1100, Y: 720}} {
		p := launch(t, "")
		p.size = size
		p.viewEveryStep()
	}
}

// viewEveryStep plays the chapters in German and in the largest text, where a sentence is likeliest not to fit.
func (p *player) viewEveryStep() {
	p.Settings.Change(func(s *settings.Settings) { s.Language, s.TextSize = "de", slices.Max(settings.TextSizes) })
	p.learn("learn.lessons")
	for _, name := range learn.Chapters {
		p.press(widget.ID("chapter/" + name))
		example, _ := p.content().Chapter(name)
		for _, step := range chapter.Steps(name, example) {
			p.inView(table.NewLayout(p.Kit).Panel.H, "course.skip", "mode.leave")
			if step.Task != nil {
				p.followHints()
			} else {
				p.press(p.Status().Actions[0].ID)
			}
		}
		p.key(input.Back)
	}
}
