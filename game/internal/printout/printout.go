// Package printout makes a set to print, as a PDF: the board at its true size, counters to cut out, and the rules.
package printout

import (
	"io/fs"
	"strconv"
	"strings"

	"merels/assets"
	"merels/game/internal/locale"
	"merels/game/internal/printout/pdf"
	"merels/game/rules"
)

// Section is some paragraphs under a heading.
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
}

// printer is one document in the making.
type printer struct {
	layout        Layout
	game          Game
	words         *locale.Words
	document      *pdf.Document
	plain, serif  *pdf.Font
	width, height float64
	sheet         int // the number of the last one begun
}

// PDF returns the file.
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
	p.plain, p.serif = p.builtInFont("Inter-Regular"), p.builtInFont("Lora-SemiBold")
	if !p.plain.Shows(game.Name) || strings.TrimSpace(game.Name) == "" {
		p.game.Name = words.Say("rules.changed", "Name", words.Say("preset."+game.Set.Preset()+".name"))
	}
	return p
}

func (p *printer) builtInFont(name string) (font *pdf.Font) {
	data, err := fs.ReadFile(assets.Files(), "fonts/"+name+".ttf")
	if err == nil {
		font, err = p.document.AddFont(name, data)
	}
	if err != nil {
		panic("printout: " + err.Error())
	}
	return font
}

// addSheet starts a page, with the game's name and the page's number at its foot.
func (p *printer) addSheet() *pdf.Page {
	page := p.document.AddPage()
	p.sheet++
	number := p.words.Say("print.sheet", "Number", strconv.Itoa(p.sheet), "Total", strconv.Itoa(p.layout.Sheets()))
	style, baseline := p.small(), p.height-margin-1
	numberAt := p.width - margin - style.Width(number)
	page.Text(margin, baseline, fitted(style, p.game.Name, numberAt-2*margin), p.game.Name)
	page.Text(numberAt, baseline, style, number)
	return page
}

// printRules sets the rules as large as one page allows.
func (p *printer) printRules() {
	page := p.addSheet()
	top := p.title(page, p.game.Name)
	p.setSections(page, p.game.Rules, top, p.height-margin-8)
}
