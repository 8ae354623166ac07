package uci_test

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"merels/ai/uci"
)

const (
	canClose = "position startpos moves d7 a1 g7 d1"
	finished = "setoption name Rules value three\nposition startpos moves a1 a3 b1 b3 c1"
)

func checkConversations(t *testing.T, cases map[string]string) {
	t.Helper()
	for commands, want := range cases {
		if got := converse(t, commands); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%.200s: got\n%swant %s", commands, got, want)
		}
	}
}

func TestSearchMoves(t *testing.T) {
	const owesTwo = "setoption name Rules value double=each\nposition startpos moves d7 c3 g7 e4 a4 b6 a1 f2 a7"
	checkConversations(t, map[string]string{
		canClose + "\ngo searchmoves c3 E5 depth 3":                    `^(info depth .* pv (c3|e5).*\n)+bestmove (c3|e5)\n$`,
		canClose + "\ngo depth 3 searchmoves a7":                       `pv a7 x.*\nbestmove a7\n$`,
		canClose + "\ngo depth 1 searchmoves a7xa1":                    `pv a7 xa1\nbestmove a7\n$`,
		canClose + "\ngo depth 1 searchmoves a7 xd1":                   `pv a7 xd1\nbestmove a7\n$`,
		canClose + " a7\ngo depth 1 searchmoves xa1":                   `^info depth.*\nbestmove xa1\n$`,
		canClose + " a7\ngo depth 1 searchmoves a7xd1":                 `^info depth.*\nbestmove xd1\n$`,
		canClose + " a7\ngo depth 1 searchmoves c3":                    `^info string searchmoves, "c3": a take is owed\nbestmove none\n$`,
		canClose + "\ngo depth 1 searchmoves d7 c3":                    `^info string searchmoves, "d7": d7 is occupied\n.*\nbestmove c3\n$`,
		canClose + "\ngo depth 1 searchmoves":                          `^info depth.*\nbestmove a7\n$`,
		canClose + "\ngo depth 1 searchmoves c3\ngo depth 1":           `bestmove c3\n.*\nbestmove a7\n$`,
		owesTwo + "\ngo depth 1 searchmoves xf2":                       `pv xf2 x..\nbestmove xf2\n$`,
		owesTwo + "\ngo depth 1 searchmoves xb6":                       `pv xb6 x..\nbestmove xb6\n$`,
		"setoption name Level value 1\ngo searchmoves g1":              `bestmove g1\n$`,
		"setoption name Rules value three\ngo searchmoves a2":          `^info values a2 \w+\n(?s:.*)bestmove a2\n$`,
		"setoption name MultiPV value 3\ngo depth 1 searchmoves a1 g1": `multipv 2 .*\nbestmove [ag]1\n$`,
	})
}

func TestEveryGoEndsInOneBestMove(t *testing.T) {
	checkConversations(t, map[string]string{
		"go depth x":                            `^info string depth takes .*\nbestmove none\n$`,
		"go depth":                              `^info string depth needs a number\nbestmove none\n$`,
		"go movetim 100":                        `^info string go has no field "movetim"\nbestmove none\n$`,
		"go fast depth 1 please":                `^info string go has no field "fast"\ninfo depth 1 .*\nbestmove \w\d\n$`,
		"go mate 1":                             `info depth 2 .*\nbestmove \w\d\n$`,
		"go depth 1 nodes 18446744073709551615": `^info depth 1 .*\nbestmove \w\d\n$`,
		"go depth 3 wtime 99999999999999 movestogo 1": `info depth 3 .*\nbestmove \w\d\n$`,
		"go " + strings.Repeat("a", 1<<20):            `^info string a line is limited.*\nbestmove none\n$`,
		"go ponder wtime 9999999 btime 9999999":       `bestmove \w\d\n$`,
		"ponderhit\ngo depth 1\nponderhit":            `^info depth 1 .*\nbestmove \w\d\n$`,
	})
}

