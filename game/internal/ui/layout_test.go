//go:build !js

package ui

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/learn/lesson"
	"merels/game/internal/locale"
	"merels/game/internal/settings"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
)

// tour shows every screen, in its fullest states, and calls look at each.
func tour(p *player, look func(name string)) {
	visit := func(name string, ids ...widget.ID) {
		p.press(ids...)
		p.rest()
		look(name)
	}
	visit("first launch")
	visit("menu", "tool.menu")
	for _, id := range []widget.ID{"menu.rules", "menu.moves"} {
		visit(string(id), id)
		p.key(input.Escape)
	}
	visit("resigning", "menu.resign")
	p.key(input.Escape)
	visit("the volume", "tool.sound")
	p.key(input.Escape)
	visit("settings", "tool.home", "menu.settings")
	visit("keys", "menu.keys")
	p.key(input.Escape)
	visit("learning", "home.learn")
	visit("history", "menu.history")
	p.key(input.Escape)
	visit("printing", "menu.print", "print.size/18", "print.save")
	p.key(input.Escape)
	visit("home", "home.play")
	visit("tables", "level0/9")
	p.key(input.Escape)
	visit("sides", "new.side")
	p.key(input.Escape)
	p.press("clock.title", "clock.minutes")
	p.write("x")
	visit("a wrong clock")
	p.key(input.Escape)
	visit("watching", "opponent/watch")
	visit("by link", "opponent/link")
	visit("gallery", "opponent/friend", "new.gallery")
	visit("wetton", "preset/wetton", "wetton.twelve", "wetton.other-line")
	visit("house rules", "new.house", "option/hop/no-corner", "option/quiet-three/more")
	visit("their page", "house.read")
	p.key(input.Escape)
	p.press("house.name")
	p.write("Gran’s own rules for Sundays")
	p.press("house.use", "new.house")
	visit("forgetting them", "house.forget")
	p.key(input.Escape)
	visit("replacing them", "option/fly/on", "house.use")
	p.key(input.Escape, input.Escape)
	visit("ceremony", "new.side", "start/two-hands", "new.start")
	visit("its result", "ceremony.left")
	visit("two players", "ceremony.begin")
	visit("draw", "tool.menu", "menu.draw")
	p.key(input.Escape)
	visit("lesson", "tool.menu", "tool.home", "home.learn", "menu.learn")
	for range len(lesson.Exercises(p.rules())) - 1 {
		visit("next exercise", "lesson.next")
	}

	p.Settings.Change(func(s *settings.Settings) {
		s.Names, s.Taunts, s.Verdicts = [2]string{"Maximiliane", "Johann Sebastian"}, true, true
	})
	for name, c := range map[string]struct{ pgn, typed string }{
		"taking":     {`[Site "Merels"] d7 a1 g7 d1 c5 g1xc5 e5 b4`, "a7\na1\nd"},
		"a hop":      {`[BlackLevel "5"] ` + hopping, "d7-d5\n"},
		"browsing":   {`[Rules "wetton"] a7 b2 d7 d2 g4 c3 g1 e3 g7xb2xd2`, ","},
		"the end":    {`[Site "Merels"] [Rules "three-diagonals"] a1 a3 b1 b3`, "c1\n"},
		"verdicts":   {`[Site "Merels"] [Rules "achi"] [BlackLevel "9"]`, ""},
		"two levels": {`[WhiteLevel "5"] [BlackLevel "5"]`, "p"},
	} {
		p.relaunch(c.pgn)
		p.write(c.typed)
		visit(name)
	}
	p.Notices.Add(p.Kit.Message("warning.damaged", "File", "current.pgn", "Aside", "current.pgn.damaged-0123456789ab"))
	visit("a notice")
	p.full.Store(true)
	p.write("m")
	visit("no room")
	p.full.Store(false)
	tourOfRecords(p, visit, look)
	tourOfLiveGames(p, look)
}

