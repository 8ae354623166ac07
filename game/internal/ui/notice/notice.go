// Package notice holds what the player is told until they dismiss it, or until it is no longer so.
package notice

import (
	"slices"

	"merels/game/internal/ui/widget"
)

// List is ready to use as its zero value.
type List struct{ notices []notice }

type notice struct {
	condition string // "" for something that happened once
	text      string
	remedy    []widget.Action
	dismissed bool
}

// Add tells of something that has happened.
func (l *List) Add(text string) {
	if !slices.Contains(l.Texts(), text) {
		l.notices = append(l.notices, notice{text: text})
	}
}

// Set tells of a condition until [List.Clear]. Once dismissed, it is told again only if it has been cleared between.
func (l *List) Set(condition, text string, remedy ...widget.Action) {
	i := slices.IndexFunc(l.notices, func(n notice) bool { return n.condition == condition })
	if i < 0 {
		i, l.notices = len(l.notices), append(l.notices, notice{condition: condition})
	}
	l.notices[i].text, l.notices[i].remedy = text, remedy
}

// Clear ends a condition.
func (l *List) Clear(condition string) {
	l.notices = slices.DeleteFunc(l.notices, func(n notice) bool { return n.condition == condition })
}

// Dismiss hides all that is shown.
func (l *List) Dismiss() {
	l.Clear("")
	for i := range l.notices {
		l.notices[i].dismissed = true
	}
}

// Texts returns what is shown.
func (l *List) Texts() (texts []string) {
	for _, n := range l.notices {
		if !n.dismissed {
			texts = append(texts, n.text)
		}
	}
	return texts
}

// Remedies returns the buttons of what is shown.
func (l *List) Remedies() (actions []widget.Action) {
	for _, n := range l.notices {
		if !n.dismissed {
			actions = append(actions, n.remedy...)
		}
	}
	return actions
}
