//go:build !js

package settings_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"merels/game/internal/settings"
	"merels/game/internal/store"
	"merels/game/internal/testkit/teststore"
)

func open(w *teststore.Window) *settings.File {
	return settings.Open(w.Store, func(settings.Settings) {})
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	first, second := teststore.Open(t, dir), teststore.Open(t, dir)
	one, other := open(first), open(second)
	one.Change(func(s *settings.Settings) { s.Volume = 5 })
	first.Sync()
	other.Change(func(s *settings.Settings) { s.Taunts = true })
	second.Sync()
	if got := open(first).Current(); !got.Taunts || got.Volume != 5 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for _, c := range []struct {
		text string
		kind store.WarningKind
		want map[string]string
	}{
		{`{"volume": 1`, store.Malformed, map[string]string{"settings.json": `"volume": 1`}},
		{`{"volume": "loud"}`, store.Repaired, map[string]string{"settings.json": `"muted": true`, "settings.json.original-": "loud"}},
		{`{"version": 2, "volume": "loud"}`, store.Newer, map[string]string{"settings.json": "loud"}},
	} {
		dir := t.TempDir()
		teststore.Write(t, dir, "settings.json", c.text)
		w := teststore.Open(t, dir)
		open(w).Change(func(s *settings.Settings) { s.Muted = true })
		w.Sync()
		teststore.Holds(t, dir, c.want)
		if told := w.Warnings(); len(told) != 1 || told[0].Kind != c.kind {
			t.Errorf("told %+v", told)
		}
	}
}

