package studyui

import (
	"fmt"
	"slices"

	"merels/ai/idea"
	"merels/ai/review"
	"merels/game/internal/learn"
	"merels/game/internal/learn/puzzle"
	"merels/game/internal/study"
	"merels/game/internal/study/commentary"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/internal/ui/widget"
)

// leadButton is the id of the button that leads through the review, whatever its label. So Enter alone goes all the way.
const leadButton = "lead"

func (m *reviewMode) players() kit.Players {
	return m.Kit.Players(m.game().Position().Rules(), m.board.game.Seats)
}

func (m *reviewMode) voice() commentary.Voice {
	return commentary.Voice{Words: m.Kit.Words, Opponent: m.players().Name(m.walk.Side.Other())}
}

func (m *reviewMode) lead(label string, do func()) widget.Action {
	return widget.Action{Button: widget.Button{ID: leadButton, Label: m.Kit.Say(label), Primary: true}, Do: do}
}

func (m *reviewMode) nextPage() { m.open(m.page + 1) }

// Status returns what the coach says on the page that is shown.
func (m *reviewMode) Status() table.Status {
	switch k := m.Kit; {
	case m.review == nil || m.review.Running():
		return table.Status{Title: k.Say("review.working"), Lines: []string{k.Say("review.working-line")}}
	case !m.ready():
		retry := k.Action("review.retry", nil, func() { m.review = nil })
		return table.Status{Title: k.Say("review.failed"), Lines: []string{m.review.Failure.Error()}, Actions: []widget.Action{retry}}
	case m.visit != nil:
		return m.stopStatus(m.visit)
	case m.browsed >= 0:
		return m.browsingStatus()
	case m.page == 0:
		return m.storyStatus()
	}
	return m.practiceStatus()
}

func (m *reviewMode) storyStatus() table.Status {
	k, r, w := m.Kit, m.review, m.walk
	s := table.Status{Title: k.Say("review.story"), Actions: []widget.Action{m.lead("review.begin", m.nextPage)}}
	story := m.voice().Story(r.Game, w.Side, w.Weapon, r.Verdicts[r.Game.Len()])
	if story == "" {
		story = table.Ending(k, m.moment(), m.players(), m.board.study.Original().Doubtful())
	}
	s.Lines = []string{story}
	if !r.Game.Outcome().Over() {
		s.Title = k.Say("review.so-far")
	}
	if len(w.Stops) == 0 {
		s.Actions[0].Label = k.Say("review.next")
	}
	if !m.isUsers {
		s.Urgent = []string{k.Say("review.you-are", "Name", m.players().Name(w.Side))}
		s.Actions = append(s.Actions, k.Action("review.other-side", nil, func() { m.walkFor(w.Side.Other()) }))
	}
	switch took := m.moment().Took; {
	case took[w.Side] > 0 && took[w.Side.Other()] > 0:
		s.Asides = []string{k.Count("review.tally", took[w.Side], "Number", fmt.Sprint(took[w.Side.Other()]))}
	case took[w.Side] > 0:
		s.Asides = []string{k.Count("review.took-all", took[w.Side])}
	case took[w.Side.Other()] > 0:
		s.Asides = []string{k.Count("review.lost-all", took[w.Side.Other()])}
	}
	return s
}

func (m *reviewMode) practiceStatus() table.Status {
	k, topic := m.Kit, m.walk.Topic
	s := table.Status{Title: k.Say("review.practise"), Lines: []string{k.Say("tip." + topic.String())}}
	if len(m.mistakes) == 0 && topic == idea.None {
		s.Lines = []string{k.Say("tip.flawless")}
	}
	s.Lines = append(s.Lines, commentary.Certainty(k.Words, m.review.Verdicts))
	// A browser fetches the lessons and the puzzles. The list of puzzles says so until they have come.
	all, _ := m.Content.Get()
	switch chapter, taught := learn.ChapterOn(topic); {
	case all != nil && taught:
		s.Actions = []widget.Action{m.lead("review.to-chapter", m.To(screen.Chapter{Chapter: chapter}))}
	case all != nil && topic != idea.None:
		s.Actions = []widget.Action{m.lead("review.to-puzzles", m.To(screen.Drill{Theme: topic}))}
	default:
		s.Actions = []widget.Action{m.lead("review.to-puzzles", m.To(screen.Puzzles{}))}
	}
	if len(m.mistakes) > 0 {
		s.Actions = append(s.Actions, k.Action("mistakes.practise", nil, m.To(screen.Practice{Mistakes: m.mistakes})))
	}
	return s
}

