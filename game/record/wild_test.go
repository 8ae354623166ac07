package record_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"

	"merels/game/record"
)

func table(t *testing.T, path string) [][]string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = '\t', true, -1
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// games returns the results and the moves of a text's games, with a bar between the games.
func games(text string) (results, lines string, err error) {
	records, err := record.Read(strings.NewReader(text))
	var each [2][]string
	for _, r := range records {
		each[0], each[1] = append(each[0], r.Game.Outcome().String()), append(each[1], moves(r.Game))
	}
	return strings.Join(each[0], " | "), strings.Join(each[1], " | "), err
}

func TestRecordsAsPeopleHaveThem(t *testing.T) {
	causes := map[string]string{
		"json.txt": "any form that Merels knows", "other-program.txt": "any form that Merels knows", "ring-pairs.txt": "any form that Merels knows",
		"lottery.txt": "no game", "shopping.txt": "no game", "formula.txt": "no game",
		"late-fault.txt": `move 11, "d6": d6 is occupied`, "move-left-out.txt": `move 2, "3": a move is missing`,
	}
	for _, row := range table(t, "testdata/wild/expected.tsv")[1:] {
		name, expect, result, want := row[0], row[1], row[2], row[3]
		data, err := os.ReadFile("testdata/wild/" + name)
		if err != nil {
			t.Fatal(err)
		}
		for variant, text := range ordinaryVariants(t, string(data)) {
			results, lines, err := games(text)
			switch {
			case expect == "refuse" && (err == nil || !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(causes[name]))):
				t.Errorf("%s, %s: got %q and %v, want %q", name, variant, lines, err, causes[name])
			case expect == "refuse", expect == "either" && err != nil:
			case err != nil || lines != want || !strings.HasPrefix(results, result):
				t.Errorf("%s, %s: got %q %s and %v", name, variant, lines, results, err)
			}
		}
	}
}

func ordinaryVariants(t *testing.T, text string) map[string]string {
	return map[string]string{
		"as it is": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"BOM": "\ufeff" + text, "UTF-16": inUTF16(t, text), "upper case": strings.ToUpper(text), "lower case": strings.ToLower(text),
		"spaces at line ends": strings.ReplaceAll(text, "\n", " \t\n") + "  \n\n", "double spaces": strings.ReplaceAll(text, " ", "  "),
		"no-break spaces": strings.ReplaceAll(text, " ", "\u00a0"), "tabs": strings.ReplaceAll(text, " ", "\t"),
		"indented": "  " + strings.ReplaceAll(text, "\n", "\n  "), "double-spaced": strings.ReplaceAll(text, "\n", "\n\n"),
	}
}

func multipart(kind string, parts ...string) string {
	return "From: a\nContent-Type: multipart/" + kind + "; boundary=B\n\n--B\n" + strings.Join(parts, "\n--B\n") + "\n--B--\n"
}