func tourOfRecords(p *player, visit func(string, ...widget.ID), look func(string)) {
	p.address = "https://example.org/"
	p.relaunch(`[Site "Merels"] [Date "2026.12.25"] [BlackLevel "8"] [Hints "1"] [Rules "three-diagonals"] a1 b2 {A long comment on the move.} a2 (c3 b1) b3 a3`)
	visit("a finished game")
	visit("a review", "menu.review")
	visit("its mistakes", "review.next")
	visit("a better move", "review.better")
	visit("analysis", "menu.analyse")
	visit("a comment", "study.remark")
	p.key(input.Escape)
	visit("a deleted move", "study.delete", "games.delete")
	visit("drawing", "study.arrows")
	visit("its moves", "tool.menu", "menu.moves")
	p.key(input.Escape)
	visit("sharing", "menu.share", "share.save-pgn")
	p.key(input.Escape)
	visit("opening", "tool.home", "menu.games", "menu.open")
	p.drop("d6 d2\nd6")
	visit("a refusal")
	p.drop("1. a1 a3 2. b1 b3 3. c1\n\n1. a1 a3")
	visit("guessed rules")
	p.key(input.Escape, input.Escape)
	visit("my games")
	visit("results", "games.results")
	p.key(input.Escape)
	visit("a kept game", "game/0")
	visit("a deletion", "games.delete")
	tourOfLearning(p, visit)
	visit("the editor", "tool.menu", "menu.edit")
	if slices.ContainsFunc(p.controls(), func(c widget.Control) bool { return c.ID == "edit.more" }) {
		visit("its other controls", "edit.more")
	}
	visit("an impossible position", "edit.clear")
	p.relaunch(`[Site "Merels"] [TimeControl "1800+0"] [WhiteClock "1800"] [BlackClock "9"] d6`)
	visit("clocks")
	p.wait(10 * time.Second)
	visit("a loss on time")
	const clocks = `[Site "Merels"] [TimeControl "7200+0"] [WhiteClock "7200"] [BlackClock "59"] [BlackLevel "6"] `
	for name, c := range map[string]struct{ pgn, typed string }{
		"a take with clocks": {"d7 a1 g7 d1 c5 g1xc5 e5 b4", "a7\n"},
		"a win with clocks":  {`[Rules "three-diagonals"] a1 a3 b1 b3`, "c1\n"},
	} {
		p.relaunch(clocks + c.pgn)
		p.write(c.typed)
		for _, wait := range []time.Duration{600 * time.Millisecond, 1500 * time.Millisecond} {
			p.wait(wait)
			p.sync()
			look(name)
		}
	}
	p.relaunch(clocks + "d6 d2")
	visit("clocks in a dialog", "tool.menu")
	p.drop("#merels=1&rules=three&white=Ann&moves=a1_a3_b1_b3_c1")
	visit("the end of a game by link")
	p.drop("#merels=1&moves=d7_a1_g7_d1")
	p.write("a7\ns")
	visit("sharing a half-made move")
	p.key(input.Escape)
	p.write("a1\n")
	visit("a move to send")
	p.write("g1\n")
	visit("the friend's move")
}

func tourOfLearning(p *player, visit func(string, ...widget.ID)) {
	visit("the page Learn", "home.learn")
	visit("the course", "learn.lessons")
	visit("a chapter", "chapter/early-mill")
	visit("an exercise", "course.begin")
	visit("the endings", "tool.menu", "tool.home", "home.learn", "learn.endings")
	visit("an ending", "ending/hold-three-four")
	visit("the openings", "tool.menu", "tool.home", "home.learn", "learn.openings")
	visit("own mistakes", "tool.menu", "tool.home", "home.learn", "learn.mistakes")
	p.key(input.Escape)
	visit("a puzzle", "puzzle.today")
	visit("its hint", "tool.hint")
	visit("its move", "tool.hint")
	visit("its solution", "puzzle.reveal")
	visit("puzzles", "puzzle.list")
	p.key(input.Escape)
}

