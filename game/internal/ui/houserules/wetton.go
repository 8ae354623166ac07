package houserules

import (
	"fmt"

	"merels/game/internal/ui/gallery"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

var wettonsBoards = []struct {
	id, board string
	men       int
}{
	{"wetton.four", "16", 4}, {"wetton.five", "16", 5}, {"wetton.five-cross", "17", 5},
	{"wetton.seven", "17", 7}, {"wetton.nine", "24", 9}, {"wetton.twelve", "24x", 12},
}

// ShowWettonsGames offers the alternatives and the other boards of her account, if the set starts from it.
func ShowWettonsGames(k *kit.Kit, c *widget.Column, set *rules.Set, choose func(*rules.Set)) {
	if set.Preset() != "wetton" {
		return
	}
	offer := func(id string, selected bool, changes string) widget.Action {
		act := k.Action(id, nil, func() {
			if changed, err := set.With(changes); err == nil {
				choose(changed)
			}
		})
		act.Selected = selected
		return act
	}
	alternative := func(id string, option rules.Option, value string) widget.Action {
		if set.Value(option) == value {
			return offer(id, true, string(option)+"="+gallery.Preset("wetton").Value(option))
		}
		return offer(id, false, string(option)+"="+value)
	}
	c.Section(k.Say("wetton.alternatives"))
	c.Actions(alternative("wetton.other-line", rules.OptionReform, "other-line"), alternative("wetton.fly", rules.OptionFly, "on"))
	var boards []widget.Action
	for _, b := range wettonsBoards {
		boards = append(boards, offer(b.id, set.Board().String() == b.board && set.Men() == b.men, fmt.Sprintf("board=%s,men=%d", b.board, b.men)))
	}
	c.Section(k.Say("wetton.boards"))
	c.Actions(boards...)
}