// Each case is a text and its result and moves, or a part of its refusal.
func TestWhatIsPlayedAndWhatIsOnlySaid(t *testing.T) {
	const five, six = "d6 d2 b6 f4 f6xd2", "d6 d2 b6 f4 f6xd2 d2"
	const sheet = "1. d6 d2\n2. b6 f4\n3. f6xd2"
	for text, want := range map[string]string{
		"Subject: 1. d6 d2 again\n\n" + sheet:                                       "* " + five,
		sheet + " d2\n\nBetter was 3... a1, or 2. a7 a4.":                           "* " + six,
		sheet + " d2\n\n2. b6 was the mistake.":                                     "* " + six,
		sheet + " d2\nPS next time try 4. a1":                                       `"a1": it is not clear`,
		sheet + " d2\nPS next time try 4. b6":                                       "* " + six,
		"> 1. d6 d2\n> 2. b6\n\nMy reply is 2... f4\n\nAnn":                         "* d6 d2 b6 f4",
		"Timestamp,Name,Move\n5/14/2024 18:01:07,Ann,d6\n5/14/2024 18:02:14,Ben,d2": "* d6 d2",
		"id,white,black,result,moves\n117,Ann,Ben,0-1,d6 d2 b6 f4 f6xd2 d2 a1 a4":   "0-1 " + six + " a1 a4",
		sheet + " d2 threatening 4. a1":                                             `"a1": it is not clear`,
		sheet + " threatening a1":                                                   `"a1": it is not clear`,
		sheet + " - a1 was better":                                                  `"a1": it is not clear`,
		sheet + " d2 b4 was better":                                                 "* " + six,
		sheet + " 1-0, because of 3... d2 4. a1":                                    "1-0 " + five,
		"1. d6 good start! d2\n2. b6 f4":                                            "* d6 d2 b6 f4",
		"1. d6 rather than a7, then d2\n2. b6 f4":                                   "* d6 d2 b6 f4",
		"1. d6 or else, a7, but no, d2\n2. b6 f4":                                   `"d2": it is not clear`,
		"1. Anna d6 Ben d2\n2. Anna b6 Ben f4\n3. Anna f6xd2":                       "* " + five,
		"3. f6xd2 d2\n\n> 1. d6 d2\n> 2. b6 f4":                                     "* " + six,
		sheet + "\n\nAnn wrote:\n> 1. d6 d2\n> 2. b6":                               "* " + five,
		"1. d6 d2   3. f6xd2 d2\n2. b6 f4":                                          "* " + six,
		"1. d6 d2\n1. b6 f4\n1. a1 a4":                                              "gone past it",
		"2. b6 f4\n3. a1 a4":                                                        "a move is missing",
		"1. d6 d2\n3. b6":                                                           "a move is missing",
		"1. d6 d2 a1\n2. b6 f4 g1\n3. g4":                                           "gone past it",
		"1. d6 d2\n2. b6 f4\n2. f6xd2 d2\n4. a1":                                    "* " + six + " a1",
		"1. d6 - d2\n2. b6 - f4\n3. f6 (d2) - d2":                                   "* " + six,
		"1. d6\n2. d2\n3. b6\n4. f4\n5. f6\n6. xd2\n7. d2":                          "* " + six,
		"White: d6 b6 f6xd2\nBlack: d2 f4":                                          "* " + five,
		"White: d6\nBlack: d2\nBlack: f4":                                           "a move is missing",
		"White:\n1. d6\n2. b6\n\nBlack:\n1. d2\n2. f4":                              "no game in it",
		"Ann: d6\nBen: d2\nAnn: b6\nBen: f4\nAnn: f6 takes d2":                      "* " + five,
		"Ann: d6\nBen: d2\nAnn: b6\nBen: a1\nAnn: hm, f4 I think":                   `"f4": it is not clear`,
		"Game 1\nd6 d2\nGame 2\na1 a4":                                              "* | * d6 d2 | a1 a4",
		"1. d6 threatens a1\n2. b6 f4":                                              "a move is missing",
		"Monday\nd6 d2 b6 f4\n\nTuesday\na1 a4":                                     `line 5, move 3, "a1": it is not clear`,
		"No,Move,Best move\n1,d6,a7\n2,d2,b4":                                       "* d6 d2",
		"1;d6;d2;\n2;b6;f4;a1":                                                      `"a1": it is not clear`,
		"1. e4 e5 2. Nf3 Nc6":                                                       `"Nf3": this is not a move`,
		"1. d6 d2 2. b6 f":                                                          `"f": this is not a move`,
		"[Event \"Go\"]\n1. (2,3) (2,7)":                                            "this is not a move",
		"26.12.2026\n0171 2345678\nAnn":                                             "no game in it",
		"1\n2\n3":                                                                   "no game in it",
		"Lost again :(\n1) d6 d2 (good; solid)\n2) b6 f4":                           "* d6 d2 b6 f4",
		"<ol><li>d6</li><li>d2</li></ol>":                                           "* d6 d2",
		"１．ｄ６　ｄ２":                                                                   "* d6 d2",
		"Your move! (https://a.b/#merels=1&moves=d6_d2). Ta":                        "* d6 d2",
		"#merels=1&moves=d6\nmine: #merels=1&moves=d6_\nd2_b6":                      "* d6 d2 b6",
		"[White \"A\"]\n\n1. a1 {see #merels=1&moves=d6} *":                         "* a1",
		"From: a\nContent-Transfer-Encoding: quoted-printable\n\n1. d6 d=\n2":       "* d6 d2",

		"From: a\nContent-Transfer-Encoding: base64\n\nMS4gZDYg\nZDI=":                                        "* d6 d2",
		"From: a\nContent-Transfer-Encoding: base64\n\nMS4gZDYg\nZ":                                           "the mail is damaged",
		multipart("alternative", "\n1. d6 d2", "Content-Type: text/html\n\n<p>1. d6 d2</p>"):                  "* d6 d2",
		multipart("mixed", "\nSee below.", "Content-Transfer-Encoding: base64\n\nAAAgYTEgYTQ=", "\n1. d6 d2"): "* d6 d2",
		"1. d6 d2 2. b6 f4 3. f6 (mill, takes\nd2) d2":                                                        "* " + six,
		"1 d6 d2 2 b6 f4 3\nf6xd2 d2\nBlack won.":                                                             "0-1 " + six,
		"1. d6 d2 2. b6 f4 f6xd2 d2 and so on":                                                                `"f6xd2": it is not clear`,
		"Time,Your name,Your move,Piece removed (if any)\n9:05,Ann,d6,\n9:06,Ben,d2,":                         "* d6 d2",
		"Turn,Action,To\n1,Place,d6\n2,Place,d2\n3,Place,b6\n4,Place,f4\n5,Place,f6\n5,Remove,d2\n6,Place,d2": "* " + six,
		"1. d6\nd2 ; 2. b6 f4 ; 3. f6xd2\nd2 ; 4. a1":                                                         `"d2": it is not clear`,
		"Nr;Schwarz;Weiß\n1;d2;d6\n2;f4;b6":                                                                   "line 2: Black's column stands before White's",
		"White,Black\nd6,d2\nb6,\na1,a4":                                                                      `"a1": a move is missing`,
		"Move,White,Black\n1,d6,d2\n2,b6,f4\n3,,a4":                                                           `"a4": a move is missing`,
		"White,Black,Result,Moves\nAnn,Tom,1-0,d6 d2 b6 f4\nTom,Ann,0-1,d6 d2 g1 g4":                          "1-0 | 0-1 d6 d2 b6 f4 | d6 d2 g1 g4",
		"Date,Moves\nMonday,d6 d2 b6 f4\nFriday,a1 a4 g1 g4":                                                  "* | * d6 d2 b6 f4 | a1 a4 g1 g4",
		"d6 d2\nb6 f4\nal gl\nb4 b2":                                                                          `"al": this is not a move`,
		"1. d6 d2\n2. b6 f4\n3. al a4 4. g1":                                                                  `"al": this is not a move`,
		"1. d6 d2 2. b6 f4 3. а1 а4":                                                                          "* d6 d2 b6 f4 a1 a4",
		"Twelve Men's Morris, club night\n1. a7 d2 2. b6 f4 3. c5xd2":                                         "* a7 d2 b6 f4 c5xd2",
		"Rules: navy\n1. a7 d2 2. b6 f4 3. c5xd2":                                                             "no mill earns",
		"1-0\n1. d6 d2\n\n0-1\n1. g1 g4":                                                                      "1-0 | 0-1 d6 d2 | g1 g4",
		"OO******/@@******/******** w p p 2 7 2 7 0 0 0 0\n0 0 0 0 3\n3. a1":                                  "* a1",
		"Ann: d6\nTom: d2\nAnn: b6\nTom: nice, f4\nAnn: a1\nTom: a4":                                          `"f4": it is not clear`,
		"  Tim> 1. d6 d2 2.\n  Tim> b6\n\nNice.":                                                              "* d6 d2 b6",
		"{| class=\"wikitable\"\n! No. !! White !! Black\n|-\n| 1 || d6 || d2\n|}":                            "* d6 d2",
		",game_id,player,src,dst\n0,17,white,,d6\n1,17,black,,d2":                                             "* d6 d2",
	} {
		results, lines, err := games(text)
		if err == nil && results+" "+lines != want || err != nil && (!strings.Contains(err.Error(), want) || want[0] == '*') {
			t.Errorf("%q: got %s %s and %v, want %s", text, results, lines, err, want)
		}
	}
}

