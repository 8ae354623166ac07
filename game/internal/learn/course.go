package learn

import "merels/ai/idea"

// This file lists the chapters of strategy. Their exercises are puzzles with a chapter's name as their topic,
// and the first of each is its worked example.

// Chapter is the name of one.
type Chapter string

// The chapters.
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

// Chapters lists them in the order in which they are taught.
var Chapters = []Chapter{
	DoubleThreats, Crossings, EarlyMill, WhichMan, LastPlacement, OpeningAMill, RunningMill, Mobility, ManDown, FourthMan, FourThree, ThreeThree,
}

var byIdea = map[idea.Kind]Chapter{
	idea.DoubleThreat: DoubleThreats, idea.RightMan: WhichMan, idea.OpenMill: OpeningAMill, idea.RunningMill: RunningMill,
	idea.ShutIn: Mobility, idea.Zugzwang: Mobility, idea.FourthMan: FourthMan,
}

// ChapterOn returns the chapter that teaches an idea, if one does.
func ChapterOn(kind idea.Kind) (Chapter, bool) {
	chapter, found := byIdea[kind]
	return chapter, found
}
