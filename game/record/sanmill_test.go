package record_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

// playOut returns a game of random moves, which stops when the game ends or after the given number of moves.
func playOut(set *rules.Set, most int, rng *rand.Rand) *rules.Game {
	game := rules.NewGame(set.Start())
	for game.Len() < most && !game.Outcome().Over() {
		moves := game.Position().AppendMoves(nil)
		move := moves[rng.IntN(len(moves))]
		for _, m := range moves {
			if m.Takes != 0 && rng.IntN(2) == 0 {
				move = m
			}
		}
		_ = game.Play(move) // it is legal
	}
	return game
}

// withFields returns a FEN with some fields replaced, from the second on.
func withFields(p rules.Position, fields ...string) string {
	all := strings.Fields(record.FormatFEN(p))
	copy(all[1:], fields)
	return strings.Join(all, " ")
}

func TestAFinalPositionOpensWithItsResult(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 480 {
		game := playOut(rules.Standard(), 500, rng)
		want := game.Position().Outcome()
		fen := withFields(game.Position(), "w", "o", []string{"p", "s", "r", "?"}[rng.IntN(4)]) + " ids:nodes"
		if got := readOne(t, fen).Game.Outcome(); want.Won() && got != want {
			t.Fatalf("%s: got %v, want %v", fen, got, want)
		}
	}
	if got := readOne(t, "********/********/O@O@O@O@ w o s 4 0 4 0 0 0 0 0 0 0 0 0 30").Game.Outcome(); got != (rules.Outcome{Reason: rules.Blocked}) {
		t.Errorf("with the second player blocked it ends as %v", got)
	}
}

func TestOlderFENsAndListsOfThem(t *testing.T) {
	const board = "O*@*O*@*/*O*@*O**/@***@**O b m s 5 0 5 0 "
	records, err := record.Read(strings.NewReader("# first\n" + board + "0 3 21\n\n# second\n" + board + "0 0 3 21\n" + board + "0 0 -1 -1 -1\n-1 0 3 21 ids:nodes"))
	if err != nil || len(records) != 3 {
		t.Fatalf("got %v and %v", records, err)
	}
	for i, remark := range []string{"{first} *", "{second} *", "*"} {
		if got := record.FormatFEN(records[i].Game.Position()); got != board+"0 0 0 0 0 0 0 3 21" || movetext(records[i]) != remark {
			t.Errorf("game %d is\n%s", i+1, records[i])
		}
	}
}

func TestAPositionThatOwesATakeGoesOnWithIt(t *testing.T) {
	for _, fen := range []string{
		"********/OO*@@**O/******** w p r 3 6 2 7 1 0 0 0 0 0 0 0 3",
		"**@*@***/OO*@@**O/O******* w m r 4 0 4 0 0 0 0 0 0 0 0 0 30",
	} {
		r := readOne(t, fen)
		turn, err := r.Game.Position().Begin(testgames.Move(t, rules.Standard(), r.Tag("Pending")))
		if err != nil || turn.Done() || !strings.Contains(fmt.Sprint(r.Warnings()), "is assumed") {
			t.Fatalf("got %v, %v and\n%s", err, r.Warnings(), r)
		}
		after := record.FormatFEN(readOne(t, "position fen "+fen+" moves xd2").Game.Position())
		if want := strings.Replace(fen[:27], "*@@*", "*@**", 1) + "b"; !strings.HasPrefix(after, want) {
			t.Errorf("after the take it is %s, want %s", after, want)
		}
	}
}

func TestAFENMayNameItsRules(t *testing.T) {
	r := readOne(t, record.FormatFEN(testgames.Play(t, "wetton,fly=on", "d6").Position())+" rules:wetton,fly=on")
	if got := r.Game.Position().Rules().String(); got != "wetton,fly=on" || r.Warnings() != nil {
		t.Errorf("got %s and %v", got, r.Warnings())
	}
}

func TestAFullBoardKeepsSanmillsResult(t *testing.T) {
	twelve, _ := rules.Parse("twelve")
	rng := rand.New(rand.NewPCG(1, 1))
	game := rules.NewGame(twelve.Start())
	for game.Outcome().Reason != rules.FullBoard {
		moves := game.Position().AppendMoves(nil)
		if m := moves[rng.IntN(len(moves))]; m.Takes == 0 {
			_ = game.Play(m) // it is legal
		} else if rng.IntN(4) == 0 {
			game = rules.NewGame(twelve.Start())
		}
	}
	r := readOne(t, `[Variant "Twelve Men's Morris"] `+moves(game)+" 0-1")
	for _, text := range []string{r.String(), "#" + r.Link()} {
		if got := readOne(t, text).Game.Outcome(); got != (rules.Outcome{Reason: rules.Adjudication, Winner: rules.Second}) {
			t.Errorf("%s\nends as %v", text, got)
		}
	}
	if got := readOne(t, `[Rules "twelve"] `+moves(game)+" 0-1").Game.Outcome(); got.Reason != rules.FullBoard {
		t.Errorf("under our own rules it ends as %v", got)
	}
}
