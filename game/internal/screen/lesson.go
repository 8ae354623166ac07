package screen

import (
	"fmt"
	"slices"
	"strings"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
	"merels/sound"
)

// exercise is a position of the standard game, and what the learner should do in it.
type exercise struct {
	name        string
	light, dark string
	inHand      int
	moves       int                     // of the learner
	right       func(*play.Report) bool // judges each step
}

func anything(*play.Report) bool    { return true }
func makesMill(r *play.Report) bool { return r.Scores }

func goesTo(point string) func(*play.Report) bool {
	return func(r *play.Report) bool { return rules.Standard().Board().Name(r.To) == point }
}

var exercises = []exercise{
	{"place", "", "", 9, 1, anything},
	{"mill", "b6 d6", "g4 d2", 7, 1, makesMill},
	{"protected", "a7 d7 c3", "b2 d2 f2 e4", 5, 1, makesMill},
	{"slide", "a7 d6 f4 c3 d1", "g7 b4 e5 d2 g1", 0, 1, anything},
	{"block", "d3 a7 g7 c4", "b2 f2 d1 e5", 0, 1, goesTo("d2")},
	{"running", "b6 d6 f6 a7 g7", "a1 c3 e4 f2 b4 g1", 0, 2, makesMill},
	{"fly", "a7 d7 c3", "b2 e4 g1", 0, 1, makesMill},
}

func (e exercise) position() rules.Position {
	set, setup := rules.Standard(), rules.Setup{Hand: [2]int{e.inHand, e.inHand}}
	for side, names := range []string{e.light, e.dark} {
		for name := range strings.FieldsSeq(names) {
			p, _ := set.Board().Point(name)
			setup.Men[side] |= p.Set()
		}
	}
	p, err := set.Position(setup)
	if err != nil {
		panic(fmt.Sprintf("screen: exercise %s: %v", e.name, err))
	}
	return p
}

// lesson leads through the exercises. The game in hand waits meanwhile.
type lesson struct {
	plainErrand
	number int
}

func (a *App) startLesson() {
	a.dropLessonOffer()
	l := &lesson{}
	l.table = a.goAway(l)
	l.setUp(0)
}

func (a *App) dropLessonOffer() {
	if a.settings.OfferLesson {
		a.change(func(s *store.Settings) { s.OfferLesson = false })
	}
}

func (l *lesson) setUp(number int) {
	t := l.table
	seats := play.Seats{Levels: [2]ai.Level{play.Human, ai.Easiest}}
	l.number, t.remark, t.cry = number, "", cry{}
	t.match = play.New(exercises[number].position(), seats, 1, t.ui.Now, &sparringPartner{})
	t.closeSheets()
}

func (l *lesson) done() bool { return l.table.match.Game().Len() >= 2*exercises[l.number].moves-1 }

// changed takes back a step that misses the point, and stops the game when the exercise is done.
func (l *lesson) changed() {
	t, e := l.table, exercises[l.number]
	if last := t.match.Live().Last; last != nil && last.Side == rules.First && !e.right(last) {
		t.match.Undo()
		t.match.Events()
		t.remark = t.Say("lesson.again")
		t.sound(sound.Refuse)
	} else if l.done() {
		t.match.Pace = 0
		t.ui.Focus("lesson.next")
	}
}

func (l *lesson) status(s status) status {
	t, id := l.table, "lesson."+exercises[l.number].name
	switch {
	case l.done():
		s.title, s.lines = t.Say("lesson.well-done"), []string{t.Say(id + ".done")}
	case t.match.Live().Takeable != 0:
		s.lines = append([]string{t.Say("lesson.take")}, t.Notes(t.match.Live())...)
	case t.match.Game().Len() > 0:
		s.lines = []string{t.Say("lesson.once-more")}
	default:
		s.title, s.lines = t.Say(id+".title"), []string{t.Say(id + ".task")}
	}
	return s
}

func (l *lesson) actions() []action {
	t := l.table
	next := t.action("lesson.next", nil, func() { l.setUp(l.number + 1) })
	if l.number == len(exercises)-1 {
		next.Label, next.do = t.Say("lesson.finish"), t.comeBack
	} else if !l.done() {
		next.Label = t.Say("lesson.skip")
	}
	next.Primary = l.done()
	return []action{t.action("lesson.leave", nil, t.comeBack), next}
}

func (l *lesson) showPanel(p plan, room paint.Rect) {
	l.buttonRow(room.CutBottom(l.ui.ControlHeight(), widget.Gap), l.actions())
	l.showStatus(&room, !p.tall)
	l.showProgress(p.players, room)
}

// showProgress lists the exercises in the panel, or counts them in a strip, whichever there is room for.
func (l *lesson) showProgress(strip, panel paint.Rect) {
	t := l.table
	u := &t.ui
	t.showBanner(strip, t.Say("lesson.progress", "Number", fmt.Sprint(l.number+1), "Total", fmt.Sprint(len(exercises))))
	height := min(panel.H/float64(len(exercises)), u.ControlHeight())
	for i := 0; i < len(exercises) && height > 1.5*u.Body().Size; i++ {
		row, style := panel.CutTop(height, 0), u.Body().In(u.Colours.Muted)
		mark := row.CutLeft(36, 0).Middle()
		if i == l.number {
			style = u.Strong()
			u.DrawIcon(widget.Next, mark, 18, u.Colours.Accent)
		} else if i < l.number {
			u.DrawIcon(widget.Tick, mark, 18, u.Colours.Muted)
		}
		u.Label(row, t.Say("lesson."+exercises[i].name+".title"), style, widget.Left)
	}
}

// sparringPartner is a [play.Thinker] that makes harmless moves.
type sparringPartner struct{ answers []play.Answer }

func (s *sparringPartner) Ask(q play.Question) int {
	moves := q.Game.Position().AppendMoves(nil)
	harmless := slices.IndexFunc(moves, func(m rules.Move) bool { return m.Takes == 0 })
	s.answers = []play.Answer{{Move: moves[max(harmless, 0)]}}
	return 0
}

func (s *sparringPartner) Cancel() { s.answers = nil }

func (*sparringPartner) Rest() {}

func (s *sparringPartner) Poll() (answer play.Answer, ok bool) {
	ok = len(s.answers) > 0
	if ok {
		answer, s.answers = s.answers[0], nil
	}
	return answer, ok
}
