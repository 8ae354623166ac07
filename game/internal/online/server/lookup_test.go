//go:build !js

package server

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"merels/ai"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/online"
	"merels/game/internal/online/client"
	"merels/game/internal/online/server/oracle"
	"merels/game/internal/testkit/testgames"
	"merels/game/rules"
)

// solvedGame is quick to solve, and not built in.
const solvedGame = "four,take=never"

func TestAPageBorrowsItsServersTables(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves a game")
	}
	config := configIn(t.TempDir())
	config.Tables = t.TempDir()
	game := testgames.Play(t, solvedGame, "a5")
	set := game.Position().Rules()
	must(t, solve.Solve(t.Context(), set, config.Tables, solve.Options{}))
	must(t, os.Mkdir(filepath.Join(config.Tables, solve.FolderName(rules.Standard())), 0o755)) // begun, and not solved
	address, stop := start(t, config)

	network, woken := online.Network{Dial: client.WebSocket, Page: address, Tables: oracle.New(config.Tables).Solved()}, make(chan struct{}, 1000)
	if !network.Solved(set) || network.Solved(rules.Standard()) {
		t.Fatalf("it offers %q", network.Tables)
	}
	wake := func() { woken <- struct{}{} }
	lender := network.Engine(engine.NewClient(engine.Local(t.Context()), func(*rules.Set) string { return "" }, wake), wake)
	ask := func(r engine.Request) (last engine.Answer, exact int) {
		r.Game = game
		for search := lender.Start(r); ; <-woken {
			for _, answer := range search.Poll() {
				if !answer.Early {
					return answer, exact
				} else if answer.Values != nil || answer.Verdict != nil && answer.Verdict.Exact {
					exact++
				}
			}
		}
	}
	lender.Start(engine.Request{Game: game, Review: true}).Cancel()
	if answer, exact := ask(engine.Request{Level: ai.Perfect}); answer.Err != nil || answer.Inexact || exact != 1 {
		t.Errorf("the Oracle gives %+v", answer)
	}
	if answer, exact := ask(engine.Request{Review: true}); answer.Err != nil || exact != 2 {
		t.Errorf("a review has %d exact verdicts, and %v", exact, answer.Err)
	}

	const rulesLine = "setoption name Rules value " + solvedGame + "\n"
	for request, want := range map[string]string{
		rulesLine + "position startpos\ngo infinite":                                                     "malformed",
		rulesLine + "position startpos\ngo depth 99":                                                     "malformed",
		rulesLine + "position startpos\nquit\ngo":                                                        "malformed",
		rulesLine + "setoption name Tables value /\nsetoption name Level value 0\nposition startpos\ngo": "info values",
		"setoption name Rules value standard\nposition startpos\ngo":                                     "no tables for standard",
		rulesLine + "position startpos moves a5 a5\ngo":                                                  `"illegal"`,
		rulesLine + "position fen nonsense\ngo review":                                                   `"illegal"`,
		strings.Repeat("x", oracle.MaxBytes+1):                                                           "MessageTooBig",
	} {
		c, err := dial(address, "oracle", nil)
		must(t, err)
		must(t, c.Write(t.Context(), websocket.MessageText, []byte(request)))
		_, data, err := c.Read(t.Context())
		if got := errors.Join(errors.New(string(data)), err).Error(); !strings.Contains(got, want) {
			t.Errorf("%.90q gets %q", request, got)
		}
		_ = c.CloseNow()
	}

	stop()
	if answer, _ := ask(engine.Request{Level: ai.Perfect, Time: 1e7}); answer.Err != nil || !answer.Inexact {
		t.Errorf("with no server it gives %+v", answer)
	}
}