func TestEveryScreenFits(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, size := range []paint.Vec{{X: 320, Y: 568}, {X: 568, Y: 320}, {X: 844, Y: 390}, {X: 375, Y: 553}, {X: 390, Y: 664}, {X: 390, Y: 844}, {X: 864, Y: 486}, {X: 1366, Y: 620}, {X: 768, Y: 1024}, {X: 1920, Y: 1080}, {X: 3440, Y: 1440}} {
			for _, text := range []int{slices.Min(settings.TextSizes), slices.Max(settings.TextSizes)} {
				t.Run(fmt.Sprintf("%s %vx%v %d%%", language, size.X, size.Y, text), func(t *testing.T) {
					t.Parallel()
					p := launch(t, "")
					p.size = size.Times(1 / Zoom(size))
					p.Settings.Change(func(s *settings.Settings) { s.Language, s.TextSize, s.HighContrast = language, text, size.X == 390 })
					p.do()
					tour(p, func(name string) {
						for _, fault := range slices.Concat(p.textFaults(), p.tableFaults(), p.controlFaults()) {
							t.Errorf("%s: %s", name, fault)
						}
					})
				})
			}
		}
	}
}

// tableFaults finds a prompt that must be scrolled, and a banner that covers a man who may be chosen.
func (p *player) tableFaults() (faults []string) {
	scrolls := func(c widget.Control) bool { return c.ID == "status" && !c.PointerOnly }
	if len(p.told()) == 0 && p.Nav.InGame() && slices.ContainsFunc(p.controls(), scrolls) {
		faults = append(faults, fmt.Sprintf("%q must be scrolled", p.Status()))
	}
	banner := p.Table.BannerBox()
	for point := range p.scene().Takeable.All() {
		for _, man := range p.picture {
			m, ok := man.Op.(paint.Man)
			nearest := paint.XY(paint.Clamp(m.At.X, banner.X, banner.Right()), paint.Clamp(m.At.Y, banner.Y, banner.Bottom()))
			if ok && !banner.Empty() && m.At.Sub(p.view().At(point)).Len() < m.Radius && nearest.Sub(m.At).Len() < m.Radius*m.Scale {
				faults = append(faults, "a banner covers "+p.rules().Board().Name(point))
			}
		}
	}
	return faults
}

func TestNoBannerCoversAManWhoMayBeChosen(t *testing.T) {
	sizes := []paint.Vec{{X: 320, Y: 568}, {X: 375, Y: 553}, {X: 844, Y: 390}, {X: 1280, Y: 800}}
	rng, banners := rand.New(rand.NewPCG(4, 4)), 0
	for i, preset := range []string{"standard", "twelve", "andronicus", "six", "seven", "wetton", "morabaraba", "navy"} {
		p := launch(t, fmt.Sprintf("[Rules %q] *", preset))
		p.size = sizes[i%len(sizes)]
		p.Settings.Change(func(s *settings.Settings) { s.Language = locale.Languages()[i/len(sizes)] })
		for p.game().Len() < 60 && !p.game().Outcome().Over() {
			moves := p.game().Position().AppendMoves(nil)
			slices.SortStableFunc(moves, func(a, b rules.Move) int { return min(b.Takes.Count(), 1) - min(a.Takes.Count(), 1) })
			m := moves[0]
			if m.Takes == 0 {
				m = moves[rng.IntN(len(moves))]
			}
			p.write(record.FormatMove(p.rules().Board(), rules.Move{From: m.From, To: m.To, Takes: p.game().Position().Jumped(m)}) + "\n")
			for p.scene().Takeable != 0 {
				p.wait(600 * time.Millisecond)
				if !p.Table.BannerBox().Empty() {
					banners++
				}
				if faults := p.tableFaults(); faults != nil {
					t.Errorf("%s after %s: %s", preset, p.moves(), faults)
				}
				p.write(p.rules().Board().Name(p.scene().Takeable.First()) + "\n")
			}
		}
	}
	if banners < 30 {
		t.Errorf("only %d banners were seen", banners)
	}
}

