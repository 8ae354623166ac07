// Package chapter has the steps that teach each chapter of the course on the board, and a learner's walk through the
// steps. The learner always has the light men.
package chapter

import (
	"fmt"
	"slices"
	"strings"

	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
	"merels/game/rules"
)

// Step is what happens on the board during one sentence: the opponent may move, and then the learner may have a task.
type Step struct {
	Name string
	// Start is the position that the step sets up. If Start is nil, the step goes on from the step before.
	Start *rules.Position
	// Replies are moves for the opponent. The first legal move is played, since the learner may have taken any man.
	Replies []rules.Move
	// Task lists the moves that the learner may make. A move that names no take may take any man.
	Task []rules.Move

	// The rest is drawn in chalk. Each man on a point of Ways gets an arrow for every slide that is open to the man.
	Mills       []rules.Points
	Rings, Ways rules.Points
	Arrows      []rules.Move
}

// Steps returns a chapter's steps. Some of the steps are played in the chapter's example.
func Steps(chapter learn.Chapter, example puzzle.Puzzle) (steps []Step) {
	for _, s := range scripts[chapter] {
		step := Step{Name: s.name, Replies: moves(s.reply), Task: moves(s.task), Rings: points(s.rings), Ways: points(s.ways), Arrows: moves(s.arrows)}
		for mill := range strings.FieldsSeq(s.mills) {
			step.Mills = append(step.Mills, points(strings.ReplaceAll(mill, "-", " ")))
		}
		if s.inExample || s.own != "" {
			start := s.position(example.Start())
			step.Start = &start
		}
		steps = append(steps, step)
	}
	return steps
}

// script is a [Step] as it is written down, with spaces between the names of points and between moves.
type script struct {
	name string
	// A step starts in the chapter's example, or with the men own and others, or else where the step before has ended.
	inExample   bool
	own, others string
	hand        [2]int

	reply, task                string
	mills, rings, ways, arrows string
}

func (s script) position(example rules.Position) rules.Position {
	men, hand := [2]rules.Points{points(s.own), points(s.others)}, s.hand
	if mover := example.Turn(); s.inExample {
		men = [2]rules.Points{example.Men(mover), example.Men(mover.Other())}
		hand = [2]int{example.InHand(mover), example.InHand(mover.Other())}
	}
	set, setup := rules.Standard(), rules.Setup{Men: men, Hand: hand, MoveNumber: 1}
	if hand[0] > hand[1] { // The opponent has begun this game.
		set = must(set.With("first=dark"))
		setup.Men, setup.Hand = [2]rules.Points{men[1], men[0]}, [2]int{hand[1], hand[0]}
	}
	setup.Turn = set.Light()
	if s.reply != "" {
		setup.Turn = set.Light().Other()
	}
	return must(set.Playable(setup))
}

func moves(text string) []rules.Move { return must(puzzle.ParseLine(rules.Standard().Board(), text)) }

func points(text string) (all rules.Points) {
	for _, placement := range moves(text) {
		all |= placement.To.Set()
	}
	return all
}

// must is for the scripts, which are constant, and which a test reads whole.
func must[T *rules.Set | rules.Position | []rules.Move](value T, err error) T {
	if err != nil {
		panic(fmt.Sprint("chapter: ", err))
	}
	return value
}

// allows reports whether a move, whole or still owing its take, does the step's task.
func (s Step) allows(m rules.Move) bool {
	return slices.ContainsFunc(s.Task, func(asked rules.Move) bool {
		return asked.From == m.From && asked.To == m.To && (asked.Takes == 0 || m.Takes&^asked.Takes == 0)
	})
}
