package studyui

import (
	"merels/game/internal/study"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/table"
	"merels/game/rules"
)

// pen draws arrows, by a drag or by two clicks. Two clicks on one point draw a ring.
type pen struct {
	on, down bool
	from     rules.Point
}

// View implements [screen.Mode].
func (m *analysisMode) View() screen.View {
	return screen.View{Board: m.board(), Panel: m.showPanel, Moves: m.movesDialog, Analysing: true}
}

func (m *analysisMode) board() table.Board {
	b := table.Board{Moment: m.study.Moment, Scene: m.scene, Try: m.Table.WithEffects(m.study.Moment, m.study.Try)}
	b.Wheel, b.Arrow = m.wheel, func(step boardview.Step) { m.study.ToggleArrow(study.Arrow(step)) }
	if m.pen.on {
		b.Try, b.Midway = m.draw, func() bool { return m.pen.down }
		b.Release = func(to rules.Point) {
			if m.pen.down && to != m.pen.from {
				m.endArrow(to)
			}
		}
	}
	return b
}

func (m *analysisMode) togglePen() { m.pen = pen{on: !m.pen.on} }

func (m *analysisMode) draw(step rules.Move) error {
	switch {
	case step.From != rules.Hand && step.From != step.To: // The step was typed.
		m.pen.from = step.From
		m.endArrow(step.To)
	case m.pen.down:
		m.endArrow(step.To)
	default:
		m.pen.down, m.pen.from = true, step.To
	}
	return nil
}

func (m *analysisMode) endArrow(to rules.Point) {
	m.study.ToggleArrow(study.Arrow{From: m.pen.from, To: to})
	m.pen.down = false
}

func (m *analysisMode) scene() boardview.Scene {
	now := m.study.Moment()
	scene := table.OpenScene(m.Kit, now, m.game.Host, now.Position.Turn())
	for _, arrow := range m.study.Arrows() {
		scene.Arrows = append(scene.Arrows, boardview.Step(arrow))
	}
	if m.pen.on {
		scene.Steps = nil
	}
	if m.pen.down {
		scene.Arrows = append(scene.Arrows, boardview.Step{From: m.pen.from, To: m.pen.from})
	}
	if lines := m.analysis.Lines(m.study.At()); now.Turn == nil && len(lines) > 0 {
		scene.Hints = table.SketchMove(lines[0].Moves[0], now)
	}
	return scene
}
