package studyui

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"merels/game/internal/engine"
	"merels/game/internal/locale"
	"merels/game/internal/ui/kit"
	"merels/game/rules"
)

func TestTheScoreAndTheBarLeanTheSameWay(t *testing.T) {
	pane, previous := linesPane{kit: &kit.Kit{Words: locale.New("en")}}, -1.0
	for score := -1200; score <= 1200; score++ {
		lean := balance(score)
		if lean <= previous || lean >= 1 || lean != -balance(-score) {
			t.Fatalf("the bar leans by %v at %d, and by %v just below", lean, score, previous)
		}
		previous = lean
		for _, sign := range []int{1, -1} {
			text := pane.scoreText(engine.Line{Moves: make([]rules.Move, 1), Score: score}, sign)
			men, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
			if err != nil || text == "−0.0" || math.Abs(men-min(max(float64(sign*score)/100, -9.9), 9.9)) > 0.0501 {
				t.Fatalf("%d is shown as %q", sign*score, text)
			}
		}
	}
}