func (p *player) textFaults() (faults []string) {
	for _, text := range p.Kit.UI.Cut {
		faults = append(faults, fmt.Sprintf("%q is cut short", text))
	}
	var seen []paint.Item
	items := p.Kit.UI.TopLayer()
	for i, item := range items {
		line, ok := item.Op.(paint.Text)
		if !ok {
			continue
		}
		// Only a scrolling area may hide text, and only above and below.
		body, clip := line.Body(), item.Clip.Inset(-0.5, -0.5)
		if body.X < clip.X || body.Right() > clip.Right() || item.Clip == p.Kit.Screen && (body.Y < 0 || body.Bottom() > clip.Bottom()) {
			faults = append(faults, fmt.Sprintf("%q is clipped", line.Text))
		}
		if strings.Contains(line.Text, "⟦") || strings.Contains(line.Text, "<no value>") {
			faults = append(faults, fmt.Sprintf("%q is not a message", line.Text))
		}
		for _, other := range seen {
			if !p.underCall(other.Op.(paint.Text).Body()) && !body.Intersect(item.Clip).Intersect(other.Op.(paint.Text).Body().Intersect(other.Clip)).Empty() {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", line.Text, other.Op.(paint.Text).Text))
			}
		}
		seen = append(seen, item)
		if ground, ok := groundOf(items[:i], body.Intersect(item.Clip)); ok && contrast(line.Color, ground) < 4.5 {
			faults = append(faults, fmt.Sprintf("%q has a contrast of %.1f", line.Text, contrast(line.Color, ground)))
		}
	}
	return faults
}

// underCall reports whether the card of a call, which lies over any screen, touches a box.
func (p *player) underCall(box paint.Rect) bool {
	return slices.ContainsFunc(p.controls(), func(c widget.Control) bool { return c.ID == "call" && !c.Box.Intersect(box).Empty() })
}

// groundOf returns the colour of the panel or the button that a text is written on.
func groundOf(under []paint.Item, text paint.Rect) (color.NRGBA, bool) {
	for _, item := range slices.Backward(under) {
		if board, ok := item.Op.(paint.BoardImage); ok && (paint.Rect{W: board.Size.X, H: board.Size.Y}).Moved(board.At).Has(text.Middle()) {
			break
		}
		if s, ok := item.Op.(paint.Shape); ok && !text.Empty() && s.Stroke == 0 && s.Color.A == 0xff && s.Box.Intersect(item.Clip).Has(text.Middle()) {
			return s.Color, true
		}
	}
	return color.NRGBA{}, false
}

// contrast is the ratio that WCAG defines.
func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

// controlFaults goes once round with Tab, which must bring every control wholly into view.
func (p *player) controlFaults() (faults []string) {
	controls := slices.Clone(p.controls())
	stops := 0
	for i, c := range controls {
		if min(c.Box.W, c.Box.H) < widget.Target-0.01 && (!c.PointerOnly || c.Box != c.Clip) {
			faults = append(faults, fmt.Sprintf("%s is %.0f×%.0f", c.ID, c.Box.W, c.Box.H))
		}
		if c.PointerOnly {
			continue
		}
		stops++
		for _, other := range controls[:i] {
			if !other.PointerOnly && !p.underCall(other.Box) && !c.Box.Inset(0.1, 0.1).Intersect(c.Clip).Intersect(other.Box.Intersect(other.Clip)).Empty() {
				faults = append(faults, fmt.Sprintf("%s overlaps %s", c.ID, other.ID))
			}
		}
	}
	reached := map[widget.ID]bool{}
	for range stops {
		p.key(input.Tab)
		c, _ := p.Kit.UI.Focus.Control()
		shown := c.Box.Intersect(c.Clip)
		reached[c.ID] = true
		if shown.W < c.Box.W-1 || shown.H < min(c.Box.H, c.Clip.H)-1 {
			faults = append(faults, fmt.Sprintf("%s is out of reach", c.ID))
		}
	}
	if len(reached) != stops {
		faults = append(faults, fmt.Sprintf("Tab reaches %d of %d controls", len(reached), stops))
	}
	if view := p.view(); p.rules().Equal(rules.Standard()) && view.At(0).Sub(view.At(1)).Len() < widget.Target-0.01 {
		faults = append(faults, fmt.Sprintf("the points are %.1f apart", view.At(0).Sub(view.At(1)).Len()))
	}
	return faults
}
