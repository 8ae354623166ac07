package record_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/game/internal/testkit/testgames"
	"merels/game/record"
)

// awkward draws texts with many of the signs that PGN, links and the escapes of comments give a meaning to.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.SampledFrom([]string{
		"}", "{", "&#125;", "&#38;", "&#", "125;", "&", "#", ";", "(", ")", "[", "]", `"`, `\`, "%", "\n", "\r", "\t", " ", "\x00", "\x1b", "\u0085",
		"\ufeff", "｝", "1-0", "*", "d6", `[White "`, "#merels=1&moves=a1", "Content-Type: text/plain",
	})
	return strings.Join(rapid.SliceOfN(rapid.OneOf(pieces, rapid.StringN(0, 3, -1)), 0, 12).Draw(t, "pieces"), "")
})

func TestAnyCommentSurvivesASave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := record.New(testgames.Play(t, "standard", "d6"))
		root, comments := r.Tree(), rapid.SliceOfN(awkward, 1, 3).Draw(t, "comments")
		other := root.Add(testgames.Move(t, root.Position.Rules(), "a1"))
		root.Comments, root.Next[0].Comments, other.Preface, other.Comments = comments, comments, comments, comments
		r.SetTree(root)
		text := r.String()
		if got, want := strings.Count(text, "}"), 4*len(comments); got != want {
			t.Fatalf("another program would see %d comments, and not %d, in\n%s", got, want, text)
		}
		saved, err := record.ReadSaved(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, again := range []*record.Node{saved.Tree(), readOne(t, text).Tree()} {
			for _, got := range [][]string{again.Comments, again.Next[0].Comments, again.Next[1].Preface, again.Next[1].Comments} {
				if !slices.Equal(got, comments) {
					t.Fatalf("got %q from\n%s", got, text)
				}
			}
		}
	})
}

// checkRewriting checks that a record which has been read is written as clean PGN that reads as the same record.
func checkRewriting(t testgames.T, r *record.Record) {
	t.Helper()
	text := r.String()
	saved, err := record.ReadSaved(text)
	if err != nil || saved.String() != text {
		t.Fatalf("%.500q is saved and read as %.500q: %v", text, saved, err)
	}
	if again := readOne(t, text).String(); again != text {
		t.Fatalf("%.500q is read as %.500q", text, again)
	}
}

func TestWhateverIsReadCanBeWrittenAndReadAgain(t *testing.T) {
	forms := []string{
		`[White "%s"] [Note "%s"] 1. d6 {%s} d2 *`, "White: %s\nBlack: %s\n1. d6 d2 ; %s\n2. b6", "%s\n1. d6 d2 (%s)\n2. b6 f4 [%s]",
		"#merels=1&white=%s&black=%s&termination=%s&moves=d6", "1. d6 d2 (1... B4 {%s} ; %s\n) 2. b6 f4\n%%%s",
	}
	tried, read := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		// The repeats take a text to the limit of a tag, where each quote or backslash doubles when it is written.
		text := rapid.Custom(func(t *rapid.T) string {
			return strings.Repeat(awkward.Draw(t, "text"), rapid.SampledFrom([]int{1, 1, 1, 1, 1, 1, 1, 1, 400, 1024}).Draw(t, "repeats"))
		})
		tried++
		records, _ := record.Read(strings.NewReader(fmt.Sprintf(rapid.SampledFrom(forms).Draw(t, "form"), text.Draw(t, "a"), text.Draw(t, "b"), text.Draw(t, "c"))))
		for _, r := range records {
			read++
			checkRewriting(t, r)
		}
	})
	if read < tried/5 {
		t.Errorf("only %d of %d texts were read", read, tried)
	}
}

