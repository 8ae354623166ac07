package screen

import (
	"fmt"
	"math"

	"merels/ai"
	"merels/game/internal/play"
	"merels/game/internal/store"
	"merels/game/internal/widget"
	"merels/game/rules"
)

// newGame is the form for the next game.
type newGame struct {
	*App
	choice store.NewGame
}

func (a *App) openNewGame() {
	a.Tables.Refresh()
	form := &newGame{a, a.settings.NewGame}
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
	showTiles(c, n.rulesTile("game", set, browse))
	buttons(c, n.action("new.gallery", nil, browse), n.action("new.house", nil, func() { n.openHouseRules(set, choose) }))
	n.showWettonsGames(c, set, choose)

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
	}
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
	choice := n.choice
	n.change(func(s *store.Settings) { s.NewGame = choice })
	if custom := *startOf(&choice); choice.Opponent != store.Watch && (custom == store.TwoHands || custom == store.OneMan) {
		n.openCeremony(custom, choice.Set(), func(host rules.Side) { n.startGame(choice, host) })
	} else {
		n.startGame(choice, n.drawSide(choice))
	}
}

// drawSide gives the host a side with no ceremony.
func (a *App) drawSide(choice store.NewGame) rules.Side {
	switch start := *startOf(&choice); {
	case choice.Opponent == store.Watch:
		return rules.First
	case start == store.Light:
		return choice.Set().Light()
	case start == store.Dark:
		return choice.Set().Light().Other()
	}
	return sides[a.Dice.IntN(2)]
}

func (a *App) startGame(choice store.NewGame, host rules.Side) {
	seats := play.Seats{Host: host}
	for i, level := range choice.Levels {
		choice.Levels[i] = min(level, a.hardest(choice.Set()))
	}
	switch choice.Opponent {
	case store.Computer:
		seats.Levels[host.Other()] = choice.Levels[0]
	case store.Watch:
		seats.Levels = choice.Levels
	}
	a.startMatch(choice.Set(), seats)
}

// rematch has the same rules and players, who change sides.
func (t *table) rematch() {
	seats := t.match.Seats()
	t.startMatch(t.match.Rules(), play.Seats{Levels: [2]ai.Level{seats.Levels[1], seats.Levels[0]}, Host: seats.Host.Other()})
}

func (a *App) startMatch(set *rules.Set, seats play.Seats) {
	a.sitDown(play.New(set.Start(), seats, 1+a.Dice.IntN(math.MaxInt32), a.ui.Now, a.Thinker))
}

// sitDown puts the game in hand away, and takes up another.
func (a *App) sitDown(match *play.Match) {
	next := a.newTable(match)
	if old := a.game; old != nil {
		old.match.Interrupt()
		a.Store.LeaveGame(old.match.Record())
		if game := old.match.Game(); game.Len() > 0 && !game.Outcome().Over() {
			next.remark = a.Say("new.kept")
		}
		next.view = old.view // so that the men are seen to go home
		next.view.LetGo()
	}
	a.game, a.lesson = next, nil
	a.closeSheets()
	next.save()
}
