// Command build makes the web app and the packages of Merels. Run it inside the repository.
package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"
)

type webCommand struct {
	Out string `help:"The folder to write, in place of dist/web." placeholder:"DIR"`
}

func (c webCommand) Run() error {
	_, err := c.build()
	return err
}

func (c webCommand) build() (dir string, err error) {
	s, err := findSource()
	if err != nil {
		return "", err
	}
	page, err := s.web()
	dir = cmp.Or(c.Out, filepath.Join(s.root, "dist", "web"))
	if err == nil {
		err = page.write(dir)
	}
	if err != nil {
		return "", err
	}
	fmt.Println("wrote", dir)
	return dir, nil
}

type serveCommand struct {
	webCommand `embed:""`

	Port uint16   `help:"The port on this machine; 0 takes any free one." default:"8080"`
	More []string `arg:"" optional:"" passthrough:"" help:"After --, more flags for merels serve, such as --listen :8080."`
}

func (c serveCommand) Run() error {
	dir, err := c.build()
	if err != nil {
		return err
	}
	args := []string{"run", "merels", "serve", "--web", dir, "--listen", fmt.Sprint("127.0.0.1:", c.Port)}
	args = append(args, slices.DeleteFunc(c.More, func(word string) bool { return word == "--" })...)
	server := exec.Command("go", args...)
	server.Stdout, server.Stderr = os.Stdout, os.Stderr
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the server also gets Ctrl+C, and this program waits for it to stop
	return server.Run()
}

func main() {
	var commands struct {
		All   allCommand   `cmd:"" help:"Write every package, and their checksums, to dist."`
		Icon  iconCommand  `cmd:"" help:"Draw assets/icon.png again."`
		Web   webCommand   `cmd:"" help:"Write the static files of the web page to dist/web."`
		Serve serveCommand `cmd:"" help:"Write them, and serve them with live games."`
	}
	command := kong.Parse(&commands, kong.Name("build"), kong.Description("Example: go run ./build serve"))
	command.FatalIfErrorf(command.Run())
}
