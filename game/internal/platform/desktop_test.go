//go:build !js

package platform

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/ui/input"
)

const usKeys = "wtyzvb/.,6-"

// layoutOf makes a layout from what it has at the places of usKeys.
func layoutOf(characters string) layout {
	places := []ebiten.Key{
		ebiten.KeyW, ebiten.KeyT, ebiten.KeyY, ebiten.KeyZ, ebiten.KeyV, ebiten.KeyB,
		ebiten.KeySlash, ebiten.KeyPeriod, ebiten.KeyComma, ebiten.KeyDigit6, ebiten.KeyMinus,
	}
	names := map[ebiten.Key]string{}
	for i, character := range []rune(characters) {
		names[places[i]] = string(character)
	}
	return func(key ebiten.Key) string { return names[key] }
}

const (
	russian = "ценями.юб6-"
	persian = "صفغظرذ/.و۶-"
	thai    = "ไะัผอิฝใมุข"
)

func TestChordsFollowTheLetterOrElseThePlace(t *testing.T) {
	us := [3]ebiten.Key{ebiten.KeyZ, ebiten.KeyY, ebiten.KeyV}
	for characters, places := range map[string][3]ebiten.Key{
		usKeys: us, russian: us, persian: us, thai: us, "ςτυζωβ/.,6-": us, "'אטזהנ.ץת6-": us,
		"ztywvb!:;-)": {ebiten.KeyW, ebiten.KeyY, ebiten.KeyV},          // AZERTY
		"wtzyvb-.,6ß": {ebiten.KeyY, ebiten.KeyZ, ebiten.KeyV},          // QWERTZ
		",yf;kxzvw6[": {ebiten.KeySlash, ebiten.KeyT, ebiten.KeyPeriod}, // Dvorak
		"éè^à.kfhg@=": {-1, -1, -1},                                     // BÉPO has them elsewhere
	} {
		want := map[ebiten.Key]input.Key{places[0]: input.Undo, places[1]: input.Redo, places[2]: input.Paste}
		l := layoutOf(characters)
		for key := range ebiten.KeyMax + 1 {
			if got := l.meaning(key, modifiers{control: true}); got != want[key] {
				t.Errorf("%s: Ctrl+%s means %d, want %d", characters, key, got, want[key])
			}
			if got := l.meaning(key, modifiers{control: true, alt: true}); got != 0 {
				t.Errorf("%s: AltGr+%s means %d", characters, key, got)
			}
		}
	}
}

func TestALetterOfAnotherScriptStandsForItsPlace(t *testing.T) {
	for _, c := range []struct{ layout, typed, want string }{
		{russian, "яЯмбю.,?6-", "zzv,..,?6-"},
		{persian, "ذ۶؟", "b6?"},
		{thai, "ิุข", "b6-"},
		{"éè^à.kfhg@=", "éà€„", "éà€„"},
		{usKeys, "石", "石"},
	} {
		got := ""
		for _, typed := range c.typed {
			e := layoutOf(c.layout).letter(typed)
			if e.Letter != typed {
				t.Errorf("a name would get %c for %c", e.Letter, typed)
			}
			got += string(e.AsLatin().Letter)
		}
		if got != c.want {
			t.Errorf("%s gives %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestATrackpadScrollsAsFarAsTheFingersGo(t *testing.T) {
	const points, zoom = 120, 1.5
	if got := scrollDistance("darwin", -0.1*points, zoom); got != points/zoom {
		t.Errorf("got %v", got)
	}
	if got := scrollDistance("windows", -1, zoom); got != 48 {
		t.Errorf("a notch gives %v", got)
	}
}

func TestTheMacClipboardIsInUTF8WhateverTheLocale(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	dir := t.TempDir()
	for name, redirect := range map[string]string{"pbcopy": ">", "pbpaste": "<"} {
		script := "#!/bin/sh\ncase ${LC_ALL:-${LC_CTYPE:-$LANG}} in *UTF-8) cat ;; *) tr -cd ' -~' ;; esac " + redirect + " \"${0%/*}/held\"\n"
		if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("LANG", "")
	t.Setenv("LC_CTYPE", "")
	for _, locale := range []string{"", "C"} {
		t.Setenv("LC_ALL", locale)
		const name = "Zoë Иванова"
		failure := writeClipboard("darwin", name)
		if got, err := readClipboard("darwin"); got != name || err != nil || failure != nil {
			t.Errorf("with %q: got %q, %v and %v", locale, got, failure, err)
		}
	}
}
