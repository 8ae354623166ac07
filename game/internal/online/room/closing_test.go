package room

import (
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"merels/game/internal/online/protocol"
	"merels/game/record"
)

func (v *visitor) wasTold(want protocol.Closure) {
	v.scene.t.Helper()
	if v.refusal != protocol.NoSuchGame || !v.closed || v.closure == nil || *v.closure != want {
		v.scene.t.Errorf("got %q with %+v, want %+v", v.refusal, v.closure, want)
	}
}

// rematched returns a game with Tom as Light in round 2, after Tom has resigned round 1.
func rematched(t *testing.T, clock string) *scene {
	s := begun(t, clock, "d6 d2")
	s.expect(s.tom.do(protocol.Resign, ""), "")
	s.expect(s.tom.do(protocol.Offer, protocol.Rematch), "")
	s.expect(s.ann.do(protocol.Accept, protocol.Rematch), "")
	return s
}

func TestEitherPlayerCallsOffAGameInWhichBothHaveNotMoved(t *testing.T) {
	for _, command := range []protocol.Type{protocol.Cancel, protocol.Resign} {
		for _, moves := range []string{"", "d6"} {
			s := begun(t, "", moves)
			watcher := s.visit(protocol.Request{})
			s.room.Hear(s.tom, protocol.Request{Type: command, ID: 1, Turn: 1}, s.now)
			s.load()
			for by, visitors := range map[string][]*visitor{
				"you":      {s.tom, s.visit(protocol.Request{Secret: tomsSecret, Join: true})},
				"opponent": {s.ann, s.visit(protocol.Request{Secret: annsSecret, Create: &s.ann.state.Setup})},
				"player":   {watcher, s.visit(protocol.Request{Peek: true})},
			} {
				for _, v := range visitors {
					v.wasTold(protocol.Closure{Why: protocol.CalledOff, Round: 1, By: by})
				}
			}
			same(t, "open", s.record.Open, false)
			same(t, "idle", s.room.Idle(), true)
		}
	}
	s := begun(t, "", "d6 d2")
	s.expect(s.ann.do(protocol.Cancel, ""), protocol.NotAllowed)

	s = rematched(t, "")
	s.room.Hear(s.ann, protocol.Request{Type: protocol.Resign, ID: 9, Turn: 3}, s.now)
	s.expect(s.ann.refusal, protocol.Stale)
	s.expect(s.ann.do(protocol.Cancel, ""), protocol.NoSuchGame)
	s.tom.wasTold(protocol.Closure{Why: protocol.CalledOff, Round: 2, By: "opponent"})
}

func TestAWithdrawnInvitationCannotBeTaken(t *testing.T) {
	for _, command := range []protocol.Type{protocol.Cancel, protocol.Resign} {
		s := invited(t, protocol.Setup{Rules: "standard", Side: "dark"})
		s.full = true
		s.expect(s.ann.do(command, ""), protocol.Storage)
		s.full = false
		s.expect(s.ann.do(command, ""), protocol.NoSuchGame)
		s.ann.wasTold(protocol.Closure{Why: protocol.Withdrawn, Round: 1, By: "you"})
		s.load()
		s.visit(protocol.Request{Secret: tomsSecret, Join: true}).wasTold(protocol.Closure{Why: protocol.Withdrawn, Round: 1, By: "player"})
		s.expect(s.visit(protocol.Request{Secret: tomsSecret, Create: &s.ann.state.Setup}).refusal, protocol.CodeTaken)
	}
}

