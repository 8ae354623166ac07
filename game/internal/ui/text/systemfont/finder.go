//go:build !js

package systemfont

import (
	"bytes"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"merels/assets"
)

// need is what a font is looked for by.
type need struct {
	cluster string
	script  language.Script
	bold    bool
}

// finder picks fonts and reads them, which can take seconds. It is not safe for concurrent use.
type finder struct {
	system  *fontscan.FontMap // nil until it is needed
	asked   query
	builtIn map[bool]*font.Font
}

type query struct {
	script      language.Script
	bold, emoji bool
}

// find returns the font that has the most of a cluster. If none has any, it is the built-in one, which draws a box.
func (f *finder) find(n need) (best *font.Font) {
	best = f.ownFont(n.bold)
	emoji := isEmoji(n.cluster)
	if !emoji && lacking(best, n.cluster) == 0 {
		return best
	}
	defer func() { _ = recover() }() // anybody may have made the files that are read here
	f.ask(query{n.script, n.bold, emoji})
	for _, letter := range n.cluster {
		face := f.system.ResolveFace(letter)
		if face == nil || !canDraw(face, letter) {
			continue
		}
		missing := lacking(face.Font, n.cluster)
		if missing == 0 {
			return face.Font
		} else if missing < lacking(best, n.cluster) {
			best = face.Font
		}
	}
	return best
}

// ask sets what the system's fonts are ranked by, unless that is as it was: ranking them takes milliseconds.
func (f *finder) ask(q query) {
	if f.system == nil {
		f.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = f.system.UseSystemFonts(indexDir()) // without them it finds nothing
	} else if q == f.asked {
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
	f.asked = q
}

func (f *finder) ownFont(bold bool) *font.Font {
	if f.builtIn[bold] == nil {
		name := "fonts/Inter-Regular.ttf"
		if bold {
			name = "fonts/Inter-SemiBold.ttf"
		}
		data, err := fs.ReadFile(assets.Files(), name)
		var face *font.Face
		if err == nil {
			face, err = font.ParseTTF(bytes.NewReader(data))
		}
		if err != nil {
			panic("systemfont: built-in font: " + err.Error())
		}
		f.builtIn[bold] = face.Font
	}
	return f.builtIn[bold]
}

// indexDir is where the list of the system's fonts is kept from one run to the next. The scan fails without one.
func indexDir() string {
	dir, err := os.UserCacheDir()
	dir = filepath.Join(dir, "merels")
	if err != nil || os.MkdirAll(dir, 0o755) != nil {
		dir, _ = os.MkdirTemp("", "merels-fonts")
	}
	return dir
}

func lacking(f *font.Font, cluster string) (letters int) {
	for _, letter := range cluster {
		if _, has := f.NominalGlyph(letter); !has && !harfbuzz.IsDefaultIgnorable(letter) {
			letters++
		}
	}
	return letters
}

// isEmoji goes by the blocks that hold them, and by the selectors that ask for a picture or for plain text.
func isEmoji(cluster string) bool {
	blocks := [][2]rune{{0x231a, 0x23ff}, {0x2600, 0x27bf}, {0x2b00, 0x2bff}, {0xfe0f, 0xfe0f}, {0x1f000, 0x1faff}}
	return !strings.ContainsRune(cluster, 0xfe0e) && strings.ContainsFunc(cluster, func(r rune) bool {
		return slices.ContainsFunc(blocks, func(block [2]rune) bool { return block[0] <= r && r <= block[1] })
	})
}
