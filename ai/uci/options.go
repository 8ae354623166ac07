package uci

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"merels/ai"
	"merels/ai/internal/knowledge"
	"merels/game/rules"
)

const (
	defaultHashMB  = 32
	maxHashMB      = 2047
	maxDistancesMB = 1200
	maxThreads     = 256
	maxLines       = 64
	maxSeed        = math.MaxInt32
)

type settings struct {
	rules        *rules.Set
	level        int
	hashMB       int
	threads      int
	lines        int
	ponder       bool // whether "bestmove" names the reply to ponder on
	tablebaseDir string
	distancesMB  int
	seed         int // 0 draws a new seed for each search
}

func defaultSettings() settings {
	return settings{rules: rules.Standard(), hashMB: defaultHashMB, threads: 1, lines: 1, distancesMB: maxDistancesMB}
}

func optionList() string {
	return fmt.Sprintf(`option name Rules type string default standard
option name Level type spin default 0 min 0 max %d
option name Threads type spin default 1 min 1 max %d
option name Hash type spin default %d min 1 max %d
option name MultiPV type spin default 1 min 1 max %d
option name Ponder type check default false
option name Seed type spin default 0 min 0 max %d
option name Tables type string default <empty>
option name Distances type spin default %[7]d min 1 max %[7]d`, ai.Perfect, maxThreads, defaultHashMB, maxHashMB, maxLines, maxSeed, maxDistancesMB)
}

func (s *server) setOption(line string) error {
	words := strings.Fields(line)[1:]
	at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "value") })
	if at < 2 || !strings.EqualFold(words[0], "name") {
		return errors.New("write: setoption name NAME value VALUE")
	}
	name := strings.Join(words[1:at], " ")
	for range at + 2 { // The value is the rest of the line with its spaces kept, because it may be a path.
		line = strings.TrimSpace(line)
		line = line[len(strings.Fields(line)[0]):]
	}
	value := strings.TrimSpace(line)
	switch strings.ToLower(name) {
	case "rules":
		set, err := rules.Parse(value)
		if err != nil {
			return err
		}
		s.settings.rules = set
		knowledge.For(set) // In a browser, this starts to download the data.
		s.position = position{game: rules.NewGame(set.Start())}
		return nil
	case "level":
		return setNumber(&s.settings.level, name, value, 0, int(ai.Perfect))
	case "threads":
		return setNumber(&s.settings.threads, name, value, 1, maxThreads)
	case "multipv":
		return setNumber(&s.settings.lines, name, value, 1, maxLines)
	case "ponder":
		on, err := strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%s takes true or false, not %.40q", name, value)
		}
		s.settings.ponder = on
		return nil
	case "seed":
		return setNumber(&s.settings.seed, name, value, 0, maxSeed)
	case "hash":
		if err := setNumber(&s.settings.hashMB, name, value, 1, maxHashMB); err != nil {
			return err
		}
		s.newEngine()
		return nil
	case "distances":
		err := setNumber(&s.settings.distancesMB, name, value, 1, maxDistancesMB)
		s.engine.LimitDistances(s.settings.distancesMB << 20)
		return err
	case "tables":
		return s.setTablebaseDir(value)
	}
	return fmt.Errorf("unknown option %.40q", name)
}

func (s *server) setTablebaseDir(dir string) error {
	dir = strings.Trim(dir, `"`)
	if dir == "<empty>" {
		dir = ""
	}
	if dir != "" {
		if _, err := os.ReadDir(dir); err != nil {
			return fmt.Errorf("the Tables option takes a folder: %w", err)
		}
	}
	s.settings.tablebaseDir = dir
	s.engine.UseTables(dir)
	return nil
}

func setNumber(target *int, name, value string, least, most int) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return fmt.Errorf("%s takes a number from %d to %d, not %.40q", name, least, most, value)
	}
	*target = n
	return nil
}
