// Command train makes the built-in knowledge. Run it from the top of the repository, as docs/engine.md says.
package main

import "github.com/alecthomas/kong"

func main() {
	var commands struct {
		Network  networkCommand  `cmd:"" help:"Train a solved game's evaluation on its tablebase."`
		SelfPlay selfPlayCommand `cmd:"" help:"Train an unsolved game's evaluation on its own games."`
		Pack     packCommand     `cmd:"" help:"Gather the opening book and the small endgames from the tablebase."`
		Hunt     huntCommand     `cmd:"" help:"Find the traps into which the perfect level lures level 8, and add them to the built-in list."`
		General  generalCommand  `cmd:"" help:"Tune the general evaluation, by self-play."`
		Critical criticalCommand `cmd:"" help:"Print a fresh set of critical positions, for merels grade."`
	}
	command := kong.Parse(&commands)
	command.FatalIfErrorf(command.Run())
}
