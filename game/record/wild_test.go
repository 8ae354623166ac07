package record_test

import (
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"merels/game/record"
)

var corpus = flag.String("corpus", "", "a folder of records to read, with an expected.tsv of file, result and moves")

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

// games returns the results and the moves of a text's games, each parted by a bar.
func games(text string) (results, lines string, err error) {
	records, err := record.Read(strings.NewReader(text))
	var each [2][]string
	for _, r := range records {
		each[0], each[1] = append(each[0], r.Game.Outcome().String()), append(each[1], moves(r.Game))
	}
	return strings.Join(each[0], " | "), strings.Join(each[1], " | "), err
}

func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip()
	}
	good := 0
	for _, row := range table(t, filepath.Join(*corpus, "expected.tsv")) {
		text, _ := os.ReadFile(filepath.Join(*corpus, row[0]))
		results, lines, err := games(string(text))
		switch {
		case err != nil:
			fmt.Println("REFUSED", row[0], err)
		case lines != row[2]:
			fmt.Println("OTHER", row[0], "\n  ", lines, "\n  ", row[2])
		case results != row[1]:
			fmt.Println("RESULT", row[0], results, row[1])
		default:
			good++
		}
	}
	fmt.Println(good)
}

func TestRecordsAsPeopleHaveThem(t *testing.T) {
	causes := map[string]string{
		"json.txt": "any form that Merels knows", "other-program.txt": "any form that Merels knows", "ring-pairs.txt": `"(2,3)": this is not a move`,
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
