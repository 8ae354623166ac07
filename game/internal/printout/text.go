package printout

import (
	"merels/game/internal/printout/pdf"
	"merels/game/internal/ui/text"
)

// textMargin is the space at each side of running text.
const textMargin = 20

func (p *printer) style(font text.Font, size, grey float64) pdf.Style {
	return pdf.Style{Face: p.typesetter.Face(font, size), Grey: grey}
}

func (p *printer) smallStyle() pdf.Style { return p.style(text.Plain, 2.7, 0.3) }

// headingStyle uses the serif font, unless that font lacks a letter of the heading.
func (p *printer) headingStyle(heading string, size float64) pdf.Style {
	if text.Serif.Covers(heading) {
		return p.style(text.Serif, size, 0)
	}
	return p.style(text.Plain, size, 0)
}

// shrinkToFit returns a style that is small enough for a line to fit a width.
func shrinkToFit(style pdf.Style, line string, width float64) pdf.Style {
	style.Size *= min(1, width/style.Width(line))
	return style
}

// write sets a text of one line, from the left end of its baseline.
func (p *printer) write(page *pdf.Page, x, baseline float64, style pdf.Style, line string) {
	page.Text(x, baseline, style, line, p.game.Direction.For(line))
}

func (p *printer) writeCentred(page *pdf.Page, x, baseline float64, style pdf.Style, line string) {
	p.write(page, x-style.Width(line)/2, baseline, style, line)
}

// writeTitle heads a page, and returns the height at which the rest of the page may begin.
func (p *printer) writeTitle(page *pdf.Page, title string) float64 {
	const baseline = margin + 12
	p.writeCentred(page, p.width/2, baseline, shrinkToFit(p.headingStyle(title, 9), title, p.width-2*textMargin), title)
	return baseline + 5
}

// line is one line of a paragraph.
type line struct {
	text      string
	style     pdf.Style
	direction text.Direction
	leading   float64 // from the baseline before to this line's baseline
}

// paragraph breaks a text into lines. The first line has a leading of its own, which sets the paragraph apart.
func (p *printer) paragraph(content string, style pdf.Style, width, firstLeading float64) (lines []line) {
	direction, leading := p.game.Direction.For(content), firstLeading
	for _, wrapped := range style.Wrap(content, width).Lines {
		lines, leading = append(lines, line{wrapped, style, direction, leading}), 1.35*style.Size
	}
	return lines
}

// writeLines sets lines downwards from top, at the start of a column.
func (p *printer) writeLines(page *pdf.Page, lines []line, left, top, width float64) {
	for _, l := range lines {
		x := left
		if p.game.Direction == text.RightToLeft {
			x += width - l.style.Width(l.text)
		}
		top += l.leading
		page.Text(x, top, l.style, l.text, l.direction)
	}
}

// typeset breaks sections into lines, at the largest size at which they fit a width and a height.
func (p *printer) typeset(sections []Section, width, height float64) []line {
	for size := 4.2; ; size *= 0.96 {
		var lines []line
		for _, s := range sections {
			lines = append(lines, p.paragraph(s.Heading, p.headingStyle(s.Heading, 1.25*size), width, 2.7*size)...)
			for _, content := range s.Paragraphs {
				lines = append(lines, p.paragraph(content, p.style(text.Plain, size, 0), width, 1.7*size)...)
			}
		}
		used := 0.0
		for _, l := range lines {
			used += l.leading
		}
		if used <= height {
			return lines
		}
	}
}

// writeSections fills a page from top down to its footer.
func (p *printer) writeSections(page *pdf.Page, sections []Section, top float64) {
	width, bottom := p.width-2*textMargin, p.height-margin-8
	p.writeLines(page, p.typeset(sections, width, bottom-top), textMargin, top, width)
}
