package learn

import "merels/ai/idea"

// Chapter names a chapter of the strategy course. A chapter's exercises are the puzzles that have its name as their
// topic, and the first of those puzzles is the worked example.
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

// Chapters lists the chapters in the order in which they are taught.
var Chapters = []Chapter{
	DoubleThreats, Crossings, EarlyMill, WhichMan, LastPlacement, OpeningAMill, RunningMill, Mobility, ManDown, FourthMan, FourThree, ThreeThree,
}

// chapterByIdea has the chapter that teaches an idea. Some ideas have no chapter.
var chapterByIdea = map[idea.Kind]Chapter{
	idea.DoubleThreat: DoubleThreats, idea.RightMan: WhichMan, idea.OpenMill: OpeningAMill, idea.RunningMill: RunningMill,
	idea.ShutIn: Mobility, idea.Zugzwang: Mobility, idea.FourthMan: FourthMan,
}
