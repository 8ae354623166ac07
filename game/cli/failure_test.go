//go:build !js

package cli_test

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/game/cli"
)

const programVariable = "MERELS_TEST_PROGRAM"

// The test program also runs as merels itself, and as an engine that dies or has no move when it is told to go.
func TestMain(m *testing.M) {
	if os.Getenv(programVariable) != "" {
		os.Exit(cli.Run(os.Args[1:], cli.Environment{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
	}
	fault, isEngine := strings.CutPrefix(os.Args[len(os.Args)-1], "fault:")
	if !isEngine {
		os.Exit(m.Run())
	}
	answers := map[string]string{"uci": "uciok", "isready": "readyok", "go": "bestmove none"}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		command, _, _ := strings.Cut(lines.Text(), " ")
		if command == "quit" || command == "go" && fault == "dies" {
			return
		}
		fmt.Println(answers[command])
	}
}

func TestAnEngineThatFailsFailsTheCommand(t *testing.T) {
	engine := func(fault string) string { return `"` + os.Args[0] + `",name=Rival,time=1s,arg=fault:` + fault }
	for _, c := range []struct {
		args     []string
		out, err string
	}{
		{[]string{"grade", "-", engine("dies")}, "", "Rival, at position 1: it stopped running"},
		{[]string{"grade", "-", engine("passes")}, "illegal", "no legal move in time in 1 of the 1 positions"},
		{[]string{"match", "1", engine("dies"), "--games=2"}, "Rival forfeited 2", "in 2 of the 2 games an engine died"},
		{[]string{"match", "1", engine("passes"), "--rules=wetton"}, "", "no Rules option"},
	} {
		r := run("moves\tgood\nd6\td2\n", c.args...)
		if r.status != 1 || !strings.Contains(r.err, c.err) || !strings.Contains(r.out, c.out) || c.out == "" && r.out != "" {
			t.Errorf("%v: got %+v", c.args, r)
		}
	}
}

func TestTablesThatAreNotThereAreNamed(t *testing.T) {
	empty := t.TempDir()
	missing := filepath.Join(empty, "missing")
	t.Setenv("MERELS_DATA", "")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData", "LocalAppData"} {
		t.Setenv(name, missing)
	}
	for _, c := range []struct {
		args   []string
		status int
		err    string
	}{
		{[]string{"probe", "--tables", missing}, 1, missing},
		{[]string{"probe", "--tables", missing, "--rules=three"}, 1, missing},
		{[]string{"probe", "--tables", os.Args[0]}, 1, "no tables"},
		{[]string{"probe", "--data", missing}, 1, missing},
		{[]string{"probe"}, 1, missing},
		{[]string{"probe", "--rules=three"}, 0, ""},
		{[]string{"probe", "--tables", empty}, 0, "no tables for standard in " + empty},
		{[]string{"solve", "--rules=four", "--tables", os.Args[0]}, 1, filepath.Base(os.Args[0])},
		{[]string{"review", "-", "--tables", missing}, 2, missing},
	} {
		if r := run("", c.args...); r.status != c.status || r.out != "" || !strings.Contains(r.err, c.err) || c.err == "" && r.err != "" {
			t.Errorf("%v: got %+v", c.args, r)
		}
	}
	if r := run(`[Rules "four"] a1`, "review", "-", "--tables", empty); r.status != 0 || !strings.Contains(r.err, "no tables for four") {
		t.Errorf("review: got %+v", r)
	}
}

func TestLimitsAreExact(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a command on each side of every limit")
	}
	t.Setenv("MERELS_DATA", t.TempDir())
	const won = "perft --rules=three --moves=a1\ta3\tb1\tb3\tc1 "
	for _, c := range []struct{ command, within, past, want string }{
		{won + "--depth=", "0", "-1", "0 to 64"},
		{won + "--depth=", "64", "65", "0 to 64"},
		{"bench --depth=", "1", "0", "at least 1"},
		{"match chance chance --games=", "2", "1", "even number from 2"},
		{"match chance chance --games=", "2", "0", "even number from 2"},
		{"match chance chance --games=2 --sprt=0,", "0.1", "0", "the lower first"},
		{"solve --rules=four --up-to=", "3", "2", "at least 3"},
		{"probe --rules=three --check=", "1", "0", "at least 1"},
		{"solve --up-to=3 --rules=men=", "9", "10", "at most 9 men"},
		{"perft --depth=0 --rules=men=", "3", "2", "3 to 12 men"},
		{"perft --depth=0 --rules=men=", "12", "13", "3 to 12 men"},
		{"perft --depth=0 --rules=board=17,men=", "8", "9", "3 to 8 men"},
		{"perft --depth=0 --rules=board=9,men=", "4", "5", "3 to 4 men"},
		{"perft --depth=0 --rules=quiet=", "0", "-1", "0 (off) to 10000"},
		{"perft --depth=0 --rules=quiet=", "10000", "10001", "0 (off) to 10000"},
		{"perft --depth=0 --rules=quiet-three=", "10000", "10001", "0 (off) to 10000"},
	} {
		if r := run("", strings.Split(c.command+c.within, " ")...); r.status != 0 {
			t.Errorf("%s%s: got %+v", c.command, c.within, r)
		}
		if r := run("", strings.Split(c.command+c.past, " ")...); r.status != 1 || !strings.Contains(r.err, c.want) {
			t.Errorf("%s%s: got %+v", c.command, c.past, r)
		}
	}
}
