package record_test

import (
	"slices"
	"testing"

	"merels/game/record"
)

func TestWhatIsNoGameIsRefused(t *testing.T) {
	for _, text := range []string{
		"3 7 12 19 22 24", "5\n13\n20\n19", "12, 7, 3, 21", "1 4 8\n2 15 16\n3 23 2", "1. 12\n2. 7\n3. 19", "Lotto 31.12.2026: 2 9 11 17 21 (4)",
		"192.168.1.1", "1.2.3", "10.5 12.3 14.1", "2-1 3-2 4-1", "+49 17 12 23 14", "1-0", "*", "Arsenal 1-0 Chelsea\nLeeds 0-1 York",
		"=SUM(A1:B2)", "=A1*B2-C3", "=A1 + B2 + C3 + D2", "A1:B2", "A1+B2", "=IF(A1>B2,C3,D2)", "=$A$1+$B$2", "x = a1 + b2 + c3 + d2",
		"A4", "eggs\nA4\nB6\nflour", "eggs\na4\nb6\nflour", "1. milk\n2. A4\n3. bread", "1. A4\n2. B6\n3. stamps", "- A4 paper\n- B2 pencils\n- C5 envelopes\n- D3 drops",
		"Vitamins: B2, B6, C3, D3", "Vitamin B6\nVitamin D3\nVitamin B2\nVitamin C5", "Gate A4, seat B2", "Gate: A4\nSeat: B2\nGate: C3\nSeat: D2",
		"Our seats are D5 D6 E4 E5", "Take the A1 north, then the A4 to the B6.", "Press F2 and then F4.", "Table 2\nA4 B2",
		"No,Name,Room\n1,Ann,A4\n2,Ben,B2\n3,Cy,C3", "Size;Count\nA4;20\nA1;3\nB2;7", "From,To\nA1,B2\nC3,D2", "black tea\nwhite bread\nA4\nB2",
		"R1 R2 R3 E1", "My English is B2, and my German is A1.", "[remote \"origin\"]\n\turl = a1\n", "c3 d2 e4 f6 a1 b2 0f 9c",
		"commit a1b2c3d4\nAuthor: Ann", "h1 { color: red }\nh2 { margin: 0 }", "1. e4 c5 2. Nf3 d6 3. d4 cxd4", "Chords: A7 D7 G7 E5", "YO1 7HH\nB2 4QA",
		"1) 10 20\n2) 5 7", "a1*b2", "A1 & B2", "2 A4\n1 B2", "A1,5\nB2,7\nC3,9", "Round 1\nA1 - B2\nC3 - D2", "Game 1: 3-1\nGame 2: 2-2",
		"Agenda\n1. Welcome\n2. Room B4\n3. Lunch in C3", "1. Print on A4\n2. Fold to A7", "1. a4 paper\n2. b2 pencils",
	} {
		if results, lines, err := games(text); err == nil {
			t.Errorf("%q is read as %s %s", text, lines, results)
		}
	}
}

