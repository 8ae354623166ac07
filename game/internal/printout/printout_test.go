//go:build !js

package printout

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"merels/game/internal/locale"
	"merels/game/rules"
)

func game(t *testing.T, text, name string) Game {
	set, err := rules.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return Game{Set: set, Name: name, Rules: []Section{{"Heading", []string{"A paragraph."}}}}
}

func save(t *testing.T, g Game, layout Layout, language string) string {
	file := filepath.Join(t.TempDir(), "set.pdf")
	if err := os.WriteFile(file, PDF(g, layout, locale.New(language)), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// run returns the output of a program that reads a PDF. Any warning from the program fails the test.
func run(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

const pixelsPerMillimetre = 4

func render(t *testing.T, file string, sheet int) image.Image {
	if testing.Short() {
		t.Skip("rendering a sheet is slow")
	}
	page := strconv.Itoa(sheet)
	picture, err := png.Decode(bytes.NewReader(run(t, "pdftoppm", "-png", "-gray", "-r", "101.6", "-f", page, "-l", page, file)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func greyAt(picture image.Image, x, y float64) uint8 {
	return color.GrayModel.Convert(picture.At(int(x*pixelsPerMillimetre), int(y*pixelsPerMillimetre))).(color.Gray).Y
}

func TestTilesCoverTheBoardAndFitThePaper(t *testing.T) {
	for _, paper := range Papers {
		for i, want := range []int{1, 2, 4, 4, 6} {
			l := Layout{paper, Sizes[i]}
			columns, rows := l.Tiles()
			if columns*rows != want || l.Sheets() != want+2 {
				t.Errorf("%v: %d×%d tiles, and %d sheets", l, columns, rows, l.Sheets())
			}
			width, height := paper.size()
			for _, axis := range []struct {
				count int
				room  float64
			}{{columns, width - 2*margin}, {rows, height - 2*margin - footer}} {
				end := float64(overlap)
				for tile := range axis.count {
					start, length := l.tileRange(tile, axis.count)
					if math.Abs(end-start-overlap) > 1e-9 || length > axis.room {
						t.Errorf("%v: a tile of %.1f mm starts at %.1f, and the one before ends at %.1f", l, length, start, end)
					}
					end = start + length
				}
				if math.Abs(end-25.4*float64(l.Inches)) > 1e-9 {
					t.Errorf("%v: the tiles end at %.1f mm", l, end)
				}
			}
		}
	}
}

func TestEverySeamHasTwoMarksFarApart(t *testing.T) {
	for _, set := range rules.Presets() {
		for _, paper := range Papers {
			for _, inches := range Sizes[1:] {
				l := Layout{paper, inches}
				columns, rows := l.Tiles()
				for _, count := range []int{columns, rows} {
					for tile := range count {
						if at := l.marks(set.Board(), tile, count); at[1]-at[0] < 70 {
							t.Errorf("%v, %v: marks at %.0f mm", set, l, at)
						}
					}
				}
			}
		}
	}
}

func TestTheSheetsJoinIntoTheBoardAtItsTrueSize(t *testing.T) {
	g, l := game(t, "twelve", "Twelve"), Layout{Letter, 18}
	file := save(t, g, l, "en")
	run(t, "qpdf", "--check", file)
	var sheets []image.Image
	for sheet := range 6 {
		sheets = append(sheets, render(t, file, sheet+1))
	}
	// Three sheets across and two down, each trimmed at the middle of its overlap.
	const side, stepX, stepY = 457.2, (457.2 - 12) / 3, (457.2 - 12) / 2
	const left, top = (215.9 - stepX - 12) / 2, (279.4 - 24 - stepY - 12) / 2
	inked := func(x, y float64) bool {
		column, row := min(int((x-6)/stepX), 2), min(int((y-6)/stepY), 1)
		return greyAt(sheets[3*row+column], left+x-float64(column)*stepX, top+y-float64(row)*stepY) < 50
	}
	for file := range 7 {
		for rank := range 7 {
			x, y := side/11+float64(file)*side*9/66, side*10/11-float64(rank)*side*9/66
			name := string(rune('a'+file)) + strconv.Itoa(rank+1)
			_, want := g.Set.Board().Point(name)
			if got := !inked(x, y) && inked(x+5, y+2.5) && inked(x-5, y-2.5); got != want {
				t.Errorf("a point at %s: %v", name, got)
			}
		}
	}
}

func TestEachSideHasItsMenAtTheirSize(t *testing.T) {
	for _, c := range []struct {
		rules              string
		inches, men, width int
	}{{"three", 7, 3, 25}, {"standard", 7, 9, 18}, {"twelve", 18, 12, 30}} {
		l := Layout{A4, c.inches}
		sheet := render(t, save(t, game(t, c.rules, "Name"), l, "en"), l.Sheets()-1)
		var area float64
		for y := 0.0; y < 297; y += 0.5 {
			for x := 0.0; x < 210; x += 0.5 {
				if greyAt(sheet, x, y) == 0x33 {
					area += 0.25
				}
			}
		}
		const bare = 0.86 // of a dark man, between its rings
		if men := area / (bare * math.Pi / 4 * float64(c.width*c.width)); math.Abs(men/float64(c.men)-1) > 0.06 {
			t.Errorf("%s: the ink of %.1f dark men", c.rules, men)
		}
	}
}

func TestANameStaysTextOrGivesWayToThePreset(t *testing.T) {
	for name, want := range map[string]string{
		`Oma’s (süße) \ {{.Name}} %d`: `Oma’s (süße) \ {{.Name}} %d`,
		"Μύλος и Мельница":            "Μύλος и Мельница",
		"九子棋 🎲":                       "Royal Navy, ",
		" ":                           "Royal Navy, ",
	} {
		text := string(run(t, "pdftotext", save(t, game(t, "navy,men=7", name), Layout{A4, 7}, "de"), "-"))
		if strings.Count(text, want) != 5 || strings.Count(text, "\f") != 3 || !strings.Contains(text, "Blatt 3 von 3") || strings.Contains(text, "⟦") {
			t.Errorf("%q should head two of three sheets and end each:\n%s", want, text)
		}
	}
}

func TestLongRulesShrinkToOnePage(t *testing.T) {
	g := game(t, "standard", "Name")
	p, paragraph := newPrinter(g, Layout{Letter, 7}, locale.New("en")), strings.Repeat("word ", 1500)+"end"
	var height float64
	var texts []string
	for _, l := range p.typeset([]Section{{"Heading", []string{paragraph}}}, p.width-2*textMargin, 200) {
		height, texts = height+l.leading, append(texts, l.text)
		if width := l.style.Width(l.text); width > p.width-2*textMargin {
			t.Errorf("a line is %.0f mm wide", width)
		}
	}
	if height < 170 || height > 200 || strings.Join(texts, " ") != "Heading "+paragraph {
		t.Errorf("%.0f mm of %q", height, texts)
	}
}
