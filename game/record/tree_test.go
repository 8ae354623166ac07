package record_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func movetext(r *record.Record) string {
	_, text, _ := strings.Cut(r.String(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

func TestATreeHoldsAllOfARecord(t *testing.T) {
	const text = "{First.} 1. a7!? {Odd (very).} ({Or} 1. d6 d2 $2 (1... b4 2. f4) (1... f4) 2. b6) (1. d2) 1... b6 2. d7 $1 0-1"
	r := readOne(t, text)
	root := r.Tree()
	if len(root.Next) != 3 || len(root.Next[1].Next) != 3 || root.Next[1].Preface[0] != "Or" || root.Next[0].Marks[0] != "!?" {
		t.Errorf("the tree starts %+v", root.Next)
	}
	r.SetTree(root)
	if movetext(r) != text {
		t.Errorf("got %s", movetext(r))
	}
	root.Next[0], root.Next[2] = root.Next[2], root.Next[0]
	root.Comments = []string{"a} 1-0 {b"}
	r.SetTree(root)
	if !strings.HasPrefix(movetext(readOne(t, r.String())), "{a&#125; 1-0 {b} 1. d2 ({Or} 1. d6") || r.Game.Outcome().Over() {
		t.Errorf("got %s", movetext(r))
	}
}

func TestAnyTreeIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := record.New(testgames.AnyGame(t))
		nodes := []*record.Node{r.Tree()}
		for range rapid.IntRange(0, 30).Draw(t, "branches") {
			from := rapid.SampledFrom(nodes).Draw(t, "node")
			if moves := from.Position.AppendMoves(nil); len(moves) > 0 {
				nodes = append(nodes, from.Add(rapid.SampledFrom(moves).Draw(t, "move")))
			}
		}
		r.SetTree(nodes[0])
		again := readOne(t, r.String())
		again.SetTree(again.Tree())
		if again.String() != r.String() {
			t.Fatalf("got\n%swant\n%s", again, r)
		}
	})
}

func TestAWrongVariationIsKeptAndTold(t *testing.T) {
	r := readOne(t, "d6 d2 (\n1... b4 2. d6) b6")
	r.SetTree(r.Tree())
	if told := fmt.Sprint(r.Warnings()); !strings.Contains(told, `line 2, move 2, "d6": d6 is occupied`) || !strings.Contains(movetext(r), "( 1... b4 2. d6)") {
		t.Errorf("got %s and %s", told, movetext(r))
	}
}

func TestARecordMayPlayOnPastOurDraws(t *testing.T) {
	const start = `[FEN "O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 1"] `
	r := readOne(t, start+strings.Repeat("d5-c5 d3-c3 c5-d5 c3-d3 ", 3)+"d5-e5 1-0")
	if w := r.Warnings(); r.Game.Len() != 13 || r.Game.Outcome().String() != "1-0" || len(w) != 1 || w[0].Fault != record.PlaysOn || w[0].Move != 5 {
		t.Errorf("got %v and\n%s", w, r)
	}
}

func TestALinkHoldsTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := record.New(testgames.AnyGame(t))
		name := "x" + rapid.StringMatching(`[ -~ëИ]{0,12}`).Draw(t, "name")
		r.SetTag("White", name)
		if rapid.Bool().Draw(t, "late") {
			r.Game.Declare(rules.Outcome{Reason: rules.OutOfTime, Winner: rules.Second})
		}
		again := readOne(t, " https://example.org/a?b#"+r.Link()+"\r\n")
		if movetext(again) != movetext(r) || again.Tag("White") != name || again.Game.Outcome() != r.Game.Outcome() ||
			!again.Game.Position().Rules().Equal(r.Game.Position().Rules()) {
			t.Fatalf("%s gave\n%swant\n%s", r.Link(), again, r)
		}
	})
	if got := readOne(t, "d6 d2 b6 f4 f6xd2").Link(); got != "merels=1&moves=d6_d2_b6_f4_f6xd2" {
		t.Errorf("got %s", got)
	}
}

