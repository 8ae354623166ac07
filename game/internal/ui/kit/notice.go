package kit

import (
	"slices"

	"merels/game/internal/ui/widget"
)

// Notices holds what the player is told until they dismiss it, or until it is no longer true. The zero value is ready to
// use.
type Notices struct{ notices []notice }

type notice struct {
	condition string // "" for something that happened once
	say       func() string
	outcome   bool
	remedy    []widget.Action
	dismissed bool
}

// Add tells of something that has happened, in whatever the language is when it is shown.
func (l *Notices) Add(say func() string) { l.add(notice{say: say}) }

// Tell gives the outcome of what the player has just done. The text is dropped if the language changes.
func (l *Notices) Tell(text string) { l.add(notice{say: func() string { return text }, outcome: true}) }

func (l *Notices) add(n notice) {
	if !slices.Contains(l.Texts(), n.say()) {
		l.notices = append(l.notices, n)
	}
}

// DropOutcomes forgets what [Notices.Tell] was given.
func (l *Notices) DropOutcomes() {
	l.notices = slices.DeleteFunc(l.notices, func(n notice) bool { return n.outcome })
}

// Set tells of a condition until [Notices.Clear]. A condition that the player has dismissed is told again only after it has
// been cleared.
func (l *Notices) Set(condition, text string, remedy ...widget.Action) {
	i := slices.IndexFunc(l.notices, func(n notice) bool { return n.condition == condition })
	if i < 0 {
		i, l.notices = len(l.notices), append(l.notices, notice{condition: condition})
	}
	l.notices[i].say, l.notices[i].remedy = func() string { return text }, remedy
}

// Clear ends a condition.
func (l *Notices) Clear(condition string) {
	l.notices = slices.DeleteFunc(l.notices, func(n notice) bool { return n.condition == condition })
}

// Dismiss hides all that is shown.
func (l *Notices) Dismiss() {
	l.Clear("")
	for i := range l.notices {
		l.notices[i].dismissed = true
	}
}

// Texts returns what is shown.
func (l *Notices) Texts() (texts []string) {
	for _, n := range l.notices {
		if !n.dismissed {
			texts = append(texts, n.say())
		}
	}
	return texts
}

// Remedies returns the buttons of what is shown.
func (l *Notices) Remedies() (actions []widget.Action) {
	for _, n := range l.notices {
		if !n.dismissed {
			actions = append(actions, n.remedy...)
		}
	}
	return actions
}