func TestAGameInOddDressIsThatGame(t *testing.T) {
	const six, sheet = "* d6 d2 b6 f4 f6xd2 d2", "1. d6 d2\n2. b6 f4\n3. f6xd2 d2\n"
	const link = "https://example.org/#merels=1&length=5&moves=a1_g7"
	for text, want := range map[string]string{
		sheet + "a1 a4\ng1 g4":                                                      six,
		sheet + "\nOther tries:\na1 +3\ng7 -2":                                      six,
		sheet + "*\nb2 f2 d7 g1 a1 a4":                                              six,
		sheet + "b2\nf2\n1-0":                                                       "1-0" + six[1:],
		sheet + "\n-- \nAnn, room B4, ext. 12":                                      six,
		sheet + "(compare " + link + ")":                                            six,
		sheet + "; see " + link:                                                     six,
		"Unlike " + link + " this went\n" + sheet:                                   six,
		"d6 d2 {" + link + "} b6 f4 f6xd2 d2":                                       six,
		"[Annotator \"" + link + "\"]\n" + sheet:                                    six,
		"I played 1. a1, your turn: " + link:                                        "* a1 g7",
		"1. a1 g7\n" + link:                                                         "* a1 g7",
		"Shopping: A4, milk\n\n" + sheet:                                            six,
		"we played d6 d2 b6 f4 f6xd2 d2 and stopped":                                six,
		"Hi!\nD6 D2 B6 F4 F6xD2 D2\nBye":                                            six,
		"d6,1\nd2,2\nb6,3\nf4,4\nf6xd2,5\nd2,6":                                     six,
		"1. \x1b[1;32md6\x1b[0m d2 2. b6 f4 3. f6xd2 d2":                            six,
		"No,Side,Move\n１,White,d6\n２,Black,d2":                                      "* d6 d2",
		sheet + "info depth 5 pv a1 a4 g1 g4 b2 c3":                                 six,
		"Moves: d6, d2, b6, f4, f6xd2, d2.":                                         six,
		"d6 - d2 - b6 - f4 - f6xd2 - d2":                                            six,
		"• d6\n• d2\n• b6\n• f4\n• f6xd2\n• d2":                                     six,
		"(1) d6 d2\n(2) b6 f4\n(3) f6xd2 d2":                                        six,
		"01. d6 d2\n02. b6 f4\n03. f6xd2 d2":                                        six,
		"#1 d6 d2\n#2 b6 f4\n#3 f6xd2 d2":                                           six,
		"1. ⚪ d6 ⚫ d2\n2. ⚪ b6 ⚫ f4\n3. ⚪ f6xd2 ⚫ d2":                               six,
		"1 & d6 & d2 \\\\\n2 & b6 & f4 \\\\\n3 & f6xd2 & d2 \\\\":                   six,
		"1. d6 (0:03) d2 (0:05)\n2. b6 (0:11) f4 (0:20)\n3. f6xd2 (0:02) d2 (0:09)": six,
		"1. d6 +0.2 d2 -0.1\n2. b6 +0.3 f4 +1.5\n3. f6xd2 +2.0 d2 +1.9":             six,
		"White,Black,No\nd6,d2,1\nb6,f4,2\nf6xd2,d2,3":                              six,
		"Side;Move;Seconds\nW;d6;3\nB;d2;14\nW;b6;2\nB;f4;9\nW;f6xd2;1\nB;d2;5":     six,
		"[18:01] Ann: d6\n[18:02] Ben: d2\n[18:02] Ann: hm\n[18:03] Ann: b6\n[18:04] Ben: f4\n[18:05] Ann: f6xd2\n[18:06] Ben: d2":             six,
		"<table><tr><td>1</td><td>d6</td><td>d2</td></tr>\n<tr><td>2</td><td>b6</td><td>f4</td></tr>\n<tr><td>3</td><td>f6xd2</td><td>d2</td>": six,
		"White plays d6.\nBlack plays d2.\nWhite plays b6.\nBlack plays f4.\nWhite plays f6 and takes d2.\nBlack plays d2.":                    six,
		"1. A2 A6 2. A1 A4 3. A3xA6 A6 4. R1":                 six + " c5",
		"[Site \"PlayOK\"]\n\n1. 5 20 2. 4\n14 3.\n6x20 20 *": six,
		sheet + "\n7 a7 ---- d7 ---- g7\n6 |  W --- W --- W  |\n5 |   c5-d5-e5    |\n4 a4-b4-c4   e4-B-g4\n3 |   c3-d3-e3    |": six,
		sheet + "\n7 .-----.-----.\n6 | O---O---O |\n5 | | .-.-. | |\n4 .-.-.   .-@-.\n  a b c d e f g":                         six,
	} {
		if results, lines, err := games(text); results+" "+lines != want {
			t.Errorf("%q: got %s %s and %v, want %s", text, results, lines, err, want)
		}
	}
}

func TestWhatIsGuessedOrLeftOutIsTold(t *testing.T) {
	const sheet = "1. d6 d2\n2. b6 f4\n"
	for text, want := range map[string][]record.Fault{
		sheet:                                    nil,
		"D6, D2; B6 F4 F6 x D2 {good} 1:0":       nil,
		"Hello!\n" + sheet:                       {record.KeptAsComment},
		sheet + "a1 a4":                          {record.TakenForRemark},
		sheet + "Black resigns":                  {record.GuessedResult, record.KeptAsComment},
		"1. d6 nice, d2\n2. b6 f4":               {record.GuessedMove, record.KeptAsComment},
		sheet + "3. f6 tar d2 d2":                {record.GuessedMove, record.KeptAsComment},
		"2. b6 f4\n1. d6 d2":                     {record.Renumbered},
		"1. d6\n2. d2\n3. b6":                    {record.CountsPlies},
		"1. 5 20 2. 4 14 3. 6x20":                {record.GuessedFigures},
		"1. A2 A6 2. R1 R5":                      {record.GuessedRings},
		"A7 D7 G7":                               {record.GuessedGame},
		"a7 d7 g7":                               nil,
		"Vitamins to buy: b6, d2, c4, e3":        {record.KeptAsComment, record.GuessedGame},
		"Not a1! #merels=1&moves=d6":             {record.OnlyLink},
		sheet + "#merels=1&moves=a1":             {record.KeptAsComment, record.LinkNotOpened},
		multipart("mixed", "\n"+sheet, "\n\x00"): {record.FromMail},
	} {
		var got []record.Fault
		for _, warning := range readOne(t, text).Warnings() {
			got = append(got, warning.Fault)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
