package chapter

import "merels/game/internal/learn"

const crossings = "d6 f4 d2 b4"

// scripts has the steps of each chapter. A step's sentence is the message chapter.CHAPTER.NAME, and what the sentence
// claims is in claims_test.go. The step after a task never sets the board up anew, so the learner sees the task's result.
var scripts = map[learn.Chapter][]script{
	learn.DoubleThreats: {
		{name: "pair", own: "b6", others: "g1", hand: [2]int{8, 8}, rings: "d6", task: "d6"},
		{name: "blocked", mills: "b6-d6-f6", reply: "f6"},
		{name: "meet", own: "d6 b4", others: "a7 e3", hand: [2]int{7, 7}, mills: "b6-d6-f6 b6-b4-b2", task: "b6"},
		{name: "other", mills: "b6-d6-f6 b6-b4-b2", reply: "f6", task: "b2"},
		{name: "named"},
		{name: "find", inExample: true, task: "a4"},
		{name: "advice", mills: "a7-a4-a1 a4-b4-c4"},
	},
	learn.Crossings: {
		{name: "corner", own: "a7", others: "g1", hand: [2]int{8, 8}, ways: "a7"},
		{name: "named", rings: crossings, task: crossings},
		{name: "four", ways: crossings},
		{name: "find", inExample: true, task: "d6 d2 b4"},
		{name: "advice", rings: crossings},
	},
	learn.EarlyMill: {
		{name: "close", inExample: true, mills: "b6-d6-f6", rings: "d2", task: "f6xd2"},
		{name: "replaced", rings: "f4 d2 b4", reply: "d2"},
		{name: "later", own: "b6 d6 f6 f2 d3 a1 c4 e4", others: "b4 f4 d2 d7 a4 g4", hand: [2]int{1, 2}, mills: "a7-d7-g7 g7-g4-g1", reply: "g7"},
		{name: "spread", inExample: true, rings: "c4 e4 a4 g4", task: "c4 e4 a4 g4"},
		{name: "advice"},
	},
	learn.WhichMan: {
		{name: "look", own: "a7 d7 b4", others: "c3 d3 f6", hand: [2]int{6, 6}, mills: "c3-d3-e3"},
		{name: "take", mills: "a7-d7-g7", task: "g7xc3 g7xd3"},
		{name: "gone"},
		{name: "find", inExample: true, mills: "d3-d2-d1", task: "f6-d6xd1"},
		{name: "advice", rings: "d1"},
	},
	learn.LastPlacement: {
		{name: "pair", own: "a7 g4 c3 b6", others: "b2 f4 c5 e3 d1", hand: [2]int{1, 0}, rings: "d7", task: "d7"},
		{name: "slide", mills: "a7-d7-g7", reply: "c5-d5", task: "g4-g7"},
		{name: "near"},
		{name: "block", inExample: true, mills: "b6-b4-b2 b2-d2-f2", task: "b2"},
		{name: "won", rings: "b6 d6 f6 c5 b4 c3 d3 d2 f2"},
		{name: "advice"},
	},
	learn.OpeningAMill: {
		{name: "open", own: "b6 d6 f6 a1", others: "d5 g1 c3 d2", arrows: "d6-d7", task: "d6-d7"},
		{name: "spoilt", rings: "d6", reply: "d5-d6"},
		{name: "again", own: "b6 d6 f6 a1", others: "d5 g1 c3 d2", task: "b6-b4 f6-f4"},
		{name: "back", mills: "b6-d6-f6", reply: "g1-g4", task: "b4-b6 f4-f6"},
		{name: "repeat"},
		{name: "block", inExample: true, mills: "e4-f4-g4", task: "f6-f4"},
		{name: "advice", rings: "b6 d6"},
	},
	learn.RunningMill: {
		{name: "named", own: "b6 d6 f6 a7 g7", others: "a1 c3 e4 f2 g1 b4", mills: "a7-d7-g7", arrows: "d6-d7", task: "d6-d7"},
		{name: "back", mills: "b6-d6-f6", reply: "c3-d3 e4-e3", task: "d7-d6"},
		{name: "every", rings: "b6 d6 f6 a7 g7"},
		{name: "stop", own: "d5 a1 c3 f2 e4", others: "b6 f6 a7 d7 g7", mills: "b6-d6-f6", task: "d5-d6"},
		{name: "stopped"},
		{name: "find", inExample: true, rings: "c4 e5", task: "d2-f2xc4 d2-f2xe5"},
		{name: "advice", mills: "d3-d2-d1"},
	},
	learn.Mobility: {
		{name: "last", own: "a1 b4 d6 g7 d1 f4", others: "a7 a4 d7 g1", ways: "a7 a4 d7 g1", task: "f4-g4"},
		{name: "won", rings: "a7 a4 d7 g1"},
		{name: "must", own: "b6 f6 d7 g4 a1 b4", others: "d6 a7 g7 a4", mills: "b6-d6-f6", ways: "d6", reply: "d6-d5", task: "d7-d6"},
		{name: "named"},
		{name: "find", inExample: true, task: "g1-g4"},
		{name: "advice", rings: "f6 e5 e4 f4 e3 f2"},
	},
	learn.ManDown: {
		{name: "guard", own: "d6 b4 f2 e3 c5", others: "b6 f6 d7 g1 c3 a1", mills: "b6-d6-f6", rings: "d6"},
		{name: "stay", rings: "d6", task: "b4-a4 b4-c4 b4-b2 f2-f4 f2-d2 e3-e4 e3-d3 c5-c4 c5-d5"},
		{name: "held", rings: "d6"},
		{name: "first", inExample: true, arrows: "c3-d3", task: "e3-d3"},
		{name: "advice"},
	},
	learn.FourthMan: {
		{name: "take", inExample: true, mills: "a1-d1-g1", rings: "a7", task: "d2-d1xa7"},
		{name: "fly", reply: "d7-d2"},
		{name: "wait", inExample: true, arrows: "e4-f4", task: "e4-f4"},
		{name: "ready", mills: "a1-d1-g1 b2-d2-f2 g7-g4-g1", rings: "b4", arrows: "f4-f2", reply: "a4-b4", task: "f4-f2xb4"},
		{name: "advice"},
	},
	learn.FourThree: {
		{name: "fly", own: "a1 c3 e5", others: "b6 d6 f4 d1", mills: "b6-d6-f6", task: "a1-f6 c3-f6 e5-f6"},
		{name: "slow", ways: "b6 d6 f4 d1"},
		{name: "four", inExample: true, mills: "c5-c4-c3", arrows: "a4-b4", task: "a4-b4"},
		{name: "lose", reply: "d1-c4xb6"},
		{name: "advice"},
	},
	learn.ThreeThree: {
		{name: "fly", own: "a7 d7 c3", others: "b2 f4 d5", mills: "a7-d7-g7", task: "c3-g7"},
		{name: "won"},
		{name: "meet", inExample: true, mills: "a4-b4-c4 c5-c4-c3", arrows: "e5-c4", task: "e5-c4"},
		{name: "other", mills: "a4-b4-c4 c5-c4-c3", reply: "g1-b4", task: "a4-c5"},
		{name: "advice"},
	},
}
