package screen

import (
	"bytes"
	"image"
	"image/png"
	"time"

	"merels/game/internal/play"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/gif"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// sharing is the sheet that gives a game or a position away.
type sharing struct {
	*App
	whole *record.Record
	shown *rules.Game    // up to the position
	film  *gif.Animation // while it is being made
	news  string
}

func (t *table) openSharing() {
	r, _ := t.shownRecord()
	shown := t.match.Game().Clone()
	if _, editing := t.errand.(*editor); editing {
		shown = r.Game
	}
	for shown.Len() > t.match.Shown().Moves {
		shown.Undo()
	}
	t.share(r, shown)
}

func (a *App) share(r *record.Record, shown *rules.Game) {
	s := &sharing{App: a, whole: play.ForOthers(r), shown: shown}
	a.open(func() sheet { return sheet{title: a.Say("menu.share"), width: 560, body: s.show} })
}

func (s *sharing) show(c *widget.Column) {
	top, pgn := c.Y, s.whole.String
	ofGame := []action{
		s.action("share.copy-pgn", nil, func() { s.news = s.copy(pgn()) }),
		s.action("share.save-pgn", nil, func() { s.news = s.save(".pgn", []byte(pgn()), nil) }),
		s.action("share.save-gif", nil, func() { s.film, s.news = &gif.Animation{}, "" }).when(s.film == nil),
	}
	if s.Exchange.Address() != "" {
		ofGame = append([]action{s.action("share.copy-link", nil, func() { s.news = s.copyLink(s.whole) }).primary()}, ofGame...)
	}
	c.Section(s.Say("share.game"))
	buttons(c, ofGame...)
	c.Section(s.Say("share.position"))
	buttons(c,
		s.action("share.copy-fen", nil, func() { s.news = s.copy(record.FormatFEN(s.shown.Position())) }),
		s.action("share.save-png", nil, s.savePicture),
	)
	if s.film != nil {
		showBar(c, float64(s.film.Len())/float64(s.whole.Game.Len()+1))
		s.shoot()
	}
	c.Write(s.news, c.Strong().In(c.Colours.Accent))
	if s.news != "" {
		c.Follow(s.sheets[len(s.sheets)-1].id, s.news, c.Y-top, c.Y-top+2*widget.Gap)
	}
}

// copy returns what to tell the player, as save does.
func (a *App) copy(text string) (news string) {
	if err := a.Exchange.Copy(text); err != nil {
		return a.told(a.Say("share.no-clipboard", "Cause", err.Error()))
	}
	return a.told(a.Say("share.copied"))
}

func (a *App) copyLink(r *record.Record) string { return a.copy(a.Exchange.Address() + "#" + r.Link()) }

func (a *App) save(extension string, data []byte, err error) (news string) {
	var where string
	if err == nil {
		where, err = a.Exchange.Save("merels-"+a.ui.Now.Format("2006-01-02-150405")+extension, data)
	}
	if err != nil {
		return a.told(a.Say("share.not-saved", "Cause", err.Error()))
	}
	return a.told(a.Say("share.saved", "File", where))
}

func (a *App) told(news string) string {
	a.speak(news)
	return news
}

func (a *App) exportAll(tell func(news string)) {
	a.Store.Export(a.game.match.Record(), func(pgn []byte, games int) {
		if games == 0 {
			tell(a.Say("games.none"))
		} else {
			tell(a.save(".pgn", pgn, nil))
		}
	})
}

// photograph draws the board after some moves of a game.
func (a *App) photograph(game *rules.Game, moves int, height float64) *image.RGBA {
	match := play.Look(game, rules.First)
	match.Browse(moves)
	boardRect := boardview.Size(paint.XY(2*height, 0.94*height), false)
	size := image.Pt(int(boardRect.X+0.06*height), int(height))
	ground := paint.Rect{W: float64(size.X), H: float64(size.Y)}
	var view boardview.View
	picture := paint.Picture{Clip: ground}
	view.Show(a.stillScene(match), paint.Around(ground.Middle(), boardRect.X, boardRect.Y), a.ui.Now)
	view.Draw(&picture, ground, 0, false)
	return a.Camera.Capture(picture.Items, size)
}

func (s *sharing) savePicture() {
	var file bytes.Buffer
	err := png.Encode(&file, s.photograph(s.shown, s.shown.Len(), 900))
	s.news = s.save(".png", file.Bytes(), err)
}

// shoot adds one move to the film, so that the window goes on answering.
func (s *sharing) shoot() {
	game, shown := s.whole.Game, 900*time.Millisecond
	last := s.film.Len() == game.Len()
	if last {
		shown *= 4
	}
	s.film.Add(s.photograph(game, s.film.Len(), 480), shown)
	s.ui.WakeAt(s.ui.Now)
	if last {
		data, err := s.film.Encode()
		s.film, s.news = nil, s.save(".gif", data, err)
	}
}
