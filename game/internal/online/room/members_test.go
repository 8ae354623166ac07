package room

import (
	"testing"
	"time"

	"merels/game/internal/online/protocol"
)

// annOnlyPeeks replaces Ann's connection with one that peeks.
func (s *scene) annOnlyPeeks() {
	lastID := s.ann.lastID
	s.room.Leave(s.ann, s.now)
	s.ann = s.visit(protocol.Request{Secret: annsSecret, Peek: true})
	s.ann.lastID = lastID
}

func TestAnOfferLapsesWhenItsMakerLeavesUnlessTheGameIsByCorrespondence(t *testing.T) {
	ways := map[string]func(*scene, protocol.Proposal){
		"leaves":   func(s *scene, _ protocol.Proposal) { s.room.Leave(s.ann, s.now) },
		"peeks":    func(s *scene, _ protocol.Proposal) { s.annOnlyPeeks() },
		"restarts": func(s *scene, _ protocol.Proposal) { s.load() },
		"offers from a peek": func(s *scene, what protocol.Proposal) {
			s.annOnlyPeeks()
			s.expect(s.ann.do(protocol.Offer, what), "")
			same(t, "acked", s.ann.state.Acked, s.ann.lastID)
		},
	}
	for way, leave := range ways {
		for _, clock := range []string{"", "60"} {
			for _, what := range []protocol.Proposal{protocol.Draw, protocol.Takeback, protocol.Rematch} {
				s := begun(t, clock, "d6 d2 b4")
				if what == protocol.Rematch {
					s.expect(s.tom.do(protocol.Resign, ""), "")
				}
				s.expect(s.ann.do(protocol.Offer, what), "")
				s.room.Leave(s.visit(protocol.Request{Secret: annsSecret}), s.now)
				same(t, "while one tab is left", s.tom.state.Seats[0].Offer, what)
				leave(s, what)
				tom, stands := s.visit(protocol.Request{Secret: tomsSecret}), clock == "" && what != protocol.Rematch
				shown := tom.state.Seats[0].Offer == what
				same(t, way+" "+clock+" "+string(what), [2]bool{shown, tom.do(protocol.Accept, what) == ""}, [2]bool{stands, stands})
			}
		}
	}
}

func TestALaterHelloOnlyGetsTheStateAgain(t *testing.T) {
	s := begun(t, "600", "d6 d2")
	before := [2]int{s.ann.states, s.tom.states}
	s.room.Hear(s.ann, protocol.Request{Type: protocol.Hello, Version: protocol.Version, Peek: true}, s.now)
	same(t, "states sent to each player", [2]int{s.ann.states, s.tom.states}, [2]int{before[0] + 1, before[1]})
	same(t, "present", s.ann.state.Seats[0].Present, true)
}

func TestPeeksDisturbNobodyAndLockNobodyOut(t *testing.T) {
	s := begun(t, "", "")
	before := s.tom.states
	for range 2 * maxPerSeat {
		same(t, "the seat", s.visit(protocol.Request{Secret: annsSecret, Peek: true}).state.Seats[0].Name, "Ann")
	}
	same(t, "states sent to the other player", s.tom.states, before)
	for range maxPerSeat - 1 {
		s.expect(s.visit(protocol.Request{Secret: annsSecret}).refusal, "")
	}
	s.expect(s.visit(protocol.Request{Secret: annsSecret}).refusal, protocol.Busy)

	s = invited(t, protocol.Setup{Rules: "standard", Side: "light"})
	s.visit(protocol.Request{Secret: tomsSecret, Join: true, Peek: true})
	same(t, "waiting after a peek has joined", s.ann.state.Waiting, false)
}

func TestAfterARestartTheClocksWaitForAHiddenTab(t *testing.T) {
	s := begun(t, "60", "d6 d2")
	s.load()
	tom := s.visit(protocol.Request{Secret: tomsSecret})
	s.wait(2*time.Minute + 10*time.Second)
	same(t, "running", tom.state.Running, false)
	s.visit(protocol.Request{Secret: annsSecret, Peek: true})
	same(t, "running", tom.state.Running, true)
	same(t, "the clocks", tom.state.Game.Left, [2]int64{60000, 60000})
}