func TestThePonderOptionNamesTheWholeReply(t *testing.T) {
	const on = "setoption name Ponder value true\n"
	checkConversations(t, map[string]string{
		"uci":                           `option name Ponder type check default false\n`,
		"setoption name Ponder value 7": `^info string Ponder takes true or false`,
		on + "setoption name Rules value men=3\nposition startpos moves d7 a1 b6 d1\ngo depth 2 searchmoves c3": `bestmove c3 ponder g1x\w\d\n$`,
		on + canClose + "\ngo depth 2 searchmoves a7":                                                           `bestmove a7\n$`,
		on + canClose + " a7\ngo depth 2":                                                                       `bestmove x\w\d ponder \w\d\n$`,
	})
}

// Each exchange is some commands, and the start of the line to wait for. No other "bestmove" may come.
func TestWhatEndsASearch(t *testing.T) {
	ready := [2]string{"isready", "readyok"}
	for name, exchanges := range map[string][][2]string{
		"a hit starts the clock":        {{"go ponder movetime 0", "info depth 6"}, ready, {"ponderhit", "bestmove"}},
		"a hit with a clock":            {{"go ponder wtime 30 btime 30", "info depth 6"}, ready, {"ponderhit", "bestmove"}},
		"a miss":                        {{"go ponder wtime 30 btime 30", "info depth 6"}, {"stop", "bestmove"}},
		"a finished search waits":       {{"go ponder depth 1", "info depth 1"}, ready, ready, {"ponderhit", "bestmove"}},
		"a finished game waits":         {{finished + "\ngo ponder\nisready", "readyok"}, ready, {"ponderhit", "bestmove none"}},
		"a hit leaves no limit as none": {{"go ponder\nponderhit\nponderhit", "info depth 6"}, ready, {"stop", "bestmove"}},
		"a hit is for the latest go":    {{"go ponder\nstop\ngo ponder depth 1\nponderhit", "bestmove"}, {"", "bestmove"}},
		"another go":                    {{"go infinite", "info depth 1"}, {"go depth 1", "bestmove"}, {"", "bestmove"}},
	} {
		commands, toEngine := io.Pipe()
		fromEngine, answers := io.Pipe()
		go func() { answers.CloseWithError(uci.Serve(commands, answers)) }()
		lines := bufio.NewScanner(fromEngine)
		for _, exchange := range exchanges {
			go func() { _, _ = io.WriteString(toEngine, exchange[0]+"\n") }()
			for lines.Scan() && !strings.HasPrefix(lines.Text(), exchange[1]) {
				if strings.HasPrefix(lines.Text(), "bestmove") || strings.HasPrefix(lines.Text(), "info string") {
					t.Fatalf("%s: %q gave %q", name, exchange[0], lines.Text())
				}
			}
		}
		_ = toEngine.Close()
		for lines.Scan() {
			t.Errorf("%s: then came %q", name, lines.Text())
		}
	}
}

func TestLimitsAreExact(t *testing.T) {
	cases := map[string]string{}
	spins := regexp.MustCompile(`option name (\w+) type spin default \d+ min (\d+) max (\d+)`).FindAllStringSubmatch(converse(t, "uci"), -1)
	for _, spin := range spins {
		var least, most int64
		_, _ = fmt.Sscan(spin[2]+" "+spin[3], &least, &most)
		set := func(n int64) string { return fmt.Sprintf("setoption name %s value %d", spin[1], n) }
		cases[set(least)], cases[set(most)] = `^$`, `^$`
		cases[set(least-1)], cases[set(most+1)] = `takes a number from`, `takes a number from`
	}
	if len(spins) != 6 {
		t.Errorf("found %q", spins)
	}
	for _, field := range []string{"movetime", "nodes", "depth", "mate", "winc", "binc", "movestogo"} {
		cases["go depth 1 "+field+" 0"], cases["go depth 1 "+field+" -1"] = `^info depth`, `^info string .* from 0`
	}
	longest := "isready" + strings.Repeat(" ", 1<<20-len("isready"))
	for _, end := range []string{"", "\n", "\r\n"} {
		cases[longest+end], cases[longest+" "+end] = `^readyok\n$`, `^info string a line is limited to 1048576 bytes\n$`
	}
	checkConversations(t, cases)
}
