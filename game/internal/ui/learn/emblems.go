package learnui

import (
	"merels/game/internal/learn"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/paint/theme"
	"merels/game/internal/ui/widget"
)

var (
	green  = theme.RGB(0x35633c)
	blue   = theme.RGB(0x2c5480)
	red    = theme.RGB(0x8c3526)
	purple = theme.RGB(0x5d3a72)
	teal   = theme.RGB(0x22666a)
	ochre  = theme.RGB(0x85591b)
	slate  = theme.RGB(0x464a52)
)

// pageEmblems has the picture of each tile on the page Learn, by the tile's id.
var pageEmblems = map[string]*kit.Emblem{
	"menu.learn": {
		Ground: green, Lines: widget.Icon{{-8, 4, 8, 4}}, Light: []float64{-8, 4, 0, 4, 8, 4},
		Device: widget.Icon{{0, -3, 0, -7}, {-6, -2.5, -8, -5.5}, {6, -2.5, 8, -5.5}},
	},
	"learn.lessons": {Ground: blue, Device: widget.Cap},
	"menu.puzzles": {Ground: red, Device: widget.Icon{{
		-9, -5, -4, -5, -5, -8, -4, -10.5, -1.5, -11, 1, -10.5, 2, -8, 1, -5, 6, -5, 6, 0, 9, -1, 11, 0, 11.5, 2.5, 11, 5, 9, 6, 6, 5, 6, 10,
		-9, 10, -9, 5, -6, 6, -4, 5, -3.5, 2.5, -4, 0, -6, -1, -9, 0, -9, -5,
	}}},
	"learn.endings":  {Ground: purple, Device: widget.Flag, Light: []float64{1, 8}, Dark: []float64{8.5, 8}},
	"learn.mistakes": {Ground: ochre, Device: widget.Undo},
	"games.results":  {Ground: teal, Device: widget.Graph},
	"learn.openings": {
		Ground: green, Lines: widget.Icon{{0, 8, 0, -8}, {0, 3, -8, -2, -8, -8}, {0, 3, 8, -2, 8, -8}}, Light: []float64{0, 8}, Dark: []float64{-8, -8, 0, -8, 8, -8},
	},
	"menu.analyse": {Ground: blue, Device: widget.Lens, Light: []float64{-2, -2}},
	"menu.edit":    {Ground: red, Device: widget.Pencil, Light: []float64{7.5, 7.5}},
	"menu.rules":   {Ground: ochre, Device: widget.Book},
	"menu.history": {Ground: purple, Device: widget.Glass},
	"menu.print": {Ground: slate, Device: widget.Icon{
		{-6, -4, -6, -10, 6, -10, 6, -4}, {-6, 6, -10, 6, -10, -4, 10, -4, 10, 6, 6, 6}, {-6, 1, 6, 1, 6, 11, -6, 11, -6, 1}, {-2, 6, 2, 6},
	}},
}

// chapterEmblems has a picture of each chapter's idea. Its colour is the colour of the chapter's part of the course.
var chapterEmblems = map[learn.Chapter]*kit.Emblem{
	learn.DoubleThreats: {
		Ground: green, Lines: widget.Icon{{-8, 9, -8, -8, 9, -8}}, Light: []float64{-8, -8, 0, -8, -8, 0},
		Device: widget.Icon{{7, -10.5, 9.5, -8, 7, -5.5}, {-10.5, 7, -8, 9.5, -5.5, 7}},
	},
	learn.Crossings: {
		Ground: green, Lines: widget.Icon{{-10, 0, 10, 0}, {0, -10, 0, 10}}, Light: []float64{0, 0},
		Device: widget.Icon{{8, -2.5, 10.5, 0, 8, 2.5}, {-8, -2.5, -10.5, 0, -8, 2.5}, {-2.5, 8, 0, 10.5, 2.5, 8}, {-2.5, -8, 0, -10.5, 2.5, -8}},
	},
	learn.EarlyMill: {
		Ground: green, Lines: widget.Icon{{-8, 8, 8, 8}}, Light: []float64{-8, 8, 0, 8, 8, 8},
		Device: widget.Icon{{0, -11, 7.5, 1.5, -7.5, 1.5, 0, -11}, {0, -6, 0, -3.5}, {0, -1, 0, -1}},
	},
	learn.WhichMan: {
		Ground: green, Dark: []float64{-8, 8, 0, 8, 8, 8},
		Device: widget.Icon{{-3.5, -7.5, -2.5, -10, 0, -11, 2.5, -10, 3.5, -7.5, 2.5, -5.5, 0, -4, 0, -2}, {0, 1.5, 0, 1.5}},
	},
	learn.LastPlacement: {
		Ground: green, Lines: widget.Icon{{-8, 8, 8, 8}}, Light: []float64{0, -8}, Dark: []float64{-8, 8, 8, 8}, Device: widget.Icon{{0, -2, 0, 6}, {-2.5, 3.5, 0, 6, 2.5, 3.5}},
	},
	learn.OpeningAMill: {
		Ground: blue, Lines: widget.Icon{{-8, -7, 8, -7}, {0, -7, 0, 8}}, Light: []float64{-8, -7, 8, -7, 0, 8}, Device: widget.Icon{{0, -6, 0, 2.5}, {-2.5, 0, 0, 2.5, 2.5, 0}},
	},
	learn.RunningMill: {
		Ground: blue, Lines: widget.Icon{{-8, -8, 8, -8}, {-8, 8, 8, 8}}, Light: []float64{-8, -8, 8, -8, -8, 8, 0, 8, 8, 8},
		Device: widget.Icon{{0, -7, 0, 2.5}, {-2.5, 0, 0, 2.5, 2.5, 0}, {-2.5, -4.5, 0, -7, 2.5, -4.5}},
	},
	learn.Mobility: {Ground: blue, Lines: widget.Icon{{-8, 0, 8, 0}, {0, -8, 0, 8}}, Light: []float64{-8, 0, 8, 0, 0, -8, 0, 8}, Dark: []float64{0, 0}},
	learn.ManDown:  {Ground: blue, Light: []float64{0, -1}, Device: widget.Icon{{0, -11, 9, -8, 9, 1, 6, 7, 0, 11, -6, 7, -9, 1, -9, -8, 0, -11}}},
	learn.FourthMan: {Ground: purple, Dark: []float64{0, 2}, Device: widget.Icon{
		{-4.5, 0, -12, -7}, {-5, 2, -11.5, -1.5}, {-4.5, 4, -9.5, 3.5}, {4.5, 0, 12, -7}, {5, 2, 11.5, -1.5}, {4.5, 4, 9.5, 3.5},
	}},
	learn.FourThree:  {Ground: purple, Light: []float64{-10.2, 5, -3.4, 5, 3.4, 5, 10.2, 5}, Dark: []float64{-7, -5, 0, -5, 7, -5}},
	learn.ThreeThree: {Ground: purple, Lines: widget.Icon{{-10, 10, 10, -10}}, Light: []float64{-8, -8, 0, -8, -8, 0}, Dark: []float64{8, 8, 0, 8, 8, 0}},
}
