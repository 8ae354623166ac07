//go:build !js

package ui

import (
	"strings"
	"testing"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
	"merels/game/record"
	"merels/game/rules"
)

func TestTheEditorExplainsAndStartsAGame(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit", "edit.clear")
	p.says("edit.too-few", "Colour", light)
	p.click("a7", "d7", "g4", "g1", "g1")
	p.press("brush/1")
	p.write("a1\nd1\nb2\nc3\n")
	p.press("hand0/more")
	p.says("edit.hands-equal")
	p.press("edit.play")
	if p.Nav.Covered() {
		t.Fatal("an impossible position can be played")
	}
	p.press("hand0/less", "edit.play", "opponent/friend", "new.start")
	p.write("g4-g7xc3\n")
	if fen := record.FormatFEN(p.game().At(0)); p.moves() != "g4-g7xc3" || !strings.Contains(fen, " w m s 3 0 4 0 ") {
		t.Errorf("got %q from %s", p.moves(), fen)
	}

	p.press("tool.menu", "menu.edit", "edit.start")
	for point := range rules.Point(10) {
		p.clickAt(p.view().At(point))
	}
	p.do()
	p.says("edit.too-many", "Colour", light, "Count", "10")
}

func TestTheEditorsShortPanelDoesAllThatTheTallOneDoes(t *testing.T) {
	p := launch(t, "")
	p.size = paint.XY(375, 553)
	p.do()
	p.press("tool.menu", "menu.edit", "edit.more", "edit.clear")
	p.click("a7", "d7", "g4")
	p.press("brush/1")
	p.click("a1", "d1")
	p.press("turn", "edit.more")
	p.says("edit.too-few", "Colour", dark)
	p.press("hand1/more")
	p.key(input.Escape)
	if fen := record.FormatFEN(p.game().Position()); !strings.Contains(fen, " b p p 3 0 2 1 ") {
		t.Errorf("got %s", fen)
	}
}

func TestTheEditorKeepsItsPosition(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit")
	p.click("a1", "a4")
	for _, leave := range []func(){func() { p.write("i") }, func() { p.press("tool.menu", "menu.analyse") }, func() { p.write("s") }} {
		leave()
		p.says("edit.impossible")
	}
	p.press("mode.leave", "tool.menu", "menu.edit", "edit.earlier")
	if men := p.scene().Men[0].Count(); men != 2 {
		t.Errorf("%d men are back", men)
	}
}

func TestAPositionThatIsSetUpIsKeptBeforeAnyMove(t *testing.T) {
	p := launch(t, "")
	p.press("tool.menu", "menu.edit")
	p.click("a1")
	p.press("turn/1", "menu.analyse")
	p.reload()
	p.keeps(msg("games.analysis"))
}