func TestALinkNamesItsReceiverAndTheLevels(t *testing.T) {
	for tags, want := range map[string]string{
		`[LinkFor "White"] [WhiteLevel "3"]`: "merels=1&wl=3&to=w&moves=d6",
		`[LinkFor "Black"] [BlackLevel "9"]`: "merels=1&bl=9&to=b&moves=d6",
	} {
		r := readOne(t, tags+" 1. d6")
		if r.Link() != want {
			t.Errorf("%s: got %s, want %s", tags, r.Link(), want)
		}
		again := readOne(t, "#"+want)
		for _, tag := range []string{"LinkFor", "WhiteLevel", "BlackLevel"} {
			if again.Tag(tag) != r.Tag(tag) {
				t.Errorf("%s: %s is read as %q", want, tag, again.Tag(tag))
			}
		}
	}
}

func TestALinkThatIsCutAnywhereIsKnownAsCut(t *testing.T) {
	link := readOne(t, `[MerelsId "abc"] [White "Zoë"] [Rules "lasker"] d6 d2 d6-d5 f4 0-1`).Link()
	if whole := readOne(t, link); whole.Tag("MerelsId") != "abc" || len(whole.Warnings()) > 0 {
		t.Errorf("%s gave %v and\n%s", link, whole.Warnings(), whole)
	}
	for end := len("merels="); end < len(link); end++ {
		if _, err := record.Read(strings.NewReader(link[:end])); !errors.Is(err, record.ErrCutLink) {
			t.Errorf("%s: got %v", link[:end], err)
		}
	}
}

func TestALinkWithNoLengthIsDoubtedWhereItMayBeCut(t *testing.T) {
	r := readOne(t, "#merels=1&result=0-1&moves=d6_d2")
	if len(r.Warnings()) != 1 || !errors.Is(r.Warnings()[0], record.ErrCutLink) || r.Game.Outcome().String() != "0-1" {
		t.Errorf("got %v and\n%s", r.Warnings(), r)
	}
	for moves, cut := range map[string]bool{"d6_d": true, "d6_d2_b6_f4_f6": true, "d6_d6_a1": false} {
		if _, err := record.Read(strings.NewReader("#merels=1&moves=" + moves)); err == nil || errors.Is(err, record.ErrCutLink) != cut {
			t.Errorf("%s: got %v", moves, err)
		}
	}
}

func TestDamagedLinks(t *testing.T) {
	for text, want := range map[string]record.Fault{
		"#merels=2&moves=d6":   record.NoGame,
		"#merels=1&rules=wett": record.NoGame,
		"#merels=1&moves=d6_d": record.NotAMove,
	} {
		var e *record.Error
		if _, err := record.Read(strings.NewReader(text)); !errors.As(err, &e) || e.Fault != want {
			t.Errorf("%.30s: got %v", text, err)
		}
	}
}

func FuzzFEN(f *testing.F) {
	f.Add("O*O*@***/*O*@*O*@/*O@*O*@* w m s 6 0 5 0 0 0 0 0 0 0 0 0 1")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := record.ParseFEN(rules.Standard(), text); err == nil {
			if again, err := record.ParseFEN(p.Rules(), record.FormatFEN(p)); err != nil || again != p {
				t.Errorf("%s is read back as %s: %v", record.FormatFEN(p), record.FormatFEN(again), err)
			}
		}
	})
}

// BenchmarkRead shows that time and memory grow in step with a file.
func BenchmarkRead(b *testing.B) {
	const game = `[White "Ann"] [Black "Bob"] 1. d6 d2 {Quiet.} 2. b4 f4 (2... a4) 3. a7 g1 4. g7 a1 5. c5 e3 6. e5 c3 7. b2 f6 8. f2 b6 9. d3 d5 ` +
		"10. a7-a4 g1-g4 11. g7-d7 a1-d1 12. b4-c4 b6-b4 13. d6-b6 d5-d6 14. d7-a7 d1-a1 15. a7-d7 g4-g7 1/2-1/2\n"
	for _, games := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			b.ReportAllocs()
			for text := strings.Repeat(game, games); b.Loop(); {
				if records, err := record.Read(strings.NewReader(text)); len(records) != games {
					b.Fatal(err)
				}
			}
		})
	}
}
