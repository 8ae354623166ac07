package studyui

import (
	"unicode"

	"merels/game/internal/ui/input"
)

// HandleKey implements [screen.Mode].
func (m *analysisMode) HandleKey(e input.Event) bool {
	s, letter := m.study, unicode.ToLower(e.Letter)
	undo := letter == 'u' || e.Is(input.Undo)
	switch step := m.Table.ArrowStep(e); {
	case undo && s.JustDeleted():
		s.Restore()
	case undo || letter == ',' || step < 0:
		s.StepBack()
	case letter == '.' || letter == 'r' || e.Is(input.Redo) || step > 0:
		s.GoTo(s.Next())
	case e.Is(input.Home):
		s.GoTo(s.Root())
	case e.Is(input.End):
		s.GoTo(s.At().Last())
	case e.Is(input.Escape) && m.pen.on:
		m.togglePen()
	case letter == 'k':
		m.openRemarks()
	case letter == 't':
		m.toggleEngine()
	default:
		return false
	}
	m.pen.down = false
	return true
}

func (m *analysisMode) wheel(notch int) {
	m.pen.down = false
	if notch < 0 {
		m.study.StepBack()
	} else {
		m.study.GoTo(m.study.Next())
	}
}
