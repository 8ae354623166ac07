// Command build makes the web app and the packages of Merels. Run it inside the repository.
package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"time"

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

	Port uint16 `help:"The port on this machine; 0 takes any free one." default:"8080"`
}

func (c serveCommand) Run() error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", c.Port))
	if err != nil {
		return fmt.Errorf("%w (choose another with --port)", err)
	}
	dir, err := c.build()
	if err != nil {
		return err
	}
	fmt.Printf("serving at http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(dir)), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

func main() {
	var commands struct {
		All   allCommand   `cmd:"" help:"Write every package, and their checksums, to dist."`
		Icon  iconCommand  `cmd:"" help:"Draw assets/icon.png again."`
		Web   webCommand   `cmd:"" help:"Write the static files of the web page to dist/web."`
		Serve serveCommand `cmd:"" help:"Write them, and serve them to this machine."`
	}
	command := kong.Parse(&commands, kong.Name("build"), kong.Description("Example: go run ./build serve"))
	command.FatalIfErrorf(command.Run())
}
