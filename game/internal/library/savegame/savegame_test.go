package savegame_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"merels/game/internal/library/savegame"
	"merels/game/internal/match/clock"
	"merels/game/internal/match/referee"
	"merels/game/internal/testkit/testgames"
	"merels/game/record"
	"merels/game/rules"
)

func parse(t *testing.T, text string) *record.Record {
	t.Helper()
	records, err := record.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return records[0]
}

func read(t *testing.T, text string) savegame.Game {
	t.Helper()
	g, err := savegame.Read(parse(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func lines(g savegame.Game) []string { return slices.Sorted(strings.Lines(g.CurrentRecord().String())) }

func TestTheCurrentGameComesBackAsItWas(t *testing.T) {
	now, set := time.Unix(1e9, 0), rules.Standard()
	seats := savegame.Seats{{Name: `?Ann "] [White`}, {Kind: savegame.Bot, Level: 7, Name: "The Monk"}}
	g := savegame.New(rules.NewGame(set.Start()), seats, rules.Second, clock.ParseControl("60+2"), rand.New(rand.NewPCG(1, 1)), now)
	r := referee.New(g.State)
	var commands []referee.Command
	for text := range strings.FieldsSeq("d7 a1 g7 d1 b6 f6") {
		commands = append(commands, referee.Play{Move: testgames.Move(t, set, text)})
	}
	for _, command := range append(commands, referee.Resign{}, referee.Seek{Ply: 4}, referee.Play{Move: testgames.Move(t, set, "a7")}) {
		now = now.Add(3 * time.Second)
		if _, err := r.Apply(r.Snapshot().Mover(), command, now); err != nil {
			t.Fatal(err)
		}
	}
	g.State = r.Snapshot().Stopped(now)
	again, err := savegame.ReadCurrent(parse(t, g.CurrentRecord().String()))
	if err != nil || !slices.Equal(lines(again), lines(g)) || again.Seats != seats || again.State.Undone() != 3 ||
		again.State.Turn == nil || !again.Own || !reflect.DeepEqual(again.State.ClockHistory, g.State.ClockHistory) {
		t.Errorf("got %v and\n%swant\n%s", err, again.CurrentRecord(), g.CurrentRecord())
	}
	if whole := read(t, g.CurrentRecord().String()); whole.State.Undone() != 0 || whole.Own || whole.Summary().Result != "0-1" {
		t.Errorf("as an import it is\n%s", whole.CurrentRecord())
	}
}

func TestARecordWithNoIDGetsTheSameOneHoweverItWasSaved(t *testing.T) {
	const game = `[White "Ann"] [Date "2020.01.02"] d6 d2 1-0`
	id := read(t, game).State.ID
	for text, same := range map[string]bool{
		`[Event "?"] [Black "?"] [MerelsFormat "1"] [Seed "1"] [PlyCount "2"] ` + game: true,
		`[MerelsId "../x"] ` + game:          false,
		`[Round "2"] ` + game:                false,
		`[Analysis "1"] ` + game:             false,
		strings.Replace(game, "d2", "d1", 1): false,
	} {
		if got := read(t, text).State.ID; (got == id) != same || strings.Contains(got, "/") {
			t.Errorf("%s has the id %s, and the plain game %s", text, got, id)
		}
	}
}

func TestAGameCoversOnlyWhatItWhollyHolds(t *testing.T) {
	for _, c := range []struct {
		later, earlier string
		covers         bool
	}{
		{"d6 d2 b6", "d6 d2", true},
		{"d6 d2 1-0", "d6 d2", true},
		{"d6 {Good.} d2 b6", "d6 {Good.} d2", true},
		{`[White "Ann"] [BlackLevel "1"] d6`, "d6", true},
		{"d6", "d6 d2", false},
		{"d6 d1 b6", "d6 d2", false},
		{"d6 d2 b6", "d6 d2 1-0", false},
		{"d6 d2 0-1", "d6 d2 1-0", false},
		{"d6 d2 b6", "d6 {Good.} d2", false},
		{"d6 d2 (a1) b6", "d6 d2 (a4)", false},
		{`[White "Ed"] d6 d2`, `[White "Cy"] d6`, false},
		{"d6 d2", `[White "Cy"] d6`, false},
		{"d6 d2", `[BlackLevel "1"] d6`, false},
		{`[Rules "navy"] d6 d2`, "d6", false},
	} {
		if read(t, `[MerelsId "a"] `+c.later).Covers(read(t, `[MerelsId "a"] `+c.earlier)) != c.covers {
			t.Errorf("%+v is not so", c)
		}
	}
}