func TestResultsInWords(t *testing.T) {
	for form, want := range map[string]string{
		"@ 1:0": "1-0", "@\n0 – 1": "0-1", "@ ½": "1/2-1/2", "@ 0,5-0,5": "1/2-1/2", "@\nDraw": "1/2-1/2", "@\nSchwarz hat verloren": "1-0", "@\nRemise overeengekomen.": "1/2-1/2", "@ Remis.": "1/2-1/2",
		"@\nBlack resigns": "1-0", "@ and White resigned.": "0-1", "@ 2. resigns": "0-1", "@ (Weiß gibt auf)": "0-1",
		"@\nBlack won on time": "0-1", "@\nBlack resigned as he had to go": "1-0",
		"Anna v Ben\n@\nBen wins": "0-1", "White: Anna Lee\n@\nWinner: Anna": "1-0", "Result: 0-1\n@": "0-1", "Anna - Ben 1-0\n@": "1-0",
		`[Result "Draw"] @`: "1/2-1/2", `[Result "White wins"] @`: "1-0", `[Result "="] @`: "1/2-1/2",
		"@\nWhite offered a draw": "*", "@\nBlack won a man": "*", "@\nI won": "*", "@\nShould White resign?": "*", "@ 1:05": "*",
		"@ {White resigns} *": "*", "@\nThe match stands 1-0": "*",
		"@\n\nWhite wins\n\nGame 2\n1. a1": "1-0 | *", "Result: 1-0\n@\n\nResult: 0-1\n1. a1": "1-0 | 0-1",
	} {
		if got, _, err := games(strings.ReplaceAll(form, "@", "1. d6 d2")); got != want {
			t.Errorf("%q: got %s and %v, want %s", form, got, err, want)
		}
	}
	if r := readOne(t, `[Result "1-0"] d6 0-1`); len(r.Warnings()) != 1 || r.Warnings()[0].Fault != record.TwoResults {
		t.Errorf("two results give %v", r.Warnings())
	}
}

