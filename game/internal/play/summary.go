package play

import (
	"strings"
	"time"

	"merels/ai"
	"merels/game/record"
	"merels/game/rules"
)

// Summary is what a list shows of a game.
type Summary struct {
	Rules  string          `json:"rules"`
	When   string          `json:"when"` // "2026-12-25 14:05:09", or as much of it as is known
	Names  [2]string       `json:"names"`
	Levels [2]ai.Level     `json:"levels"`
	Result string          `json:"result"`
	Moves  int             `json:"moves"`
	Men    [2]rules.Points `json:"men"` // at the end
	// Helped says that a hint, an undo or a position that was set up may have had a part in the result.
	Helped   bool `json:"helped,omitempty"`
	Analysis bool `json:"analysis,omitempty"`
}

const tagAnalysis = "Analysis"

// MarkAsAnalysis sets a record apart from the games that were played.
func MarkAsAnalysis(r *record.Record, now time.Time) {
	if When(r) == "" {
		setDate(r, now)
	}
	r.SetTag(tagAnalysis, "1")
	r.SetTag(tagPending, "")
}

// Summarise describes any record. What it cannot understand it leaves out.
func Summarise(r *record.Record) Summary {
	p := r.Game.Position()
	s := Summary{
		Rules: p.Rules().String(), When: When(r), Result: r.Game.Outcome().String(), Moves: r.Game.Len(),
		Men: [2]rules.Points{p.Men(rules.First), p.Men(rules.Second)}, Analysis: r.Tag(tagAnalysis) != "",
	}
	for side := range s.Names {
		s.Names[side] = nameIn(r, rules.Side(side))
	}
	if m, err := Resume(r.Clone(), Nobody{}); err == nil {
		s.Levels, s.Helped = m.seats.Levels, m.hints+m.undos > 0 || r.Game.At(0) != p.Rules().Start()
	}
	return s
}

func nameIn(r *record.Record, side rules.Side) string {
	if name := strings.TrimSpace(r.Tag(sideTags[side])); name != "?" {
		return name
	}
	return ""
}

func setDate(r *record.Record, date time.Time) {
	r.SetTag("Date", date.Format("2006.01.02"))
	r.SetTag("Time", date.Format(time.TimeOnly))
}

// When returns a record's date and time in a form that sorts, or "".
func When(r *record.Record) string {
	date, err := time.Parse("2006.1.2", strings.NewReplacer("-", ".", "/", ".").Replace(r.Tag("Date")))
	if err != nil {
		return ""
	}
	if _, err := time.Parse(time.TimeOnly, r.Tag("Time")); err != nil {
		return date.Format(time.DateOnly)
	}
	return date.Format(time.DateOnly) + " " + r.Tag("Time")
}

// Opponent returns the level that a person played against, and the person's side, if it was such a game.
func (s Summary) Opponent() (level ai.Level, own rules.Side, found bool) {
	if s.Levels[rules.First] != Human {
		own = rules.Second
	}
	level = s.Levels[own.Other()]
	return level, own, level != Human && s.Levels[own] == Human
}

// Points returns a side's half points, if the game has ended.
func (s Summary) Points(side rules.Side) (halves int, over bool) {
	halves, over = map[string]int{"1-0": 2, "1/2-1/2": 1, "0-1": 0}[s.Result]
	if side == rules.Second {
		halves = 2 - halves
	}
	return halves, over
}
