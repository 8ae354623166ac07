package locale

import (
	"fmt"
	"slices"
	"strings"

	"merels/game/internal/moment"
	"merels/game/record"
	"merels/game/rules"
)

// Level returns the name of the character who plays at a level.
func (w *Words) Level(level int) string { return w.Say(fmt.Sprintf("level.%d.name", level)) }

// Colour names a side by its men.
func (w *Words) Colour(set *rules.Set, side rules.Side) string {
	if side == set.Light() {
		return w.Say("colour.light")
	}
	return w.Say("colour.dark")
}

// Move writes a move for reading, with a proper dash and cross.
func Move(board *rules.Board, m rules.Move) string {
	return typeset.Replace(record.FormatMove(board, m))
}

var typeset = strings.NewReplacer("-", "–", "x", "×")

func names(board *rules.Board, points rules.Points) []string {
	var all []string
	for p := range points.All() {
		all = append(all, board.Name(p))
	}
	slices.Sort(all)
	return all
}

// LineName names a mill by its ends.
func LineName(board *rules.Board, mill rules.Points) string {
	points := names(board, mill)
	if len(points) == 0 {
		return ""
	}
	return points[0] + "–" + points[len(points)-1]
}

func (w *Words) list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Say("list.and", "First", strings.Join(items[:last], ", "), "Last", items[last])
}

// Narrate tells what a named player did, or with no name, what the reader did.
func (w *Words) Narrate(board *rules.Board, r *moment.Report, name string) string {
	id := [...]string{moment.Placement: "did.place", moment.Slide: "did.slide", moment.Flight: "did.fly", moment.Hop: "did.hop"}[r.Kind]
	if name == "" {
		id = [...]string{moment.Placement: "you.place", moment.Slide: "you.slide", moment.Flight: "you.fly", moment.Hop: "you.hop"}[r.Kind]
	}
	text := w.Say(id, "Name", name, "From", board.Name(r.From), "To", board.Name(r.To), "Over", board.Name(r.Jumped.First()))
	var lines []string
	for _, mill := range r.Mills {
		lines = append(lines, LineName(board, mill))
	}
	switch taken := r.Takes &^ r.Jumped; {
	case taken != 0:
		text += " " + w.Count("did.take", len(lines), "Lines", w.list(lines), "Points", w.list(names(board, taken)))
	case len(lines) > 0:
		text += " " + w.Count("did.mill", len(lines), "Lines", w.list(lines))
	}
	return text
}

// Notes explains the rules that apply at a moment, and are easily overlooked.
func (w *Words) Notes(m moment.Moment) []string {
	var notes []string
	note := func(applies bool, id string, fields ...string) {
		if applies {
			notes = append(notes, w.Say(id, fields...))
		}
	}
	p, set := m.Position, m.Position.Rules()
	if last := m.Last; last != nil {
		note(last.First && last.Kind == moment.Hop, "note.hop")
		note(last.First && last.Kind == moment.Flight && set.Men() > 3, "note.flight")
		fruitless := len(last.Mills) > 0 && last.Takes == last.Jumped && m.Takeable == 0 && !m.Outcome.Won()
		note(fruitless && !last.Scores, "note.same-line")
		note(fruitless && last.Scores, "note.nothing-to-take")
	}
	if m.Outcome.Over() {
		return notes
	}
	if m.Takeable != 0 {
		standing := set.Board().InMills(m.Men[p.Turn().Other()])
		note(standing&m.Takeable != 0, "note.last-resort")
		note(standing&^m.Takeable != 0, "note.protected")
		return notes
	}
	note(p.Flies(p.Turn()) && set.Men() > 3 && m.Last != nil && m.Last.Takes != 0, "note.may-fly", "Colour", w.Colour(set, p.Turn()))
	if barred, ok := m.Barred(); ok {
		note(true, "note.barred", "Move", Move(set.Board(), barred))
	}
	note(m.Repeated, "note.repeated")
	if turns, near := m.QuietLeft(); near {
		notes = append(notes, w.Count("note.quiet", turns))
	}
	return notes
}

// Ending says why a game ended.
func (w *Words) Ending(m moment.Moment) string {
	set := m.Position.Rules()
	return w.Say(endings[m.Outcome.Reason], "Turns", fmt.Sprint(m.Position.Quiet()),
		"Winner", w.Colour(set, m.Outcome.Winner), "Loser", w.Colour(set, m.Outcome.Winner.Other()))
}

var endings = map[rules.Reason]string{
	rules.TwoMen:       "end.two-men",
	rules.Blocked:      "end.blocked",
	rules.FirstMill:    "end.first-mill",
	rules.Resignation:  "end.resignation",
	rules.FullBoard:    "end.full-board",
	rules.Repetition:   "end.repetition",
	rules.QuietTurns:   "end.quiet",
	rules.Agreement:    "end.agreement",
	rules.OutOfTime:    "end.time",
	rules.Adjudication: "end.adjudication",
}

// Taunts is the number of lines that a winner has to choose from.
const Taunts = 8

// Taunt returns one of them, in quotation marks after the speaker's name.
func (w *Words) Taunt(number int, name string) string {
	return w.Say("taunt.said", "Name", name, "Line", w.Say(fmt.Sprintf("taunt.%d", number%Taunts+1)))
}
