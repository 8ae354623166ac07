package endgame

import (
	"time"

	"merels/ai"
	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/learn"
	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

const (
	beforeReply = 500 * time.Millisecond
	// askAgain is how soon the engine is asked again, while a browser is still fetching the endgames.
	askAgain = 2 * time.Second
)

// Stage is how a practice stands.
type Stage uint8

// The stages.
const (
	Thinking Stage = iota
	Waiting        // for the verdict on a move, and the reply
	Slipped        // the last move has given the aim away
	Repeated       // a win has ended in a draw by the rules
	Succeeded
)

// Practice is one position being played out. The player has the side to move at its start.
type Practice struct {
	Ending Endgame
	Stage  Stage
	// Answer is the opponent's best play after a slip, and Loses whether that wins. Answer.End is known for a short win.
	Answer engine.Line
	Loses  bool
	// Slips counts those, the hints, and the moves that were taken back.
	Slips int
	Hint  Hint
	// Fetching is true while the engine lacks the endgames.
	Fetching bool

	query *engine.Query
	seed  int
	game  *rules.Game
	turn  *rules.Turn
	reply *rules.Move
	due   time.Time
}

// Start sets a position up. The seed varies the defence.
func Start(e Endgame, start rules.Position, defender engine.Engine, seed int) *Practice {
	return &Practice{Ending: e, query: engine.NewQuery(defender), seed: seed, game: rules.NewGame(start)}
}

// Game returns the moves so far, to be read and not changed.
func (p *Practice) Game() *rules.Game { return p.game }

// Moment returns what is on the board.
func (p *Practice) Moment() moment.Moment { return moment.Live(p.game, p.turn) }

// MovesLeft returns how many more the player must hold a draw for.
func (p *Practice) MovesLeft() int { return HoldMoves - (p.game.Len()+1)/2 }

// MayMove returns why the player may not move, or nil.
func (p *Practice) MayMove() error {
	if p.Stage == Waiting {
		return referee.NotYourTurn
	}
	return nil
}

// Try makes a step, as [moment.Moment.Try] reads it, or says why not. It does nothing once the practice has stopped.
func (p *Practice) Try(step rules.Move, now time.Time) error {
	if p.Stage != Thinking {
		return p.MayMove()
	}
	turn, err := p.Moment().Try(step)
	if err != nil {
		return err
	}
	if turn.Done() || !p.Hint.follows(turn) {
		p.Stop()
	}
	if !turn.Done() {
		p.turn = &turn
		return nil
	}
	p.turn = nil
	p.play(turn.Move(), Waiting)
	if p.Stage == Waiting {
		p.due = now.Add(beforeReply)
		p.ask()
	}
	return nil
}

func (p *Practice) ask() { p.query.Ask(engine.Request{Game: p.game, Level: ai.Perfect, Seed: p.seed}) }

func (p *Practice) play(m rules.Move, next Stage) {
	_ = p.game.Play(m) // it has been checked
	p.Stage = next
	if outcome := p.game.Outcome(); outcome.Over() && p.Ending.Wins && !outcome.Won() {
		p.Stage = Repeated
	} else if outcome.Over() { // the opponent never gets to make a winning move
		p.Stage = Succeeded
	}
}

// Update takes in the verdict, and makes the reply. It returns when to be called again, or the zero time.
func (p *Practice) Update(now time.Time) time.Time {
	for _, answer := range p.query.Poll(now) {
		switch {
		case answer.Early:
		case p.Stage == Thinking:
			p.takeHint(answer)
		default:
			p.judge(answer, now)
		}
	}
	switch {
	case p.Stage != Waiting || p.query.Open():
		return p.query.Retry()
	case now.Before(p.due):
		return p.due
	case p.reply == nil:
		p.ask()
	default:
		p.play(*p.reply, Thinking)
		p.reply = nil
	}
	return time.Time{}
}

func (p *Practice) judge(answer engine.Answer, now time.Time) {
	p.Fetching = answer.Inexact
	own := solve.Value(-min(max(answer.Score, -1), 1))
	switch {
	case answer.Inexact:
		p.due = now.Add(askAgain)
	case own == solve.Loss || own == solve.Draw && p.Ending.Wins:
		p.Stage, p.Answer, p.Loses = Slipped, spelledOut(p.game.Position(), answer.Best), own == solve.Loss
		p.Slips++
	case !p.Ending.Wins && p.MovesLeft() <= 0:
		p.Stage = Succeeded
	default:
		p.reply = &answer.Move
	}
}

// spelledOut completes a win in two moves, of which the tables may give only the first.
func spelledOut(at rules.Position, win engine.Line) engine.Line {
	const moves = 2
	if win.End != moves {
		return win
	}
	if line := idea.Forced(at, moves); learn.EndsGame(at, line) {
		win.Moves = line
	}
	return win
}

// CanUndo reports whether there is anything to take back.
func (p *Practice) CanUndo() bool { return p.turn != nil || p.game.Len() > 0 && p.Stage != Succeeded }

// Undo takes back half a move, or else the player's last.
func (p *Practice) Undo() {
	if !p.CanUndo() {
		return
	}
	if p.turn == nil {
		if p.Stage != Slipped {
			p.Slips++
		}
		for last := (p.game.Len() - 1) &^ 1; p.game.Len() > last; {
			p.game.Undo()
		}
	}
	p.Stop()
	p.Stage, p.turn, p.Fetching = Thinking, nil, false
}

// Stop drops what the engine has been asked. The next update asks again, if it must.
func (p *Practice) Stop() {
	p.query.Cancel()
	p.reply, p.Hint = nil, Hint{}
}

// Failure returns why the engine is not answering, or nil.
func (p *Practice) Failure() error { return p.query.Failure() }
