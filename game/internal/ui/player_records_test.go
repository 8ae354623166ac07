//go:build !js

package ui

// These records, and fragments of records, set up a test's game.
const (
	// Light is to move in each of these positions.
	sliding   = `[FEN "O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 10"] `
	hopping   = `[Rules "andronicus"] [FEN "********/@**@*@**/O**@O*OO w m s 4 0 4 0 0 0 0 0 0 0 0 0 10"] `
	nearAMill = "d7 a1 g7 d1 "

	versusAI = `[Site "Merels"] [BlackLevel "3"] `
	timed    = `[TimeControl "60+2"] [WhiteClock "60"] [BlackClock "60"] `

	finished = `[White "Cy"] [Black "Di"] [Date "2020.01.02"] d6 d2 b6 f4 a1 g1 1-0 `
	// blundered is a game that is a draw until Dark's a1 lets Light close a mill.
	blundered = `[Site "Merels"] [WhiteLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`
)
