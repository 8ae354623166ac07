package printout

import (
	"strconv"

	"merels/game/internal/printout/pdf"
	"merels/game/internal/ui/text"
	"merels/game/rules"
)

var (
	hairline = pdf.Pen{Width: 0.2}
	cutLine  = pdf.Pen{Width: 0.2, Grey: 0.4, Dash: 2}
)

// printBoard puts the board on one sheet under its name, or spreads it over several sheets, row by row.
func (p *printer) printBoard() {
	columns, rows := p.layout.Tiles()
	for row := range rows {
		for column := range columns {
			p.printTile(column, row)
		}
	}
}

func (p *printer) printTile(column, row int) {
	const bleed = 0.3 // keeps the whole width of the board's outline
	page := p.addSheet()
	columns, rows := p.layout.Tiles()
	startX, width := p.layout.tileRange(column, columns)
	startY, height := p.layout.tileRange(row, rows)
	x, y := (p.width-width)/2, (p.height-footer-height)/2
	if columns*rows == 1 {
		p.writeTitle(page, p.game.Name)
	} else {
		p.drawKey(page, column, row)
	}
	page.Clip(x-bleed, y-bleed, width+2*bleed, height+2*bleed, x-startX, y-startY, func() {
		p.drawSeams(page, column, row)
		p.drawBoard(page)
	})
	p.drawRuler(page)
}

// drawBoard draws the whole board from the origin.
func (p *printer) drawBoard(page *pdf.Page) {
	board, side, border := p.game.Set.Board(), p.layout.side(), p.layout.border()
	along := func(index int) float64 { return border + float64(index)*p.layout.pitch(board) }
	at := func(point rules.Point) (x, y float64) {
		file, rank := board.Coordinates(point)
		return along(file), side - along(rank)
	}
	page.SetPen(hairline)
	page.Box(0, 0, side, side)
	page.SetPen(pdf.Pen{Width: side / 190})
	for _, points := range board.Lines() {
		x0, y0 := at(points[0])
		x1, y1 := at(points[len(points)-1])
		page.Line(x0, y0, x1, y1)
	}
	for point := range board.Points().All() {
		x, y := at(point)
		page.Disc(x, y, side/65, 0)
		page.Disc(x, y, 0.5, 1) // a white dot shows where to prick through to the wood
	}
	label := p.style(text.Serif, side/55, 0.45)
	for i := range board.Size() {
		p.writeCentred(page, along(i), side-0.55*label.Size, label, string(rune('a'+i)))
		p.writeCentred(page, 0.65*label.Size, side-along(i)+0.35*label.Size, label, strconv.Itoa(i+1))
	}
}

// drawSeams draws registration marks along each overlap, at the same places on both sheets. The later sheet also gets
// a line to cut along, which runs through the marks.
func (p *printer) drawSeams(page *pdf.Page, column, row int) {
	columns, rows := p.layout.Tiles()
	seam := func(index, count int) float64 {
		start, _ := p.layout.tileRange(index, count)
		return start + overlap/2
	}
	page.SetPen(cutLine)
	if column > 0 {
		page.Line(seam(column, columns), 0, seam(column, columns), p.layout.side())
	}
	if row > 0 {
		page.Line(0, seam(row, rows), p.layout.side(), seam(row, rows))
	}
	page.SetPen(pdf.Pen{Width: 0.2, Grey: 0.4})
	for i := 1; i < columns; i++ {
		for _, y := range p.layout.marks(p.game.Set.Board(), row, rows) {
			drawMark(page, seam(i, columns), y)
		}
	}
	for i := 1; i < rows; i++ {
		for _, x := range p.layout.marks(p.game.Set.Board(), column, columns) {
			drawMark(page, x, seam(i, rows))
		}
	}
}

// drawMark draws a registration mark. Its cross is slanted, so that neither the cut nor a straight line of the board hides it.
func drawMark(page *pdf.Page, x, y float64) {
	const radius = 3.5
	page.Circle(x, y, radius)
	page.Line(x-radius, y-radius, x+radius, y+radius)
	page.Line(x-radius, y+radius, x+radius, y-radius)
}

// drawKey shows in the footer where a tile belongs.
func (p *printer) drawKey(page *pdf.Page, column, row int) {
	const cellWidth, cellHeight = 5, 6
	columns, rows := p.layout.Tiles()
	left, top := p.width-margin-float64(columns)*cellWidth, p.height-margin-footer+4
	page.SetPen(hairline)
	for i := range columns * rows {
		x, y, style := left+float64(i%columns)*cellWidth, top+float64(i/columns)*cellHeight, p.smallStyle()
		page.Box(x, y, cellWidth, cellHeight)
		if i == row*columns+column {
			page.Disc(x+cellWidth/2.0, y+cellHeight/2, 2.1, 0)
			style.Grey = 1
		}
		p.writeCentred(page, x+cellWidth/2.0, y+4, style, strconv.Itoa(i+1))
	}
}

// drawRuler shows whether the printer has kept the scale: centimetres above a line, and inches below.
func (p *printer) drawRuler(page *pdf.Page) {
	const left = margin + 1
	y, style := p.height-margin-footer+11, p.smallStyle()
	page.SetPen(hairline)
	page.Line(left, y, left+4*inch, y)
	scale := func(count int, step, tick, baseline float64, unit string) {
		for i := range count + 1 {
			x := left + float64(i)*step
			page.Line(x, y, x, y+tick)
			p.writeCentred(page, x, y+baseline, style, strconv.Itoa(i))
		}
		p.write(page, left+float64(count)*step+2.5, y+baseline, style, unit)
	}
	scale(10, 10, -2, -3, "cm")
	scale(4, inch, 2, 5, p.words.Say("print.inches"))
	const noteAt = left + 4*inch + 16
	width := p.width - margin - 18 - noteAt
	p.writeLines(page, p.paragraph(p.words.Say("print.scale"), style, width, 0), noteAt, y-3, width)
}
