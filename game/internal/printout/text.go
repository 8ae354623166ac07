package printout

import (
	"strings"

	"merels/game/internal/printout/pdf"
)

const textMargin = 20

func (p *printer) small() pdf.Style { return pdf.Style{Font: p.plain, Size: 2.7, Grey: 0.3} }

// heading is in the serif, unless that lacks a letter.
func (p *printer) heading(text string, size float64) pdf.Style {
	if p.serif.Shows(text) {
		return pdf.Style{Font: p.serif, Size: size}
	}
	return pdf.Style{Font: p.plain, Size: size}
}

// fitted returns a style made small enough for a text to keep to a width.
func fitted(style pdf.Style, text string, width float64) pdf.Style {
	style.Size *= min(1, width/style.Width(text))
	return style
}

func centre(page *pdf.Page, x, baseline float64, style pdf.Style, text string) {
	page.Text(x-style.Width(text)/2, baseline, style, text)
}

// title heads a page, and returns where the rest may begin.
func (p *printer) title(page *pdf.Page, text string) float64 {
	const baseline = margin + 12
	centre(page, p.width/2, baseline, fitted(p.heading(text, 9), text, p.width-2*textMargin), text)
	return baseline + 5
}

// wrap breaks a text at spaces.
func wrap(text string, style pdf.Style, width float64) (lines []string) {
	room := 0.0
	for word := range strings.SplitSeq(text, " ") {
		room -= style.Width(" " + word)
		if room < 0 {
			lines, room = append(lines, word), width-style.Width(word)
		} else {
			lines[len(lines)-1] += " " + word
		}
	}
	return lines
}

// line is a line of text, and how far its baseline is below the one before.
type line struct {
	text  string
	style pdf.Style
	drop  float64
}

// typeset breaks sections into lines at the largest size that keeps them to a height.
func (p *printer) typeset(sections []Section, height float64) []line {
	for size := 4.2; ; size *= 0.96 {
		var lines []line
		body := pdf.Style{Font: p.plain, Size: size}
		for _, s := range sections {
			lines = append(lines, line{s.Heading, p.heading(s.Heading, 1.25*size), 2.7 * size})
			for _, paragraph := range s.Paragraphs {
				drop := 1.7 * size
				for _, text := range wrap(paragraph, body, p.width-2*textMargin) {
					lines, drop = append(lines, line{text, body, drop}), 1.35*size
				}
			}
		}
		used := 0.0
		for _, l := range lines {
			used += l.drop
		}
		if used <= height {
			return lines
		}
	}
}

func (p *printer) setSections(page *pdf.Page, sections []Section, top, bottom float64) {
	for _, l := range p.typeset(sections, bottom-top) {
		top += l.drop
		page.Text(textMargin, top, l.style, l.text)
	}
}
