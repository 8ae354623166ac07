// Package learn tracks what a learner has done, and suggests what to do next.
//
// [Progress] holds the puzzle rating, the streak and the finished exercises, and [ProgressFile] stores it. A [Reviewer]
// finds each [Mistake] in the learner's own games, an [Overview] lists those games, and [NextStep] turns the mistakes
// into advice. [Danger] is the guard, which warns of a move that loses a man. The subpackages are the models of the
// first lesson, the puzzles, the endgames and the opening explorer.
package learn
