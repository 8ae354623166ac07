//go:build !js

package ui

import (
	"bytes"
	"image/gif"
	"image/png"
	"strings"
	"testing"

	"merels/game/internal/ui/input"
)

func TestSharing(t *testing.T) {
	p := launch(t, versusAI+`[Seed "5"] d7 a1 g7 d1 a7xa1 a1`)
	p.write(",s")
	p.press("share.copy-fen")
	if !strings.HasPrefix(p.clipboard, "********/********/OO**@**O b") {
		t.Errorf("the FEN is %s", p.clipboard)
	}
	p.press("share.copy-pgn")
	if !strings.HasPrefix(p.clipboard, "[Event \"?\"]\n[Site \"Merels\"]\n[Date") || strings.Contains(p.clipboard, "Seed") ||
		!strings.Contains(p.clipboard, "[Result \"*\"]\n[Variant \"Nine Men's Morris\"]\n") || !strings.Contains(p.clipboard, `[PlyCount "7"]`) {
		t.Errorf("the PGN is\n%s", p.clipboard)
	}
	p.press("share.save-png")
	if _, err := png.Decode(bytes.NewReader(p.files[".png"])); err != nil {
		t.Error(err)
	}
	p.press("share.save-gif")
	p.rest()
	if film, err := gif.DecodeAll(bytes.NewReader(p.files[".gif"])); err != nil || len(film.Image) != 7 {
		t.Errorf("the GIF should have the start and six moves: %v", err)
	}
	p.says("share.saved", "File", "merels-")
}

func TestACopiedPositionKeepsItsRules(t *testing.T) {
	p := launch(t, `[Rules "navy"] d7 a1`)
	p.write("s")
	p.press("share.copy-fen")
	other := launch(t, "")
	other.drop(p.clipboard)
	if other.rules().String() != "navy" {
		t.Errorf("%s opens as %s", p.clipboard, other.rules())
	}
}

func TestASetIsPrintedAsChosen(t *testing.T) {
	p := launch(t, `[Rules "navy"] d7 a1`)
	p.press("tool.home", "home.learn", "menu.print")
	p.sees(msg("preset.navy.name"), msg("print.sheets", "Total", "3"))
	p.press("print.size/18", "print.paper/Letter")
	p.says("print.sheets", "Total", "8")
	p.press("print.save")
	p.sees(msg("share.saved"), ".pdf")
	if !bytes.Contains(p.files[".pdf"], []byte("/Count 8/MediaBox[0 0 612.00 792.00]")) {
		t.Error("the file is not eight sheets of Letter")
	}
	p.press("print.size/9")
	p.saysNo("share.saved")
}

func TestARefusedClipboardIsNotCalledCopied(t *testing.T) {
	p := launch(t, "d6")
	p.noClipboard = true
	p.write("s")
	p.press("share.copy-pgn")
	p.sync()
	p.says("share.no-clipboard", "Cause", "permission denied")
	p.saysNo("share.copied")
}

func TestAGIFIsFinishedAfterShareIsClosed(t *testing.T) {
	p := launch(t, "d6 d2 b6 f4 a1 g1 g4 g7 a4 b4 c4 e4 d3 d5")
	p.write("s")
	p.press("share.save-gif")
	p.key(input.Escape)
	p.rest()
	p.says("share.saved", "File", "merels-")
	if p.files[".gif"] == nil {
		t.Error("there is no GIF")
	}
}

func TestAGameThatWasSharedWithRemarksComesBackAsItself(t *testing.T) {
	p := launch(t, `[BlackLevel "2"] [Rules "three"] b2 a2 b1 a1 b3`)
	for _, c := range []struct {
		keys string
		want []string
	}{{"v", []string{msg("games.won")}}, {"i,c3\n", []string{msg("games.won"), msg("games.analysis")}}} {
		p.write(c.keys)
		p.rest()
		p.write("s")
		p.press("share.copy-pgn")
		p.drop(p.clipboard)
		for p.Nav.Covered() {
			p.key(input.Escape)
		}
		p.keeps(c.want...)
	}
}