func TestAScoreSheetsHeadingBecomesTags(t *testing.T) {
	r := readOne(t, "Event: Club night\nDate: 26 Dec 2026\nWeiß: Anna\nBlack;Ben\nMorabaraba\nA good night\n1. d6")
	got := fmt.Sprint(r.Tag("Event"), "/", r.Tag("Date"), "/", r.Tag("White"), "/", r.Tag("Black"), "/", r.Game.Position().Rules(), "/", movetext(r))
	if got != "Club night/2026.12.26/Anna/Ben/morabaraba/{A good night} 1. d6 *" || len(r.Warnings()) != 1 {
		t.Errorf("got %s and %v", got, r.Warnings())
	}
}

func TestTheBlameGoesToTheTrueCause(t *testing.T) {
	const placed = "d2 d6 f4 f2 b4 d3 f6 e4 g4 a4 c4 c5 d7 e5 d5 e3xd5 d5 c3xd2 "
	for text, want := range map[string][]string{
		"1. d6 d2 2. d6-d7 b4 3. a1 a1": {`line 1, move 3, "a1": a1 is occupied`, "read as lasker", `"d6-d7"`},
		placed + "b2":                   {"read as eleven", `move 10, "b2": the player has no man in hand`},
		placed + "b2 d3-d3":             {`line 1, move 10, "b2": the player has no man in hand`},
		"********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 1":   {"bad FEN: it has 16 fields"},
		"********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1": {"names no rules"},
	} {
		records, err := record.Read(strings.NewReader(text))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(records[0].Warnings())
		}
		for _, part := range want {
			if !strings.Contains(got, part) {
				t.Errorf("%s: got %s, want %s", text, got, part)
			}
		}
	}
}

func TestASentenceWithACommaIsNoHeader(t *testing.T) {
	const remark = "Black offered a draw, White declined"
	records, err := record.Read(strings.NewReader("1. d6 d2\n" + remark))
	if err != nil || !strings.Contains(records[0].String(), remark) {
		t.Errorf("got %v and %v", records, err)
	}
}
