package text

import (
	"slices"
	"strings"
	"testing"
)

func TestWhereALineMayBreak(t *testing.T) {
	for name, marked := range map[string]string{
		"moves and codes":    "Play |d6–d5, |d6-d5 |or |g7×a1 |in |4KTM-9XQ2.",
		"hyphens and links":  "Zwölf-Steine-Mühle |and/or |https://example.org/a-b?c=d",
		"no-break spaces":    "18\u00a0cm |d6 |×\u00a0a1",
		"Chinese":            "白|方|走|d6-d5，|形|成|“三|连”。|（好|棋！）|对|吗？",
		"Japanese":           "ちょっ|と、|コー|ヒー。",
		"Korean":             "백이 |d6-d5로 |움직였습니다. |좋은 |수!",
		"Persian":            "او |می\u200cخواهد |d6-d5 |را، |برود؟",
		"a zero-width space": "ไป\u200b|มา",
	} {
		want := strings.Split(marked, "|")
		if got := words(strings.Join(want, "")); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestLinesAreFilled(t *testing.T) {
	face, _ := withSquares()
	for text, want := range map[string][]string{
		"":             {""},
		"a  b\n\nc\n":  {"a  b", "", "c", ""},
		"go d6–d5 now": {"go", "d6–d5", "now"},
		"白方走了一步棋。黑方":   {"白方走了", "一步棋。", "黑方"},
		"白方走棋。黑方":      {"白方走", "棋。黑方"},
		"백이 움직여 좋은":    {"백이", "움직여", "좋은"},
	} {
		if got := face.Wrap(text, 42); !slices.Equal(got.Lines, want) || got.SplitsWord {
			t.Errorf("%q: got %+v, want %q", text, got, want)
		}
	}
}

func TestWrappingLosesNoLetterAndKeepsToItsWidth(t *testing.T) {
	const longest = "Zwickmühlenüberraschung"
	const text = longest + " auf d1–d3,\nΑλέξανδρος!"
	face := new(Typesetter).Face(Serif, 20)
	for width := 25.0; width < 400; width += 7 {
		p := face.Wrap(text, width)
		if strings.Join(strings.Fields(strings.Join(p.Lines, "")), "") != strings.Join(strings.Fields(text), "") || p.SplitsWord != (face.Width(longest) > width) {
			t.Fatalf("at %v: %+v", width, p)
		}
		for _, line := range p.Lines {
			if face.Width(line) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
		}
	}
}

func TestNoBreakOrCutFallsInsideACluster(t *testing.T) {
	face, _ := withSquares()
	word := strings.Repeat("👍👨‍👩‍👧e\u0308🇯🇵क्षि太👍🏽", 4)
	all := Graphemes(word)
	for width := 5.0; width < face.Width(word); width += 13 {
		var wrapped []string
		for _, line := range face.Wrap(word, width).Lines {
			clusters := Graphemes(line)
			if len(clusters) > 1 && face.Width(line) > width {
				t.Errorf("%q is wider than %v", line, width)
			}
			wrapped = append(wrapped, clusters...)
		}
		head, tail := Graphemes(face.Head(word, width)), Graphemes(face.Tail(word, width))
		if !slices.Equal(wrapped, all) || !slices.Equal(head, all[:len(head)]) || !slices.Equal(tail, all[len(all)-len(tail):]) {
			t.Fatalf("at %v: wrapped %q, head %q, tail %q", width, wrapped, head, tail)
		}
		if face.Width(strings.Join(all[:len(head)+1], "")) <= width || face.Width(strings.Join(tail, "")) > width {
			t.Errorf("at %v: head %q, tail %q", width, head, tail)
		}
	}
}

func TestWrappingEvenlyLeavesNoWordAlone(t *testing.T) {
	const sentence = "The Shepherd has only two men left."
	face := new(Typesetter).Face(Font(0), 16)
	width := face.Width(sentence) - 1
	if got := face.WrapEvenly(sentence, width).Lines; len(got) != 2 || face.Width(got[1]) < width/3 {
		t.Errorf("got %q", got)
	}
}
