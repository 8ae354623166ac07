// Command generate makes the puzzles, the course's exercises and the endings, and checks each against the tablebase. Run
// it from the top of the repository, as docs/coach.md says.
package main

import (
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"merels/game/internal/learn/puzzle"
)

// flags holds the flags that both commands take.
type flags struct {
	Tables string `help:"The folder into which the games were solved." required:"" type:"existingdir"`
	Seed   uint64 `default:"1"`
	Out    string `help:"The folder to write to." default:"game/internal/learn/content/files" type:"existingdir"`
}

func (f flags) write(name string, puzzles []puzzle.Puzzle) error {
	file, err := puzzle.Encode(puzzles)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(f.Out, name), file, 0o644)
}

func main() {
	var commands struct {
		Puzzles puzzlesCommand `cmd:"" help:"Make one game's puzzles."`
		Course  courseCommand  `cmd:"" help:"Check the course's claims, and make its exercises and the endings."`
	}
	command := kong.Parse(&commands)
	command.FatalIfErrorf(command.Run())
}
