// Package printout makes a game set to print, as a PDF: the board at its true size, counters to cut out, and the rules.
package printout

import (
	"strconv"
	"strings"

	"merels/game/internal/locale"
	"merels/game/internal/printout/pdf"
	"merels/game/internal/ui/text"
	"merels/game/rules"
)

// Section is a heading and the paragraphs under it.
type Section struct {
	Heading    string
	Paragraphs []string
}

// Game is what is printed.
type Game struct {
	Set *rules.Set
	// Name is the title. If the fonts lack a letter of it, the pages call the game a variation of its preset.
	Name  string
	Rules []Section
	// Direction is the direction of the language that the pages are written in.
	Direction text.Direction
}

// printer writes one document.
type printer struct {
	layout        Layout
	game          Game
	words         *locale.Words
	document      *pdf.Document
	typesetter    text.Typesetter
	width, height float64
	sheet         int // the number of the sheet that is being printed
}

// PDF returns the contents of the PDF file for a game.
func PDF(game Game, layout Layout, words *locale.Words) []byte {
	p := newPrinter(game, layout, words)
	p.printBoard()
	p.printCounters()
	p.printRules()
	return p.document.Bytes()
}

func newPrinter(game Game, layout Layout, words *locale.Words) *printer {
	p := &printer{layout: layout, game: game, words: words}
	p.width, p.height = layout.Paper.size()
	p.document = &pdf.Document{Title: game.Name, Language: words.Say("language.tag"), Width: p.width, Height: p.height}
	if !text.Plain.Covers(game.Name) || strings.TrimSpace(game.Name) == "" {
		p.game.Name = words.Say("rules.changed", "Name", words.Say("preset."+game.Set.Preset()+".name"))
	}
	return p
}

// addSheet starts a page, with the game's name and the page's number at its foot.
func (p *printer) addSheet() *pdf.Page {
	page := p.document.AddPage()
	p.sheet++
	number := p.words.Say("print.sheet", "Number", strconv.Itoa(p.sheet), "Total", strconv.Itoa(p.layout.Sheets()))
	style, baseline := p.smallStyle(), p.height-margin-1
	numberAt := p.width - margin - style.Width(number)
	p.write(page, margin, baseline, shrinkToFit(style, p.game.Name, numberAt-2*margin), p.game.Name)
	p.write(page, numberAt, baseline, style, number)
	return page
}

// printRules sets the rules as large as one page allows.
func (p *printer) printRules() {
	page := p.addSheet()
	top := p.writeTitle(page, p.game.Name)
	p.writeSections(page, p.game.Rules, top)
}