func (m *reviewMode) browsingStatus() table.Status {
	k, r, now := m.Kit, m.review, m.moment()
	standing := commentary.Standing(commentary.Lead(now.Position, r.Verdicts[m.browsed], m.walk.Side))
	s := table.Status{Spoken: m.players().Heard(now), Title: k.Words.Browsing(r.Game, m.browsed), Lines: []string{m.voice().Say("was." + standing)}}
	if standing == "level" && now.Position.Left(m.walk.Side) != now.Position.Left(m.walk.Side.Other()) {
		s.Lines = append(s.Lines, k.Say("review.men-do-not-decide"))
	}
	if now.Outcome.Over() {
		s.Lines = []string{table.Ending(k, now, m.players(), m.board.study.Original().Doubtful())}
	}
	if m.browsed > 0 && r.Verdicts[m.browsed-1].Only && now.Position.Turn() != m.walk.Side {
		s.Lines = append(s.Lines, k.Say("review.only-move"))
	}
	back := func() { m.open(m.page) }
	if stop, found := r.StopAt(m.browsed); found && now.Position.Turn() == m.walk.Side {
		s.Lines = append(s.Lines, k.Say("review.mistake-next"))
		s.Actions = []widget.Action{m.lead("review.look", func() { m.visitStop(stop) }), k.Action("review.return", nil, back)}
		return s
	}
	s.Actions = []widget.Action{m.lead("review.return", back), k.Action("review.play", nil, m.playOn).When(!now.Outcome.Over())}
	return s
}

// stopTitle names a stop.
func (m *reviewMode) stopTitle(stop study.Stop) string {
	switch {
	case stop.Kind == study.Praise:
		return m.Kit.Say("review.good")
	case stop.Idea.Kind == idea.ShutIn && stop.Idea.Moves == 0:
		return m.Kit.Say("review.shut-in")
	case stop.Kind == study.Blow:
		return m.Kit.Say("review.blow")
	case stop.IsDeep():
		return m.Kit.Say("fault-title.ground")
	case stop.Answers && stop.Why == review.ClosesTooSoon:
		return m.Kit.Say("fault-title.trap")
	case stop.Lesson.Kind == idea.Stays:
		return m.Kit.Say("fault-title.dropped-block")
	}
	return m.Kit.Say("fault-title." + stop.Why.String())
}

func (m *reviewMode) stopStatus(v *study.Visit) (s table.Status) {
	k, voice, p := m.Kit, m.voice(), v.Position()
	next, reveal := m.lead("review.next", m.nextPage), k.Action("review.reveal", nil, m.reveal)
	switch v.Stage {
	case study.Watching:
		s = table.Status{Title: m.stopTitle(v.Stop), Lines: m.explanation(v)}
		s.Actions = []widget.Action{m.lead("review.find", m.find), k.Action("review.replay", nil, m.replay)}
		if v.Stop.Kind == study.Fault {
			s.Asides = []string{k.Say("review.cross")}
		} else {
			s.Actions[0] = next
		}
	case study.Finding:
		s = m.question(v)
		s.Actions = []widget.Action{reveal, k.Action("review.skip", nil, m.nextPage)}
	case study.Judging:
		s = table.Status{Title: k.Say("review.judging")}
	case study.Failed:
		why := voice.Refutation(p.After(v.Tried.Line[0]), v.Idea, v.Tried.Verdict == puzzle.Loses)
		s = table.Status{Title: k.Say("review.no-better"), Lines: []string{why}, Actions: []widget.Action{m.lead("puzzle.again", m.find), reveal}}
		if v.Tried.Line[0] == v.Played() {
			s.Title = k.Say("review.same-move")
		}
	case study.Found, study.Revealed:
		s = table.Status{Title: k.Say("review.found"), Lines: voice.Hint(v.Demo.Start(), v.Tried.Line, v.Idea, true)}
		if v.Stop.IsDeep() {
			s.Lines = []string{k.Say("review.deep-better")}
		}
		s.Actions = []widget.Action{next, k.Action("review.play", nil, m.playOn).When(!p.After(v.Tried.Line[0]).Outcome().Over())}
		if v.Stage == study.Revealed {
			s.Title = k.Say("review.better")
		}
	}
	if v.Stage != study.Finding {
		table.SpellOut(k, &s, p.Rules().Board(), v.Demo.Line())
	}
	return s
}

