package learn

import (
	"slices"

	"merels/ai/idea"
)

// Chapter names a chapter of the strategy course. A chapter's exercises are the puzzles that have its name as their
// topic, and the first of those puzzles is the example in which some of the chapter's steps are played.
type Chapter string

// The chapters of the course.
const (
	DoubleThreats Chapter = "double-threats"
	Crossings     Chapter = "crossings"
	EarlyMill     Chapter = "early-mill"
	WhichMan      Chapter = "which-man"
	LastPlacement Chapter = "last-placement"
	OpeningAMill  Chapter = "opening-a-mill"
	RunningMill   Chapter = "running-mill"
	Mobility      Chapter = "mobility"
	ManDown       Chapter = "man-down"
	FourthMan     Chapter = "fourth-man"
	FourThree     Chapter = "four-against-three"
	ThreeThree    Chapter = "three-against-three"
)

// EndID returns the id in [Progress.Done] that says that the player has come to a chapter's end, if only by skipping.
func (c Chapter) EndID() string { return "end/" + string(c) }

// Part is a group of chapters about one phase of the game.
type Part struct {
	Name     string
	Chapters []Chapter
}

// Parts lists the parts of the course in the order in which they are taught.
var Parts = []Part{
	{"placing", []Chapter{DoubleThreats, Crossings, EarlyMill, WhichMan, LastPlacement}},
	{"sliding", []Chapter{OpeningAMill, RunningMill, Mobility, ManDown}},
	{"flying", []Chapter{FourthMan, FourThree, ThreeThree}},
}

// Chapters lists the chapters of all the parts.
var Chapters = slices.Concat(Parts[0].Chapters, Parts[1].Chapters, Parts[2].Chapters)

// chapterByIdea has the chapter that teaches an idea. Some ideas have no chapter.
var chapterByIdea = map[idea.Kind]Chapter{
	idea.DoubleThreat: DoubleThreats, idea.RightMan: WhichMan, idea.OpenMill: OpeningAMill, idea.RunningMill: RunningMill,
	idea.ShutIn: Mobility, idea.Zugzwang: Mobility, idea.FourthMan: FourthMan,
}
