package record_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"merels/game/record"
	"merels/game/rules"
)

// writer is somebody with habits, who writes a game down.
type writer struct {
	*rand.Rand
	slide, take string
	// row has a number and two moves. A table has a header, and a cell for a note.
	row, header, note string
}

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func newWriter(rng *rand.Rand) writer {
	w := writer{Rand: rng}
	w.slide = w.pick("-", "-", " - ", "–", "→", " -> ", ">", "", "/", " to ")
	w.take = w.pick("x%s", "x%s", " x %s", " x%s", "×%s", ":%s", " (x%s)", " (%s)", " takes %s", "! x%s", " {mill} x%s", "*%s", "/x%s")
	layout := strings.Split(w.pick(
		"%d. %s %s", "%d) %s, %s", "%d: %s   %s", "%d %s %s", "%d.%s %s;", "%d. %s / %s", "**%d.** %s %s", "- %d. %s %s", "%d．\u200b%s\u3000%s",
		"Move %d: White %s, Black %s", "%d. Anna %s Ben %s", "%[1]d. %[2]s\n%[1]d... %[3]s", "%[1]d W %[2]s\n%[1]d B %[3]s",
		"%d;%s;%s~Zug;Weiß;Schwarz;Notiz~;%s", "%d,%s,%s~~,%s", "%d\t%s\t%s~No\tWhite\tBlack\tRemark~\t%s",
		"| %d | %s | %s |~| # | White | Black | Note |\n|---|---|---|---|~ %s |",
	), "~")
	w.row, w.note = layout[0], w.pick(" {%s}", " (%s)", " ; %s", " [%s]", " - %s", "\n%s")
	if len(layout) > 1 {
		w.header, w.note = layout[1], layout[2]
	}
	return w
}

func (w writer) move(game *rules.Game, i int) string {
	if i >= game.Len() {
		return ""
	}
	step, take, takes := strings.Cut(record.FormatMove(rules.Standard().Board(), game.Move(i)), "x")
	step = strings.Replace(step, "-", w.slide, 1)
	if takes {
		step += fmt.Sprintf(w.take, take)
	}
	return step
}

// rows returns a text for each number.
func (w writer) rows(game *rules.Game) (rows []string) {
	for i := 0; i < game.Len(); i += 2 {
		row := fmt.Sprintf(w.row, i/2+1, w.move(game, i), w.move(game, i+1))
		if w.IntN(8) == 0 {
			row += fmt.Sprintf(w.note, w.pick("good", "a mistake", "b4 was better", "threatens a1", "Fehler", "12 minutes", "or g7-g4"))
		}
		rows = append(rows, row)
	}
	return rows
}

// dress surrounds the rows with other text, as a mail or a forum post would.
func (w writer) dress(rows []string, result string) string {
	above := w.pick("", "", "Hi Sam,\nhere is the game:\n", "Anna v Ben\n26.12.2026\n\n", "Subject: that d6 opening\n\n", "```\n", "Room A1, table 2\n\n",
		"[White \"Anna\"]\n[Black \"Ben\"]\n\n", strings.Repeat("Some lines of news from the club.\n", 9))
	below := w.pick("", "", "\n\nCheers, Ann", "\n```", "\n\nI think 2. a1 was better.", "\n--\nAnn, 0171 234567, YO1 7HH", "\n\nSee you at 7.")
	ending := w.pick(map[string][]string{
		"1-0": {"1-0", "1:0", "Black resigns", "White wins."}, "0-1": {"0-1", "0 – 1", "Weiß gibt auf"}, "1/2-1/2": {"½-½", "Draw", "1/2:1/2"}, "*": {"", "*"},
	}[result]...)
	between := "\n"
	if w.header == "" && strings.HasPrefix(w.row, "%d.") && strings.HasSuffix(w.note, "}") {
		between = w.pick("\n", " ")
	}
	moves := strings.Join(rows, between)
	if between == " " && w.IntN(2) == 0 {
		moves = wrap(moves, 40+w.IntN(30))
	}
	text := above + strings.TrimPrefix(w.header+"\n", "\n") + moves + "\n" + ending + below
	if quote := w.pick("", "", "> ", ">> "); quote != "" {
		text = "On Monday, Ann wrote:\n" + quote + strings.ReplaceAll(text, "\n", "\n"+quote)
	}
	if w.IntN(6) == 0 {
		text = strings.ToUpper(text)
	}
	return strings.ReplaceAll(text, "\n", w.pick("\n", "\r\n"))
}

// wrap breaks lines at spaces and after dashes.
func wrap(text string, width int) string {
	var out strings.Builder
	column := 0
	for _, r := range text {
		out.WriteRune(r)
		column++
		if column >= width && (r == ' ' || r == '-') {
			out.WriteByte('\n')
			column = 0
		}
	}
	return out.String()
}

func TestADressedGameIsThatGameOrRefused(t *testing.T) {
	all := 1000
	if testing.Short() {
		all = 60
	}
	rng, refused := rand.New(rand.NewPCG(1, 1)), 0
	for range all {
		game, w := playOut(rules.Standard(), 4+rng.IntN(70), rng), newWriter(rng)
		game.Declare([]rules.Outcome{{}, {Reason: rules.Agreement}, {Reason: rules.Resignation}, {Reason: rules.Resignation, Winner: rules.Second}}[rng.IntN(4)])
		rows, result := w.rows(game), game.Outcome().String()
		text := w.dress(rows, result)
		results, lines, err := games(text)
		switch {
		case err != nil:
			refused++
			t.Logf("%v\n%s", err, text)
		case lines != moves(game) || results != result:
			t.Fatalf("%s\nis read as\n%s %s\nand is\n%s %s", text, lines, results, moves(game), result)
		}

		// Nothing can show that the last row is missing.
		gap := rng.IntN(len(rows) - 1)
		text = w.dress(slices.Delete(rows, gap, gap+1), result)
		if _, lines, err := games(text); err == nil {
			t.Fatalf("%s\nlacks move %d, and is read as\n%s", text, gap+1, lines)
		}
	}
	if refused > all/20 {
		t.Errorf("%d of %d are refused", refused, all)
	}
}
