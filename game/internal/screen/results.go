package screen

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/ui/widget"
)

func (l *library) resultsSheet() sheet {
	next := min(l.standing.Next, l.hardest(l.settings.NewGame.Set()))
	start := l.action("games.play-next", nil, func() {
		l.change(func(s *store.Settings) { s.NewGame.Opponent, s.NewGame.Levels[0] = store.Computer, next })
		l.openNewGame()
	}).primary()
	return sheet{title: l.Say("games.results"), width: 560, footer: []action{start}, body: func(c *widget.Column) {
		c.Write(l.Say("games.suggestion", "Name", l.Level(next), "Level", fmt.Sprint(next)), c.Strong())
		tally := func(t play.Tally) string {
			return l.Say("games.tally", "Wins", fmt.Sprint(t[2]), "Draws", fmt.Sprint(t[1]), "Losses", fmt.Sprint(t[0]))
		}
		for level := ai.Easiest; level <= ai.Perfect; level++ {
			alone, helped := l.standing.Alone[level], l.standing.Helped[level]
			if alone == (play.Tally{}) && helped == (play.Tally{}) {
				continue
			}
			c.Section(l.Say("games.against", "Name", l.Level(level), "Level", fmt.Sprint(level)))
			c.Write(tally(alone), c.Body())
			if helped != (play.Tally{}) {
				c.Write(l.Say("games.helped", "Tally", tally(helped)), c.Small())
			}
		}
		c.Space(widget.Gap)
		c.Write(l.Say("games.apart"), c.Small())
	}}
}
