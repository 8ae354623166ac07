package printout

import (
	"strconv"

	"merels/game/internal/printout/pdf"
)

// printCounters prints both sides' men, and below them how to make the set, of paper or of wood.
func (p *printer) printCounters() {
	const gap = 2
	page := p.addSheet()
	top := p.writeTitle(page, p.words.Say("print.counters")) + 3
	men, width := p.game.Set.Men(), float64(p.layout.ManWidth(p.game.Set.Board()))
	step := width + gap
	most := int((p.width - 2*margin + gap) / step)
	rows := (men + most - 1) / most
	across := (men + rows - 1) / rows
	for _, dark := range []bool{false, true} {
		for i := range men {
			row := i / across
			inRow := min(across, men-row*across)
			drawCounter(page, p.width/2+(float64(i%across)-float64(inRow-1)/2)*step, top+float64(row)*step+width/2, width/2, dark)
		}
		top += float64(rows) * step
	}
	p.writeSections(page, p.instructions(), top)
}

func drawCounter(page *pdf.Page, x, y, radius float64, dark bool) {
	page.SetPen(hairline)
	rings := pdf.Pen{Width: radius / 35, Grey: 0.6}
	if dark {
		page.Disc(x, y, radius, 0.2)
		rings.Grey = 0.85
	}
	page.Circle(x, y, radius)
	page.SetPen(rings)
	page.Circle(x, y, 0.72*radius)
	page.Circle(x, y, 0.3*radius)
}

func (p *printer) instructions() []Section {
	say := p.words.Say
	paper := []string{say("print.glue")}
	if columns, rows := p.layout.Tiles(); columns*rows > 1 {
		paper = []string{say("print.join"), say("print.glue")}
	}
	saw := say("print.saw", "Men", strconv.Itoa(p.game.Set.Men()), "Width", strconv.Itoa(p.layout.ManWidth(p.game.Set.Board())))
	return []Section{{say("print.of-paper"), paper}, {say("print.of-wood"), []string{say("print.burn"), saw}}}
}
