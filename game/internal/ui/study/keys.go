package studyui

import (
	"unicode"

	"merels/game/internal/ui/input"
)

// HandleKey reports whether a key is the mode's, and handles it.
func (m *AnalysisMode) HandleKey(e input.Event) bool {
	s, letter := m.study, unicode.ToLower(e.Letter)
	undo := letter == 'u' || e.Is(input.Undo)
	switch step := m.needs.Table.ArrowStep(e); {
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
	case letter == 'k':
		m.openRemarks()
	case letter == 't' && !m.reviewing:
		m.toggleEngine()
	default:
		return false
	}
	m.needs.Table.Message, m.pen.down = "", false
	return true
}

func (m *AnalysisMode) wheel(notch int) {
	m.needs.Table.Message, m.pen.down = "", false
	if notch < 0 {
		m.study.StepBack()
	} else {
		m.study.GoTo(m.study.Next())
	}
}
