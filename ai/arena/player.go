package arena

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"merels/ai"
	"merels/game/rules"
)

// Player describes who plays, and within what limits. [ParsePlayer] makes a Player.
type Player struct {
	name     string
	baseline func(rules.Position, *rand.Rand) rules.Move // nil unless the player is novice or chance
	command  []string                                    // nil for our own engine
	options  [][2]string

	moveTime, clock, increment time.Duration
	nodes, depth               int
	byStop                     bool
	ownRules                   bool // The program's own options set the rules, so it is not sent Rules.
}

// instance is a player that has been started, and must be closed.
type instance interface {
	newGame(ctx context.Context, set *rules.Set, seed uint64) error
	// move gives a legal move, or the reason why the player forfeits.
	move(ctx context.Context, game *rules.Game, clocks *[2]time.Duration) (rules.Move, error)
	close()
}

// ParsePlayer reads a description such as "7", "best,time=100ms,Threads=2" or "./rival,time=1s,stop".
// docs/commands.md lists the words.
func ParsePlayer(text string) (Player, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.TrimLeadingSpace = true
	words, err := reader.Read()
	if err != nil {
		return Player{}, fmt.Errorf("player %q cannot be read: %w", text, err)
	}
	p := Player{name: text}
	err = p.setKind(strings.TrimSpace(words[0]))
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		err = errors.Join(err, p.set(strings.TrimSpace(name), strings.TrimSpace(value)))
	}
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return Player{}, fmt.Errorf("player %q: %w", text, err)
	}
	return p, nil
}

func (p Player) String() string { return p.name }

func (p *Player) setKind(kind string) error {
	level, err := strconv.Atoi(kind)
	lower := strings.ToLower(kind)
	switch {
	case err == nil && (level < int(ai.Easiest) || level > int(ai.Perfect)):
		return fmt.Errorf("the levels are %d to %d", ai.Easiest, ai.Perfect)
	case err == nil:
		p.name = "level " + p.name
		p.options = [][2]string{{"Level", strconv.Itoa(level)}}
	case lower == "novice":
		p.baseline = noviceMove
	case lower == "chance":
		p.baseline = randomMove
	case lower != "best":
		if _, err := exec.LookPath(kind); err != nil {
			return fmt.Errorf("it is not a level, best, novice, chance or a program: %w", err)
		}
		p.command = []string{kind}
	}
	return nil
}

func (p *Player) set(name, value string) (err error) {
	switch strings.ToLower(name) {
	case "name":
		p.name = value
	case "arg":
		if p.command == nil {
			return errors.New("only a program takes an arg")
		}
		p.command = append(p.command, value)
	case "stop":
		p.byStop = true
	case "own-rules":
		if p.command == nil {
			return errors.New("only a program has its own rules")
		}
		p.ownRules = true
	case "time":
		p.moveTime, err = parseTime(name, value)
	case "clock":
		start, increment, rises := strings.Cut(value, "+")
		p.clock, err = parseTime(name, start)
		if none, failure := time.ParseDuration(increment); err == nil && rises && (failure != nil || none != 0) {
			p.increment, err = parseTime(name, increment)
		}
	case "nodes":
		p.nodes, err = parseCount(name, value)
	case "depth":
		p.depth, err = parseCount(name, value)
	default:
		if name == "" || value == "" || strings.ContainsAny(name+value, "\r\n") {
			return fmt.Errorf("%q is not a limit, and a UCI option is written NAME=VALUE, on one line", name)
		}
		p.options = append(p.options, [2]string{name, value})
	}
	return err
}

func parseTime(name, value string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ReplaceAll(value, " ", ""))
	if err != nil || d < time.Millisecond {
		return 0, fmt.Errorf("%s takes a time from 1ms, such as 100ms or 2s, not %q", name, value)
	}
	return d, nil
}

func parseCount(name, value string) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%s takes a whole number from 1, not %q", name, value)
	}
	return n, nil
}

func (p Player) check() error {
	limited := p.moveTime > 0 || p.clock > 0 || p.nodes > 0 || p.depth > 0
	switch {
	case p.baseline != nil && (limited || p.byStop || p.options != nil):
		return errors.New("it takes no limits or options")
	case p.byStop && p.moveTime == 0:
		return errors.New("stop needs a time")
	case p.baseline == nil && p.command == nil && !limited && !p.hasOption("Level"):
		return errors.New("it would think for ever: give it a time, clock, nodes or depth")
	}
	return nil
}

func (p Player) hasOption(name string) bool {
	return slices.ContainsFunc(p.options, func(option [2]string) bool { return strings.EqualFold(option[0], name) })
}

func (p Player) start(grace time.Duration) instance {
	if p.baseline != nil {
		return &baseline{choose: p.baseline}
	}
	return &engine{Player: p, grace: grace}
}
