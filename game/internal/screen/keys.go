package screen

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/input"
	"merels/game/internal/ui/widget"
	"merels/game/record"
	"merels/game/rules"
	"merels/sound"
)

// moveLetters are those that a typed move can start with. No shortcut may be one of them.
const moveLetters = "abcdefgx"

type shortcut struct {
	letter rune
	id     string
	do     func()
}

func (t *table) shortcuts() []shortcut {
	m := t.match
	return append([]shortcut{
		{'u', "tool.undo", m.Undo},
		{'r', "tool.redo", m.Redo},
		{'h', "tool.hint", t.askHint},
		{',', "step.back", func() { m.Browse(m.Shown().Moves - 1) }},
		{'.', "step.forward", func() { m.Browse(m.Shown().Moves + 1) }},
		{'p', "tool.pause", t.togglePause},
	}, t.commonShortcuts()...)
}

// commonShortcuts work during an errand too.
func (t *table) commonShortcuts() []shortcut {
	return []shortcut{
		{'n', "menu.new", t.openNewGame},
		{'v', "menu.review", t.startReview},
		{'i', "menu.analyse", t.analyse},
		{'s', "menu.share", t.openSharing},
		{'o', "menu.open", t.opens(t.openingSheet)},
		{'l', "menu.games", func() { t.openLibrary() }},
		{'z', "menu.puzzles", t.opens(t.puzzlesSheet)},
		{'m', "tool.mute", t.toggleMute},
		{'?', "menu.keys", t.opens(t.keysSheet)},
	}
}

// shortcut handles the keys that work wherever the focus is, and returns any other event.
func (a *App) shortcut(e input.Event) input.Event {
	switch focused, _ := a.ui.Focused(); {
	case e.Is(input.FullScreen):
		a.toggleFullScreen()
	case e.Is(input.Paste):
		a.Exchange.Paste()
	case e.Kind == input.Import && (!focused.TakesText || e.Name != "" || e.Err != nil):
		a.receive(e)
	case len(a.sheets) > 0 && e.Is(input.Escape):
		a.closeSheet()
	case len(a.sheets) > 0 || !a.table().handleKey(e):
		return e
	}
	return input.Event{}
}

func (t *table) handleKey(e input.Event) bool {
	switch {
	case t.handleTyping(e):
	case e.Is(input.Escape):
		if !t.view.LetGo() {
			t.openMenu()
		}
	case t.errand != nil:
		return t.errand.handleKey(e) || runShortcut(t.commonShortcuts(), e)
	case e.Is(input.Undo):
		t.match.Undo()
	case e.Is(input.Redo):
		t.match.Redo()
	case e.Is(input.Home):
		t.match.Browse(0)
	case e.Is(input.End):
		t.match.Browse(t.match.Game().Len())
	default:
		return runShortcut(t.shortcuts(), e)
	}
	return true
}

func runShortcut(shortcuts []shortcut, e input.Event) bool {
	for _, s := range shortcuts {
		if e.Kind == input.Letter && unicode.ToLower(e.Letter) == s.letter {
			s.do()
			return true
		}
	}
	return false
}

func (t *table) handleTyping(e input.Event) bool {
	const longest = 24
	letter := unicode.ToLower(e.Letter)
	switch {
	case e.Kind == input.Letter && (t.typed != "" || strings.ContainsRune(moveLetters, letter)):
		if len(t.typed) < longest && unicode.IsGraphic(letter) {
			t.typed += string(letter)
		}
	case t.typed == "":
		return false
	case e.Is(input.Backspace):
		_, last := utf8.DecodeLastRuneInString(t.typed)
		t.typed = t.typed[:len(t.typed)-last]
	case e.Is(input.Escape):
		t.typed = ""
	case e.Is(input.Enter):
		t.enterTyped()
	default:
		return false
	}
	return true
}

func (t *table) enterTyped() {
	t.hurry()
	t.react()
	t.showScene(t.plan().boardRect)
	if !t.match.HumanToMove() && !t.match.Game().Outcome().Over() {
		t.refuse(t.match.Try(rules.Hand, 0)) // the text stays, for when the turn comes
		return
	}
	text := t.typed
	t.typed = ""
	move, err := record.ParseMove(t.match.Rules().Board(), strings.TrimPrefix(text, "x"))
	takeOwed := t.match.Live().Takeable != 0
	switch {
	case err != nil || takeOwed && move.From != rules.Hand:
		t.remark = t.Say("refuse.not-a-move", "Text", text)
		t.sound(sound.Refuse)
	case text[0] == 'x' && !takeOwed:
		t.refuse(&rules.IllegalMoveError{Rule: rules.NoTakeOwed, At: move.To})
	case takeOwed:
		for _, man := range append([]rules.Point{move.To}, slices.Collect(move.Takes.All())...) {
			t.refuse(t.match.Try(rules.Hand, man))
		}
	case move.From == rules.Hand && move.Takes == 0: // a point alone is a click on it
		if step, tried := t.view.Click(move.To); tried {
			t.try(step)
		}
	case !t.intercepted(boardview.Step{From: move.From, To: move.To}):
		t.view.LetGo()
		t.refuse(t.match.Enter(move))
	}
}

func (t *table) keysSheet() sheet {
	rows := [][2]string{
		{t.Say("keys.arrows"), t.Say("keys.arrows.does")},
		{t.Say("keys.enter"), t.Say("keys.enter.does")},
		{"d6 · d6-d5 · xa1", t.Say("keys.type.does")},
		{"Tab", t.Say("keys.tab.does")},
		{"Esc", t.Say("keys.escape.does")},
		{t.Say("keys.ends"), t.Say("keys.ends.does")},
		{t.Say("keys.page"), t.Say("keys.page.does")},
	}
	for _, s := range t.shortcuts() {
		rows = append(rows, [2]string{string(unicode.ToUpper(s.letter)), t.Say(s.id)})
	}
	rows = append(rows, [2]string{t.Say("keys.paste"), t.Say("open.paste")}, [2]string{"F11", t.Say("settings.full-screen")})
	return sheet{title: t.Say("menu.keys"), width: 560, body: func(c *widget.Column) {
		for _, row := range rows {
			keys, does := min(0.42*c.W, 160*c.TextScale), c.Body()
			box := c.Row(max(widget.TextHeight(row[0], c.Strong(), keys), widget.TextHeight(row[1], does, c.W-keys-widget.Gap)) - widget.Gap/2)
			c.Within(box.CutLeft(keys, widget.Gap)).Write(row[0], c.Strong().In(c.Colours.Accent))
			c.Within(box).Write(row[1], does)
		}
	}}
}