func TestEachLimitIsExact(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads texts of up to 32 MB")
	}
	tags := func(n int) (text string) {
		for i := range n {
			text += fmt.Sprintf("[T%d \"v\"]\n", i)
		}
		return text
	}
	for name, c := range map[string]struct {
		limit int
		text  func(n int) string
	}{
		"bytes of a file":   {32 << 20, func(n int) string { return "d6 *" + strings.Repeat(" ", n-4) }},
		"games":             {100_000, func(n int) string { return strings.Repeat("d6 *\n", n) }},
		"bytes of a game":   {1 << 20, func(n int) string { return "d6 {" + strings.Repeat("a", n-2) + "}" }},
		"escaped bytes":     {(1<<20 - 2) / len("&#125;"), func(n int) string { return "d6 ;" + strings.Repeat("}", n) + "\n*" }},
		"tags":              {200, func(n int) string { return tags(n) + "d6" }},
		"bytes of a tag":    {4096, func(n int) string { return `[A "` + strings.Repeat(`\"`, n) + `"] d6` }},
		"bytes of a name":   {4096, func(n int) string { return "#merels=1&id=a&white=" + strings.Repeat("%22", n) + "&moves=d6" }},
		"moves and remarks": {50_000, func(n int) string { return "d6 d2 b6 f4 f6xd2" + strings.Repeat(" {}", n-5) }},
		"nested variations": {100, func(n int) string { return "d6 " + strings.Repeat("(d6 ", n) + strings.Repeat(")", n) }},
	} {
		records, err := record.Read(strings.NewReader(c.text(c.limit)))
		if err != nil {
			t.Errorf("%s, at the limit: %v", name, err)
			continue
		}
		r := records[0]
		checkRewriting(t, r)
		r.SetTag("MerelsId", "a") // as when it is kept and then exported
		r.CompleteTags()
		checkRewriting(t, r)

		var refusal *record.Error
		if _, err := record.Read(strings.NewReader(c.text(c.limit + 1))); !errors.As(err, &refusal) || refusal.Fault != record.PastLimit {
			t.Errorf("%s, past the limit: %v", name, err)
		}
	}
}

func TestASavedGameOpensWhateverItsSize(t *testing.T) {
	r := record.New(testgames.Play(t, "standard", "d6"))
	r.SetTag("White", strings.Repeat("n", 50_000))
	root := r.Tree()
	root.Comments = []string{strings.Repeat("c", 3<<20)}
	r.SetTree(root)
	if again, err := record.ReadSaved(r.String()); err != nil || again.String() != r.String() {
		t.Errorf("it has changed: %v", err)
	}
}

// Earlier releases kept a variation just as it was typed, and so their files are not always strict PGN.
func TestVariationsThatEarlierReleasesSavedOpenWhole(t *testing.T) {
	const head = "[Result \"*\"]\n[Variant \"Nine Men's Morris\"]\n[Rules \"standard\"]\n\n"
	for saved, want := range map[string]string{
		"1. d6 (1. A1, A4 {or} 2. D1!) 1... d2 *":              "1. d6 (1. a1 1... a4 {or} 2. d1 !) 1... d2 *",
		"1. d6 (good; solid) 1... d2 *":                        "1. d6 {good; solid} 1... d2 *",
		"1. d6 (1. a1 ; why not\n) 1... d2 *":                  "1. d6 (1. a1 {why not} ) 1... d2 *",
		"1. d6 () (1. h9) 1... d2 {White resigns} *":           "1. d6 {} {1. h9} 1... d2 {White resigns} *",
		"1. d6 d2 2. b6 f4 3. a1 (3. f6 x d2 1-0) *":           "1. d6 d2 2. b6 f4 3. a1 (3. f6xd2 {1-0}) *",
		"{&#233; & R&D} 1. d6 {see #merels=1&moves=a1} (hm) *": "{&#233; & R&D} 1. d6 {see #merels=1&moves=a1} {hm} *",
	} {
		r, err := record.ReadSaved(head + saved + "\n")
		if err != nil || movetext(r) != want {
			t.Errorf("%q: got %v and %v", saved, r, err)
		}
	}
}

// links returns a chat with a link for each turn of many games.
func links(count int) string {
	var text strings.Builder
	for i := range count {
		moves := []string{"d6_d2", "d6_d2_b6"}[i%2]
		fmt.Fprintf(&text, "https://example.org/#merels=1&id=g%d&length=%d&moves=%s\n", i/2, len(moves), moves)
	}
	return text.String()
}

func TestEachGameOfAChatIsReadOnceAsFarAsItHasCome(t *testing.T) {
	const more = "#merels=1&id=g0&moves=d6\n#merels=1&id=g0&moves=a1\n#merels=1&id=g1&black=Bo&result=1-0&length=8&moves=d6_d2_b6"
	if results, lines, err := games(links(4) + more); results != "* | * | 1-0" || lines != "d6 d2 b6 | a1 | d6 d2 b6" {
		t.Errorf("got %s %s and %v", results, lines, err)
	}
}

// BenchmarkLinks shows that the time for each link does not grow with their number.
func BenchmarkLinks(b *testing.B) {
	for _, count := range []int{1000, 8000, 64_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for text := links(count); b.Loop(); {
				if records, err := record.Read(strings.NewReader(text)); len(records) != count/2 {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/link")
		})
	}
}
