package puzzle_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"merels/game/internal/learn/puzzle"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func TestAFileGivesBackItsPuzzlesWithIDsThatIgnoreTheRating(t *testing.T) {
	want := []puzzle.Puzzle{fork(t), fork(t), fork(t), puzzle.New(testgames.Play(t, "navy", lead), false)}
	want[1].Rating, want[2].Topic = 1200, "double-threats"
	file, err := puzzle.Encode(want)
	if err != nil {
		t.Fatal(err)
	}
	got, err := puzzle.Decode(file)
	if err != nil || len(got) != len(want) {
		t.Fatalf("got %d puzzles and %v", len(got), err)
	}
	for i, p := range got {
		w := want[i]
		if p.Topic != w.Topic || p.Wins != w.Wins || p.Theme != w.Theme || p.Rating != w.Rating || p.Moves() != w.Moves() ||
			!slices.Equal(p.Lead.Moves(0, p.Lead.Len()), w.Lead.Moves(0, w.Lead.Len())) || !reflect.DeepEqual(p.Steps(), w.Steps()) {
			t.Errorf("puzzle %d: got %+v, want %+v", i, p, w)
		}
	}
	if id := got[0].ID; got[1].ID != id || got[2].ID != "double-threats/"+id || !strings.HasPrefix(got[3].ID, "navy/") {
		t.Errorf("the ids are %s, %s, %s and %s", id, got[1].ID, got[2].ID, got[3].ID)
	}
}

func TestADamagedRowIsRefusedByItsNumber(t *testing.T) {
	row := "\tstandard\twin\tmill\t900\t" + record.FormatFEN(rules.Standard().Start()) + "\td6 d2\n"
	for good, bad := range map[string]string{"standard": "chess", "mill": "fork", "900": "hard", "d6 d2": "d6 d6", "\twin": ""} {
		var file bytes.Buffer
		w := gzip.NewWriter(&file)
		_, err := io.WriteString(w, "heading\n"+row+strings.Replace(row, good, bad, 1))
		if err := errors.Join(err, w.Close()); err != nil {
			t.Fatal(err)
		}
		if _, err := puzzle.Decode(file.Bytes()); err == nil || !strings.HasPrefix(err.Error(), "puzzle 2: ") {
			t.Errorf("with %q for %q: got %v", bad, good, err)
		}
	}
}

// A FEN has no barred moves and no earlier positions, so the lead must bring them back.
func TestAStoredLeadGivesBackThePositionsLegalMovesAndRepetitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := testgames.AnyGame(t)
		set := game.Position().Rules()
		for game.Undo() {
			lead := puzzle.LeadTo(game, game.Len())
			again, err := puzzle.ParseLead(set, record.FormatFEN(lead.At(0)), puzzle.FormatLine(set.Board(), lead.Moves(0, lead.Len())))
			if err != nil || !slices.Equal(again.Position().AppendMoves(nil), game.Position().AppendMoves(nil)) || again.Occurrences() != game.Occurrences() {
				t.Fatalf("%v, with the lead\n%sof\n%s", err, record.New(lead), record.New(game))
			}
		}
	})
}
