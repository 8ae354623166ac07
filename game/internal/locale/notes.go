package locale

import (
	"slices"
	"strconv"

	"merels/game/internal/match/moment"
	"merels/game/rules"
)

// Notes explains the easily overlooked rules that apply at a moment. Each note fits two lines on a phone.
func (w *Words) Notes(m moment.Moment) []string {
	notes := []string{w.stepNote(m), w.millNote(m)}
	switch {
	case m.Outcome.Over():
		notes = append(notes, w.blockNote(m))
	case m.Takeable != 0:
		notes = append(notes, w.protectionNote(m))
	default:
		notes = append(notes, w.movementNote(m), w.barredNote(m), w.drawNote(m), w.quietNote(m))
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// stepNote explains the way in which the last man moved.
func (w *Words) stepNote(m moment.Moment) string {
	switch last := m.Last; {
	case last == nil:
	case last.Kind == moment.Hop && m.Takeable != 0 && last.Takes == last.Jumped:
		return w.Say("note.hop-mill")
	case last.Kind == moment.Hop && last.First:
		return w.Say("note.hop")
	case last.Kind == moment.Flight && last.First && m.Rules().Men() > 3:
		return w.Say("note.flight")
	}
	return ""
}

// millNote explains mills that take more or less than one man each, and a second take.
func (w *Words) millNote(m moment.Moment) string {
	last := m.Last
	if last == nil || len(last.Mills) == 0 || m.Outcome.Reason == rules.FirstMill || m.Outcome.Reason == rules.TwoMen {
		return ""
	}
	mills, taken := len(last.Mills), (last.Takes &^ last.Jumped).Count()
	switch {
	case !last.Scores:
		return w.Say("note.same-line")
	case last.Unpaid && taken == 0:
		return w.Say("note.nothing-to-take")
	case last.Unpaid:
		return w.Say("note.nothing-more")
	case mills == 1:
		return ""
	case !m.Rules().TakesPerMill():
		return w.Say("note.one-take")
	case taken > 0 && last.Owed > 0:
		return w.Say("note.next-mill")
	case mills == 2 && taken+last.Owed == 2:
		return w.Say("note.two-mills")
	case taken+last.Owed > 1:
		return w.Say("note.each-mill")
	case last.Owed == 0: // Every take that was earned has been made.
		return w.Say("note.one-same-line")
	}
	return ""
}

func (w *Words) protectionNote(m moment.Moment) string {
	switch standing := m.Rules().Board().InMills(m.Men[m.Position.Turn().Other()]); {
	case standing&m.Takeable != 0:
		return w.Say("note.last-resort")
	case standing != 0:
		return w.Say("note.protected")
	}
	return ""
}

// movementNote tells of a change in how the mover's men may move.
func (w *Words) movementNote(m moment.Moment) string {
	set := m.Rules()
	switch {
	case m.MustHop():
		return w.Say("note.must-hop")
	case m.FirstWithThree && !set.Flying():
		return w.Say("note.no-fly")
	case m.FirstWithThree && set.Men() > 3 && set.Hop() != rules.HopOff:
		return w.Say("note.fly-no-hop", "Colour", w.Colour(set, m.Position.Turn()))
	case m.FirstWithThree && set.Men() > 3:
		return w.Say("note.may-fly", "Colour", w.Colour(set, m.Position.Turn()))
	case m.FirstWithoutHand && !m.FirstWithThree && !set.PlacesAnyTime():
		return w.Say("note.sliding")
	}
	return ""
}

func (w *Words) barredNote(m moment.Moment) string {
	if barred, ok := m.Barred(); ok {
		return w.Say("note.barred", "Move", Move(m.Rules().Board(), barred))
	}
	return ""
}

func (w *Words) blockNote(m moment.Moment) string {
	switch m.Blocker() {
	case rules.HopToCorner:
		return w.Say("refuse.hop-corner")
	case rules.HopOverProtected:
		return w.Say("rule.hop-protected")
	default:
		return ""
	}
}

func (w *Words) drawNote(m moment.Moment) string {
	switch p := m.Position; {
	case m.Repeated:
		return w.Say("note.repeated")
	case p.Empty().Count() == 1 && p.InHand(p.Turn()) > 0:
		return w.Say("note.last-point")
	}
	return ""
}

func (w *Words) quietNote(m moment.Moment) string {
	p, set := m.Position, m.Rules()
	plies, near := m.QuietLeft()
	moves := (plies + 1) / 2
	switch {
	case near && m.Hand != [2]int{}:
		return w.Count("note.quiet-placing", moves)
	case near && set.FirstMillWins() && set.Hop() == rules.HopOff:
		return w.Count("note.quiet-mill", moves)
	case near:
		return w.Count("note.quiet", moves)
	case p.Quiet() == 1 && strconv.Itoa(p.QuietLimit()) != set.Value(rules.OptionQuiet):
		// This note comes a turn late, because the turn before already has a note about the three men.
		return w.Moves("note.quiet-three", p.QuietLimit())
	}
	return ""
}
