package lesson

import (
	"fmt"
	"strings"

	"merels/game/internal/moment"
	"merels/game/rules"
)

// Exercise is a position of the standard game, and what the learner should do in it.
type Exercise struct {
	Name        string
	light, dark string
	inHand      int
	moves       int                       // of the learner
	right       func(*moment.Report) bool // judges each step
}

func anything(*moment.Report) bool    { return true }
func makesMill(r *moment.Report) bool { return r.Scores }

func goesTo(point string) func(*moment.Report) bool {
	return func(r *moment.Report) bool { return rules.Standard().Board().Name(r.To) == point }
}

// Exercises lists them in the order in which they are taught.
var Exercises = []Exercise{
	{"place", "", "", 9, 1, anything},
	{"mill", "b6 d6", "g4 d2", 7, 1, makesMill},
	{"protected", "a7 d7 c3", "b2 d2 f2 e4", 5, 1, makesMill},
	{"slide", "a7 d6 f4 c3 d1", "g7 b4 e5 d2 g1", 0, 1, anything},
	{"block", "d3 a7 g7 c4", "b2 f2 d1 e5", 0, 1, goesTo("d2")},
	{"running", "b6 d6 f6 a7 g7", "a1 c3 e4 f2 b4 g1", 0, 2, makesMill},
	{"fly", "a7 d7 c3", "b2 e4 g1", 0, 1, makesMill},
}

func (e Exercise) position() rules.Position {
	set, setup := rules.Standard(), rules.Setup{Hand: [2]int{e.inHand, e.inHand}}
	for side, names := range []string{e.light, e.dark} {
		for name := range strings.FieldsSeq(names) {
			p, _ := set.Board().Point(name)
			setup.Men[side] |= p.Set()
		}
	}
	p, err := set.Position(setup)
	if err != nil {
		panic(fmt.Sprintf("lesson: exercise %s: %v", e.Name, err))
	}
	return p
}
