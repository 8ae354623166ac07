//go:build !js

package systemfont

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"merels/game/internal/ui/text"
)

// request asks for a font that can show one grapheme cluster.
type request struct {
	cluster string
	script  language.Script
	bold    bool
}

// finder picks fonts and reads them, which can take seconds. It is not safe for concurrent use.
type finder struct {
	system  *fontscan.FontMap // nil until it is needed
	query   query             // the query that system has now
	builtIn map[text.Font]*font.Font
}

func newFinder() *finder { return &finder{builtIn: map[text.Font]*font.Font{}} }

// query is what the system's fonts are ranked by.
type query struct {
	script      language.Script
	bold, emoji bool
}

// find returns the font that has the most characters of a cluster. If no font has any, it returns a built-in font, which
// draws a box.
func (f *finder) find(r request) (best *font.Font) {
	best = f.builtInFont(r.bold)
	emoji := isEmoji(r.cluster)
	if !emoji && countMissing(best, r.cluster) == 0 {
		return best
	}
	defer func() { _ = recover() }() // a damaged font file must not end the game
	f.setQuery(query{r.script, r.bold, emoji})
	for _, letter := range r.cluster {
		face := f.system.ResolveFace(letter)
		if face == nil || !canDraw(face, letter) {
			continue
		}
		missing := countMissing(face.Font, r.cluster)
		if missing == 0 {
			return face.Font
		} else if missing < countMissing(best, r.cluster) {
			best = face.Font
		}
	}
	return best
}

// setQuery ranks the system's fonts for a query. That takes milliseconds, so it is skipped if the query is unchanged.
func (f *finder) setQuery(q query) {
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts(indexDir()) // after an error no font is found, and text is drawn as boxes
	} else if q == f.query {
		return
	}
	wanted := fontscan.Query{Families: []string{fontscan.SansSerif}}
	if q.emoji {
		wanted.Families = []string{"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", fontscan.Emoji}
	} else if q.bold {
		wanted.Aspect.Weight = font.WeightBold
	}
	f.system.SetQuery(wanted)
	f.system.SetScript(q.script)
	f.query = q
}

func (f *finder) builtInFont(bold bool) *font.Font {
	wanted := text.Plain
	if bold {
		wanted = text.Bold
	}
	if f.builtIn[wanted] == nil {
		face, err := font.ParseTTF(bytes.NewReader(wanted.TrueType()))
		if err != nil {
			panic("systemfont: built-in font: " + err.Error())
		}
		f.builtIn[wanted] = face.Font
	}
	return f.builtIn[wanted]
}

// indexDir returns the folder that keeps the index of the system's fonts between runs. The scan fails without a folder.
func indexDir() string {
	dir, err := os.UserCacheDir()
	dir = filepath.Join(dir, "merels")
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		dir, _ = os.MkdirTemp("", "merels-fonts")
	}
	return dir
}

func countMissing(f *font.Font, cluster string) (letters int) {
	for _, letter := range cluster {
		if _, has := f.NominalGlyph(letter); !has && !harfbuzz.IsDefaultIgnorable(letter) {
			letters++
		}
	}
	return letters
}

// isEmoji judges a cluster by the Unicode blocks that hold emoji, and by the selectors that ask for a picture or for
// plain text.
func isEmoji(cluster string) bool {
	blocks := [][2]rune{{0x231a, 0x23ff}, {0x2600, 0x27bf}, {0x2b00, 0x2bff}, {0xfe0f, 0xfe0f}, {0x1f000, 0x1faff}}
	return !strings.ContainsRune(cluster, 0xfe0e) && strings.ContainsFunc(cluster, func(r rune) bool {
		return slices.ContainsFunc(blocks, func(block [2]rune) bool { return block[0] <= r && r <= block[1] })
	})
}
