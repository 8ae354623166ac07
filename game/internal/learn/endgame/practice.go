package endgame

import (
	"time"

	"merels/ai"
	"merels/ai/idea"
	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/match/moment"
	"merels/game/internal/match/referee"
	"merels/game/rules"
)

const (
	replyDelay = 500 * time.Millisecond
	// tablebaseRetry is how soon the engine is asked again, while a browser is still fetching the endgame tablebase.
	tablebaseRetry = 2 * time.Second
)

// Stage is the state of a [Practice].
type Stage uint8

// The stages of a practice.
const (
	Thinking Stage = iota // The player is to move.
	Waiting               // The engine is judging the player's move, or its reply is due.
	Slipped               // The player's last move has given away the win or the draw.
	Repeated              // The player had to win, and the rules have drawn the game.
	Succeeded
)

// Practice is one position being played out. The player has the side to move at its start.
type Practice struct {
	Ending Endgame
	Stage  Stage
	// Answer is the opponent's best line after a slip, and Loses says whether the player then loses. Answer.End is set
	// if the loss is near.
	Answer engine.Line
	Loses  bool
	// Slips counts the player's slips, hints and takebacks.
	Slips int
	Hint  Hint
	// Fetching is true while the engine is still waiting for the endgame tablebase.
	Fetching bool

	query *engine.Query
	seed  int
	game  *rules.Game
	turn  *rules.Turn
	reply *rules.Move
	due   time.Time
}

// Start begins a practice from a position. The seed varies the defence.
func Start(e Endgame, start rules.Position, defender engine.Engine, seed int) *Practice {
	return &Practice{Ending: e, query: engine.NewQuery(defender), seed: seed, game: rules.NewGame(start)}
}

// Settled returns the moves that have been judged and answered, after which the player is to move again.
func (p *Practice) Settled() (line []rules.Move) {
	if p.Stage == Repeated || p.Stage == Succeeded {
		return nil
	}
	for i := range p.game.Len() - p.game.Len()%2 {
		line = append(line, p.game.Move(i))
	}
	return line
}

// Replay plays what [Practice.Settled] returned in an earlier practice. If the moves are illegal, it plays none.
func (p *Practice) Replay(line []rules.Move) {
	game := p.game.Clone()
	for _, m := range line {
		if game.Play(m) != nil {
			return
		}
	}
	p.game = game
}

// Game returns the moves so far. The caller must not change the game.
func (p *Practice) Game() *rules.Game { return p.game }

// Moment returns what is on the board.
func (p *Practice) Moment() moment.Moment { return moment.Live(p.game, p.turn) }

// MovesLeft returns for how many more moves the player must hold the draw.
func (p *Practice) MovesLeft() int { return holdMoves - (p.game.Len()+1)/2 }

// MayMove returns why the player may not move, or nil.
func (p *Practice) MayMove() error {
	if p.Stage == Waiting {
		return referee.NotYourTurn
	}
	return nil
}

// Try makes a step, or returns why the step is illegal. See [moment.Moment.Try]. It does nothing once the practice has
// ended.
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
		p.due = now.Add(replyDelay)
		p.ask()
	}
	return nil
}

func (p *Practice) ask() { p.query.Ask(engine.Request{Game: p.game, Level: ai.Perfect, Seed: p.seed}) }

func (p *Practice) play(m rules.Move, next Stage) {
	_ = p.game.Play(m) // The move has been checked.
	p.Stage = next
	if outcome := p.game.Outcome(); outcome.Over() && p.Ending.Wins && !outcome.Won() {
		p.Stage = Repeated
	} else if outcome.Over() { // The player cannot have lost, because a losing move stops the practice.
		p.Stage = Succeeded
	}
}

// Update collects the engine's verdict or hint, and makes the opponent's reply when it is due. It returns when it
// should be called again, or the zero time.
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
		p.due = now.Add(tablebaseRetry)
	case own == solve.Loss || own == solve.Draw && p.Ending.Wins:
		p.Stage, p.Answer, p.Loses = Slipped, completeShortWin(p.game.Position(), answer.Best), own == solve.Loss
		p.Slips++
	case !p.Ending.Wins && p.MovesLeft() <= 0:
		p.Stage = Succeeded
	default:
		p.reply = &answer.Move
	}
}

// completeShortWin fills in the line of a win in two moves, because the tablebase may give only the first move.
func completeShortWin(at rules.Position, win engine.Line) engine.Line {
	const moves = 2
	if win.End != moves {
		return win
	}
	if line := idea.Forced(at, moves); idea.Wins(at, line) {
		win.Moves = line
	}
	return win
}

// CanUndo reports whether there is anything to take back.
func (p *Practice) CanUndo() bool { return p.turn != nil || p.game.Len() > 0 && p.Stage != Succeeded }

// Undo takes back a half-made move, or else the player's last move and any reply.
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

// Stop cancels the engine's search, and drops any hint. The next update asks again if a reply is still needed.
func (p *Practice) Stop() {
	p.query.Cancel()
	p.reply, p.Hint = nil, Hint{}
}

// Failure returns why the engine is not answering, or nil.
func (p *Practice) Failure() error { return p.query.Failure() }
