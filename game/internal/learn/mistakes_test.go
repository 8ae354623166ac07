package learn

import (
	"testing"
)

func TestAKeptMistakeThatCannotBePlayedIsLeftOut(t *testing.T) {
	sound := MistakeRecord{Rules: "standard", FEN: "********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1", Lead: "d6", Played: "a1", Better: "d2"}
	all := []MistakeRecord{sound, sound, sound, sound, sound}
	all[1].Rules, all[2].Lead, all[3].Played, all[4].Better = "chess", "d6 d6", "d6", ""
	if got := ReadMistakes("game", ReviewRecord{Mistakes: all}); len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}
