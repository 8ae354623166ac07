package screen

import (
	"fmt"

	"merels/ai"
	"merels/game/internal/store"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// newGame is the form for the next game.
type newGame struct {
	*App
	choice store.NewGame
	from   *rules.Position // one that has been set up, or nil
}

func (a *App) openNewGame() { a.openNewGameFrom(nil) }

func (a *App) openNewGameFrom(start *rules.Position) {
	a.Tables.Refresh()
	form := &newGame{a, a.settings.NewGame, start}
	if start != nil {
		form.choice.Rules = start.Rules().String()
	}
	a.open(form.sheet)
	a.ui.Focus("new.start")
}

func (n *newGame) sheet() sheet {
	return sheet{
		title: n.Say("menu.new"), width: 760, body: n.show,
		footer: []action{n.action("new.start", nil, n.start).primary()},
	}
}

func (n *newGame) show(c *widget.Column) {
	set := n.choice.Set()
	choose := func(set *rules.Set) { n.choice.Rules = set.String() }
	browse := func() { n.openGallery(set, choose) }
	if game := n.game.match.Game(); game.Len() > 0 && !game.Outcome().Over() {
		c.Write(n.Say("new.will-keep"), c.Small().In(c.Colours.Accent))
		c.Space(widget.Gap / 2)
	}
	if n.from == nil {
		showTiles(c, n.rulesTile("game", set, browse))
		buttons(c, n.action("new.gallery", nil, browse), n.action("new.house", nil, func() { n.openHouseRules(set, choose) }))
		n.showWettonsGames(c, set, choose)
	}

	c.Section(n.Say("new.players"))
	if opponent, ok := widget.Choice(c, "opponent", store.Opponents, n.choice.Opponent, func(o store.Opponent) string {
		return n.Say("opponent." + string(o))
	}); ok {
		n.choice.Opponent = opponent
	}
	switch n.choice.Opponent {
	case store.Computer:
		n.chooseLevel(c, n.Say("new.level"), 0)
		n.offerTables(c, set)
		n.chooseStart(c, n.Say("new.your-men"), set)
	case store.Friend:
		n.chooseStart(c, n.Say("new.hosts-men"), set)
	case store.Watch:
		for i, side := range sides {
			n.chooseLevel(c, n.Colour(set, side), i)
		}
		n.offerTables(c, set)
		return
	}
	n.chooseClock(c)
}

func (n *newGame) chooseLevel(c *widget.Column, heading string, i int) {
	var levels []ai.Level
	hardest := n.hardest(n.choice.Set())
	for level := ai.Easiest; level <= hardest; level++ {
		levels = append(levels, level)
	}
	c.Section(heading)
	if level, ok := widget.Choice(c, widget.ID(fmt.Sprint("level", i)), levels, min(n.choice.Levels[i], hardest), func(l ai.Level) string {
		return fmt.Sprint(l)
	}); ok {
		n.choice.Levels[i] = level
	}
	level := min(n.choice.Levels[i], hardest)
	c.Write(n.Level(level), c.Strong())
	c.Write(n.Say(fmt.Sprintf("level.%d.line", level)), c.Small())
}

func (n *newGame) chooseStart(c *widget.Column, heading string, set *rules.Set) {
	start := startOf(&n.choice)
	c.Section(heading)
	if chosen, ok := widget.Choice(c, "start", store.Starts, *start, func(s store.Start) string { return n.Say("start." + string(s)) }); ok {
		*start = chosen
	}
	line := n.Say("new.first", "Colour", n.Colour(set, rules.First))
	if *start == store.TwoHands || *start == store.OneMan {
		line = n.Say("ceremony."+string(*start)+".line") + " " + line
	}
	c.Write(line, c.Small())
}

func startOf(choice *store.NewGame) *store.Start {
	if choice.Set().Preset() == "andronicus" {
		return &choice.DerbyshireStart
	}
	return &choice.Start
}

func (n *newGame) start() {
	choice, from := n.choice, n.choice.Set().Start()
	if n.from != nil {
		from = *n.from
	}
	n.change(func(s *store.Settings) { s.NewGame = choice })
	if custom := *startOf(&choice); choice.Opponent != store.Watch && (custom == store.TwoHands || custom == store.OneMan) {
		n.openCeremony(custom, choice.Set(), func(host rules.Side) { n.startGame(from, choice, host) })
	} else {
		n.startGame(from, choice, n.drawSide(choice))
	}
}
