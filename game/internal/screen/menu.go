package screen

import (
	"merels/game/internal/ui/widget"
)

func (t *table) openMenu() {
	t.Tables.Refresh()
	t.open(t.menuSheet)
	t.ui.Focus("menu.new")
}

func (t *table) menuSheet() sheet {
	playing := t.match.Seats().Humans() > 0 && !t.match.Game().Outcome().Over() && t.errand == nil
	moves := t.movesSheet
	if s, open := t.errand.(*study); open {
		moves = s.treeSheet
	}
	return sheet{title: "Merels", width: 540, body: func(c *widget.Column) {
		t.showVolume(c.Row(widget.Target))
		buttons(c,
			t.action("menu.new", widget.Plus, t.openNewGame).primary(),
			t.action("menu.rules", widget.Book, t.opens(t.rulesSheet)),
			t.action("menu.draw", widget.Equal, t.offerDraw).when(playing),
			t.action("menu.resign", widget.Flag, t.offerResignation).when(playing),
		)
		c.Space(widget.Gap)
		buttons(c,
			t.action("menu.review", widget.Graph, t.startReview).when(t.canReview()),
			t.action("menu.analyse", widget.Lens, t.analyse),
			t.action("menu.games", widget.Shelf, func() { t.openLibrary() }),
			t.action("menu.puzzles", widget.Bullseye, t.opens(t.puzzlesSheet)),
			t.action("menu.open", widget.Receive, t.opens(t.openingSheet)),
			t.action("menu.share", widget.Share, t.openSharing),
			t.action("menu.edit", widget.Pencil, t.openEditor),
			t.action("menu.moves", widget.List, t.opens(moves)),
		)
		c.Space(widget.Gap)
		buttons(c,
			t.action("menu.settings", widget.Dials, t.opens(t.settingsSheet)),
			t.action("menu.learn", widget.Cap, t.startLesson),
			t.action("menu.history", widget.Glass, t.opens(t.historySheet)),
			t.action("menu.keys", widget.Keys, t.opens(t.keysSheet)),
		)
	}}
}

func (t *table) offerDraw() {
	t.closeSheets()
	if t.match.Seats().Humans() == 1 {
		t.match.OfferDraw()
		return
	}
	mover := t.match.Game().Position().Turn()
	text := t.Say("draw.text", "Name", t.name(mover), "Other", t.name(mover.Other()))
	t.ask("menu.draw", text, "ask.play-on", "draw.accept", t.match.AgreeDraw)
}

func (t *table) offerResignation() {
	t.closeSheets()
	winner := t.match.Resigner().Other()
	t.ask("menu.resign", t.Say("resign.text", "Name", t.name(winner)), "ask.play-on", "resign.confirm", t.match.Resign)
}

func (a *App) historySheet() sheet {
	return sheet{title: a.Say("menu.history"), width: 640, body: func(c *widget.Column) {
		for _, era := range historyEras {
			c.Section(a.Say("history." + era + ".title"))
			c.Write(a.Say("history."+era+".text"), c.Body())
		}
	}}
}

var historyEras = []string{"origins", "middle-ages", "sea", "names", "solved"}