func TestTheServerCallsOffAGameWithAClockThatGetsNoFirstMove(t *testing.T) {
	s := begun(t, "60", "")
	s.wait(callOffAfter - time.Second)
	s.expect(s.ann.move("d6"), "")
	same(t, "the countdown", *s.tom.state.CallOffIn, callOffAfter.Milliseconds())
	s.room.Leave(s.tom, s.now)
	s.wait(callOffAfter - time.Second)
	same(t, "claimIn", s.ann.state.ClaimIn, nil)
	s.expect(s.ann.do(protocol.Claim, ""), protocol.NotAllowed)
	s.wait(time.Second)
	s.ann.wasTold(protocol.Closure{Why: protocol.CalledOff, Round: 1})

	s = rematched(t, "60")
	s.room.Leave(s.ann, s.now)
	s.room.Leave(s.tom, s.now)
	same(t, "idle", s.room.Idle(), false)
	s.room.Tick(s.room.Tick(s.now))
	same(t, "open", s.record.Open, false)

	for clock, moves := range map[string]string{"": "d6", "600": "d6 d2"} {
		s = begun(t, clock, moves)
		s.wait(2 * callOffAfter)
		same(t, "the countdown", s.ann.state.CallOffIn, nil)
		same(t, "open", s.record.Open, true)
	}
}

func TestAnOutageTakesNoneOfTheTimeForAFirstMove(t *testing.T) {
	s := begun(t, "60", "")
	s.now = s.now.Add(time.Hour)
	s.load()
	tom := s.visit(protocol.Request{Secret: tomsSecret})
	same(t, "while held", tom.state.CallOffIn, nil)
	s.wait(returnWithin)
	same(t, "afterwards", *tom.state.CallOffIn, callOffAfter.Milliseconds())

	s.full = true
	s.wait(time.Hour)
	same(t, "on a full disk", tom.state.CallOffIn, nil)
	s.full = false
	s.wait(retryAfter)
	same(t, "afterwards", *tom.state.CallOffIn, callOffAfter.Milliseconds())
}

func TestASeatsOtherDeviceIsToldHowThePreviousRoundEnded(t *testing.T) {
	s := rematched(t, "60")
	same(t, "for this round", s.visit(protocol.Request{Secret: annsSecret, Round: 2}).earlier, nil)
	s.load()
	ann := s.visit(protocol.Request{Secret: annsSecret, Round: 1})
	got := ann.earlier
	same(t, "you, host and round", [3]int{got.You, got.Host, got.Round}, [3]int{0, 0, 1})
	same(t, "the game", got.Game.Moves+" "+got.Game.Result, "d6 d2 1-0")
	same(t, "the seats", got.Seats, [2]protocol.Seat{{Name: "Ann", Score: 2}, {Name: "Tom"}})
	same(t, "states since, and the side now", [2]int{ann.states, ann.state.You}, [2]int{1, 1})
}

func TestVersion2StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/version-2.json")
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{t: t, now: time.Unix(1e9, 0), stored: data}
	s.load()
	tom := s.visit(protocol.Request{Secret: tomsSecret, Round: 1})
	same(t, "the previous round", tom.earlier.Game.Moves+" "+tom.earlier.Game.Reason, "d6 d2 resignation")
	same(t, "Tom's side in it", tom.earlier.You, 1)
	tom.wasTold(protocol.Closure{Why: protocol.CalledOff, Round: 2, By: "opponent"})
}

func TestTheLongestGameIsDrawnByTheMoveLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 2,000 plies")
	}
	s := invited(t, protocol.Setup{Rules: "standard,quiet=0", Side: "light"})
	s.expect(s.ann.refusal, "")
	s.tom = s.visit(protocol.Request{Secret: tomsSecret, Join: true})
	game, rng := s.room.series.game.Game.Clone(), rand.New(rand.NewPCG(1, 1))
	for tries := 0; game.Len() < protocol.MaxPlies && tries < 100*protocol.MaxPlies; tries++ {
		moves := game.Position().AppendMoves(nil)
		move := moves[rng.IntN(len(moves))]
		if game.Play(move) == nil && (move.Takes != 0 || game.Outcome().Over()) {
			game.Undo()
		}
	}
	for i := range game.Len() {
		s.expect([]*visitor{s.ann, s.tom}[i%2].move(record.FormatMove(game.Position().Rules().Board(), game.Move(i))), "")
	}
	s.load()
	got := s.visit(protocol.Request{}).state
	same(t, "the end", got.Game.Result+" "+got.Game.Reason, "1/2-1/2 move limit")
	same(t, "the scores", [2]int{got.Seats[0].Score, got.Seats[1].Score}, [2]int{1, 1})
}