func (m *reviewMode) reveal() {
	m.visit.Reveal(m.now())
	m.Table.Clear()
	m.Kit.UI.Focus.To(leadButton)
}

func (m *reviewMode) replay() {
	m.visit.Demo.Restart(m.now())
	m.Table.Clear()
}

// explanation says what was wrong with a stop's move, and what its line shows.
func (m *reviewMode) explanation(v *study.Visit) []string {
	voice, stop := m.voice(), v.Stop
	theirs := voice.Theirs(v.Position().After(v.Played()), stop.Idea)
	switch stop.Kind {
	case study.Praise:
		return []string{voice.Yours(v.Position(), stop.Idea)}
	case study.Blow:
		if stop.Better != nil {
			return []string{voice.Say("chance." + stop.Lesson.Kind.String()), theirs}
		}
		if stop.Idea.Kind != idea.ShutIn && idea.InTheWay(v.Position().Rules().Board(), stop.Idea).Has(v.Played().From) {
			return []string{theirs, voice.Say("remedy.stay")}
		}
		return []string{theirs, voice.Remedy(stop.Idea)}
	case study.Fault:
	}
	lines := []string{voice.Fault(stop.Why)}
	switch played := v.Played(); {
	case stop.Answers && (stop.Why == review.AllowsPlan || stop.Why == review.ClosesTooSoon):
		lines = []string{voice.Cause(stop.Lesson)}
	case stop.Why == review.MissesMill && played.To == stop.Better[0].To:
		lines = []string{voice.Say("fault.wrong-closer")}
	case stop.Why == review.IgnoresThreat && played.Takes != 0:
		lines = []string{voice.Say("fault.mill-ignores-threat")}
	case stop.Why == review.MissesBlock && played.Takes != 0:
		lines = []string{voice.Say("fault.mill-before-block")}
	}
	if stop.Line != nil && (stop.Why < review.MissesBlock || stop.Why > review.IgnoresThreat) { // Those faults name the mill already.
		lines = append(lines, theirs)
	}
	if stop.Line != nil && !stop.Happened {
		lines = append(lines, voice.Say("review.not-seen"))
	}
	return lines
}

// question asks for a better move. A stop with no line to watch is explained here.
func (m *reviewMode) question(v *study.Visit) table.Status {
	k, now := m.Kit, v.Moment()
	s := table.Status{Title: k.Say("review.find"), Lines: []string{m.voice().Clue(v.Stop.Lesson)}, Asides: []string{k.Say("review.cross")}}
	if v.Stop.Why == review.TakesWrongMan {
		s.Lines = []string{k.Say("look.right-man")}
	}
	switch {
	case now.Turn != nil:
		s = table.Status{Title: k.Say("status.take"), Lines: []string{k.Say("look.take")}}
	case v.Stop.IsDeep():
		s.Title, s.Lines = m.stopTitle(v.Stop), []string{k.Say("review.deep")}
	case v.Stop.Line == nil && (v.Stop.Why == review.MissesMill || v.Stop.Why == review.MissesCrossing):
		s.Title, s.Lines, s.Asides = m.stopTitle(v.Stop), append(m.explanation(v), s.Asides...), nil
	case v.Stop.Line == nil:
		s.Title, s.Lines = m.stopTitle(v.Stop), slices.Concat(m.explanation(v), s.Lines)
	}
	return s
}
