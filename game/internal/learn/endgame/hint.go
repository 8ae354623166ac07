package endgame

import (
	"merels/ai"
	"merels/ai/idea"
	"merels/game/internal/engine"
	"merels/game/rules"
)

// Hint is a move that keeps the win or the draw, with its continuation. Until the hint is Shown, the player is told
// only what to look for.
type Hint struct {
	Line  []rules.Move // nil until the engine has answered
	Idea  idea.Idea
	Shown bool
}

// CanHint reports whether [Practice.AskHint] would give more help with this move.
func (p *Practice) CanHint() bool { return p.Stage == Thinking && !p.Hint.Shown }

// AskHint asks the engine for a hint. A second call shows the hinted move.
func (p *Practice) AskHint() {
	switch {
	case !p.CanHint():
	case p.Hint.Line != nil || p.query.Open():
		p.Hint.Shown = true
	default:
		p.query.Ask(engine.Request{Game: p.game, Turn: p.turn, Level: ai.Perfect, Seed: p.seed})
	}
}

func (p *Practice) takeHint(answer engine.Answer) {
	p.Fetching = answer.Inexact
	if p.Fetching { // Without the tablebase, the hint would be a guess.
		p.Hint = Hint{}
		return
	}
	p.Hint.Line, p.Hint.Idea = answer.Moves(), idea.Reason(p.game.Position(), answer.Moves())
	p.Slips++
}

// follows reports whether a half-made move is the start of the hinted move.
func (h Hint) follows(turn rules.Turn) bool {
	return h.Line != nil && turn.Move().From == h.Line[0].From && turn.Move().To == h.Line[0].To
}