func TestSettingsAsPeopleEditThem(t *testing.T) {
	dir := t.TempDir()
	teststore.Write(t, dir, "settings.json", "\ufeff{\r\n\"Volume\": 900, \"material\": \"gold\", \"newGame\": {\"levels\": [0, 3]}}\r\n")
	want := settings.Defaults()
	want.Volume, want.NewGame.Levels[1] = 100, 3
	if got := open(teststore.Open(t, dir)).Current(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

// unusual is a settings file with one value on each line, and no value at its default.
const unusual = `{
"language": "de",
"material": "stone",
"volume": 35,
"muted": true,
"highContrast": true,
"textSize": 120,
"animation": "fast",
"coordinates": false,
"moveHints": false,
"verdicts": true,
"turned": true,
"fullScreen": true,
"taunts": true,
"offerLesson": false,
"names": [
"Zoë",
"Ann"
],
"newGame": {
"rules": "lasker",
"opponent": "watch",
"levels": [
7,
2
],
"start": "one-man",
"clock": "300+3",
"derbyshireStart": "dark"
},
"houseRules": [
{
"name": "Ours",
"rules": "wetton,fly=on"
}
],
"puzzles": {
"a": "solved",
"b": "missed"
}
}`

func load(t *testing.T, text string) (s settings.Settings, told []store.Warning, dir string) {
	t.Helper()
	dir = t.TempDir()
	teststore.Write(t, dir, "settings.json", text)
	w := teststore.Open(t, dir)
	return open(w).Current(), w.Warnings(), dir
}

func TestOneBadValueCostsOnlyItself(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries every setting with many bad values")
	}
	lines, scalar := strings.Split(unusual, "\n"), regexp.MustCompile(`^("\w+": )?("[^"]*"|\w+)(,?)$`)
	for i, line := range lines {
		for _, bad := range []string{"null", "1.5", "1e999", "[1]", `{"x": 1}`} {
			if !scalar.MatchString(line) {
				continue
			}
			spoilt := strings.Split(unusual, "\n")
			spoilt[i] = scalar.ReplaceAllString(line, "${1}"+bad+"${3}")
			text := strings.Join(spoilt, "\n")
			got, told, dir := load(t, text)
			if len(told) != 1 || told[0].Kind != store.Repaired || strings.Contains(told[0].Values, ",") {
				t.Fatalf("%s: told %+v", spoilt[i], told)
			}
			teststore.Holds(t, dir, map[string]string{told[0].SetAside: text, "settings.json": `"version": 1`})
			kept, _ := json.MarshalIndent(got, "", "")
			for j, other := range lines {
				namesLostRules := strings.Contains(other, "Ours") && strings.Contains(line, "wetton")
				if j != i && scalar.MatchString(other) && !namesLostRules && !strings.Contains(string(kept), strings.TrimSuffix(other, ",")) {
					t.Errorf("%s costs %s", spoilt[i], other)
				}
			}
			w := teststore.Open(t, dir)
			if again := open(w).Current(); !reflect.DeepEqual(again, got) || w.Warnings() != nil {
				t.Errorf("%s: the next launch has %+v, or warns again", spoilt[i], again)
			}
		}
	}
}

func TestTheWarningNamesWhatWasNotUsed(t *testing.T) {
	for text, want := range map[string]string{
		unusual: "", strings.ReplaceAll(unusual, "ë", "\xeb"): "", " \n": "",
		`{"Volume": 50.0, "names": ["Ann"], "houseRules": null, "puzzles": {}}`: "",

		`{"textSize": "120 %", "volum": 5}`:                                 "textSize, volum",
		`{"version": "one", "newGame": [], "names": 3}`:                     "names, newGame, version",
		`{"houseRules": [3, {"name": "A", "rules": "six"}], "puzzles": []}`: "houseRules, puzzles",
		`{"names": ["A", "B", "C"], "newGame": {"start": "left"}}`:          "names, newGame.start",
		`{"language": "Deutsch", "newGame": {"rules": "twelv"}}`:            "language, newGame.rules",
		`{"a": 1, "b": 1, "c": 1, "d": 1, "e": 1, "f": 1}`:                  "a, b, c, d, e, …",
	} {
		got, told, _ := load(t, text)
		if want == "" && told != nil || want != "" && (len(told) != 1 || told[0].Values != want) {
			t.Errorf("%s: told %+v, want %q", text, told, want)
		}
		if strings.Contains(text, "Zo") && got.Names[0] != "Zoë" {
			t.Errorf("the name is %q", got.Names[0])
		}
	}
}

func TestWhatIsPlainlyMeantIsRead(t *testing.T) {
	want, _, _ := load(t, unusual)
	for _, change := range [][2]string{
		{"120", `"120"`}, {"\n7,", `" 7",`}, {"true", `"TRUE"`}, {"\"missed\"\n}\n}", "\"missed\"}} // the end"},
		{"\n]", ",\n]"}, {"\n}", ", // the last\r\n}"}, {"35", `35 /* was "50", */`},
	} {
		text := strings.ReplaceAll(unusual, change[0], change[1])
		got, told, dir := load(t, text)
		if text == unusual || !reflect.DeepEqual(got, want) || told != nil {
			t.Errorf("with %s: got %+v, and told %+v", change[1], got, told)
		}
		teststore.Holds(t, dir, map[string]string{"settings.json": text})
		w := teststore.Open(t, dir)
		open(w).Change(func(s *settings.Settings) { s.Volume = 1 })
		w.Sync()
		if !json.Valid([]byte(text)) {
			teststore.Holds(t, dir, map[string]string{"settings.json.original-": text, "settings.json": `"version": 1`})
		}
	}
	if got, _, _ := load(t, `{"names": ["12", "a,] // b"],}`); got.Names != [2]string{"12", "a,] // b"} {
		t.Errorf("the names are %q", got.Names)
	}
}

func TestAValuePastItsLimitGetsTheNearest(t *testing.T) {
	for _, c := range []struct {
		form        string
		least, most int
		get         func(settings.Settings) int
	}{
		{`{"volume": %d}`, 0, 100, func(s settings.Settings) int { return s.Volume }},
		{`{"textSize": %d}`, 100, 140, func(s settings.Settings) int { return s.TextSize }},
		{`{"newGame": {"levels": [%d]}}`, 1, 9, func(s settings.Settings) int { return int(s.NewGame.Levels[0]) }},
	} {
		for written, want := range map[int]int{c.least - 1: c.least, c.least: c.least, c.most: c.most, c.most + 1: c.most} {
			got, told, _ := load(t, fmt.Sprintf(c.form, written))
			if c.get(got) != want || (told == nil) != (written == want) || got.NewGame.Levels[1] != 4 {
				t.Errorf("%s with %d: got %+v, and told %+v", c.form, written, got, told)
			}
		}
	}
	longest := strings.Repeat("ë", 100)
	if got, _, _ := load(t, `{"names": ["`+longest+`", "\n`+longest+`x"]}`); got.Names != [2]string{longest, longest} {
		t.Errorf("the names are %q", got.Names)
	}
}

func TestAFileIsNotRepairedUntilItsOriginalIsSafe(t *testing.T) {
	dir := t.TempDir()
	teststore.Write(t, dir, "settings.json", `{"volume": 5, "muted": "yes"}`)
	w := teststore.Open(t, dir)
	w.Disk.Full = true
	if got := open(w).Current(); got.Volume != 5 || w.Failure() == nil {
		t.Errorf("got %+v and %v", got, w.Failure())
	}
	w.Disk.Full = false
	w.Sync()
	teststore.Holds(t, dir, map[string]string{"settings.json": "yes"})
}

func TestAFileThatIsNotJSONIsLeftAloneAndItsLineIsNamed(t *testing.T) {
	for text, line := range map[string]int{
		"{\n\"textSize\": 120\n\"muted\": true}": 3,
		"// mine\r\n{\r\n\"muted\": True}":       3,
		"{\n\"material\": 'oak'}":                2,
		"{\n\"volume\": 1\n\n":                   2,
		"{\n\"material\": \"oak\n}":              2,
		"\n[\"volume\"]":                         2,
	} {
		dir := t.TempDir()
		teststore.Write(t, dir, "settings.json", text)
		w := teststore.Open(t, dir)
		open(w).Change(func(s *settings.Settings) { s.Taunts = true })
		w.Sync()
		teststore.Holds(t, dir, map[string]string{"settings.json": text})
		if told := w.Warnings(); len(told) != 1 || told[0].Kind != store.Malformed || told[0].Line != line || w.Failure() != nil {
			t.Errorf("%q: told %+v and %v, want line %d", text, told, w.Failure(), line)
		}
	}
}

func TestAChangeThatHadToWaitKeepsAnotherWindowsChange(t *testing.T) {
	dir := t.TempDir()
	first, second := teststore.Open(t, dir), teststore.Open(t, dir)
	one, other := open(first), open(second)
	first.Disk.Full = true
	one.Change(func(s *settings.Settings) { s.Volume = 5 })
	first.Sync()
	other.Change(func(s *settings.Settings) { s.Taunts = true })
	second.Sync()
	first.Disk.Full = false
	first.Sync()
	if got := open(second).Current(); !got.Taunts || got.Volume != 5 {
		t.Errorf("got %+v", got)
	}
}
