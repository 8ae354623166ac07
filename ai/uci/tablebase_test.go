package uci_test

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/ai/solve"
	"merels/ai/uci"
	"merels/game/rules"
)

// solveFour returns a folder with a small game's tablebase, and the commands that make an engine use it.
func solveFour(t *testing.T) (dir, commands string) {
	t.Helper()
	set, err := rules.Parse("four,take=never")
	if err != nil {
		t.Fatal(err)
	}
	dir, err = filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := solve.Solve(t.Context(), set, dir, solve.Options{}); err != nil {
		t.Fatal(err)
	}
	return dir, "setoption name Rules value four,take=never\nsetoption name Tables value " + dir + "\n"
}

func TestInexactIsSaidOnlyWhenATablebaseFails(t *testing.T) {
	const notice = "info inexact\ninfo string not by the tables: "
	dir, setUp := solveFour(t)
	for _, commands := range []string{"go depth 1", setUp + "go depth 1", setUp + "setoption name Level value 9\ngo depth 1"} {
		if out := converse(t, commands); strings.Contains(out, "inexact") {
			t.Errorf("%q gives\n%s", commands, out)
		}
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*.wdl"))
	for _, name := range files {
		if err := os.Truncate(name, 10); err != nil {
			t.Fatal(err)
		}
	}
	if out := converse(t, setUp+"go depth 1"); strings.Count(out, notice) != 1 || !strings.Contains(out, "damaged") {
		t.Errorf("a damaged tablebase gives\n%s", out)
	}
}

func openFilesIn(t *testing.T, dir string) (count int) {
	t.Helper()
	const descriptors = "/proc/self/fd"
	entries, err := os.ReadDir(descriptors)
	if err != nil {
		t.Skip("this system does not list a program's open files")
	}
	for _, entry := range entries {
		if target, err := os.Readlink(filepath.Join(descriptors, entry.Name())); err == nil && strings.HasPrefix(target, dir) {
			count++
		}
	}
	return count
}

func TestAfterANewGameReadyMeansThatTheTablebaseIsClosed(t *testing.T) {
	dir, setUp := solveFour(t)
	openFilesIn(t, dir) // If the test must be skipped, this skips it before an engine starts.
	commands, toEngine := io.Pipe()
	fromEngine, answers := io.Pipe()
	ended := make(chan error)
	go func() { ended <- uci.Serve(commands, answers) }()
	lines := bufio.NewScanner(fromEngine)
	exchange := func(send, await string) {
		go func() { _, _ = io.WriteString(toEngine, send+"\n") }()
		for lines.Scan() {
			if strings.HasPrefix(lines.Text(), await) {
				return
			}
		}
	}
	for _, c := range []struct{ search, await, then string }{
		{"go depth 1", "bestmove", "ucinewgame\nisready"},
		{"go infinite", "info values", "ucinewgame\nisready\nstop"}, // these two come while it searches
	} {
		exchange(setUp+c.search, c.await)
		if openFilesIn(t, dir) == 0 {
			t.Errorf("%s opened no file", c.search)
		}
		exchange(c.then, "readyok")
		if count := openFilesIn(t, dir); count != 0 {
			t.Errorf("after %s, %d files are still open", c.search, count)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, fromEngine) }()
	if err := toEngine.Close(); err != nil {
		t.Error(err)
	}
	if err := <-ended; err != nil {
		t.Error(err)
	}
	_ = answers.Close() // it ends the copy
}
