//go:build unix

package cli_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"merels/game/internal/online/protocol"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type serverProcess struct {
	*exec.Cmd
	address string
}

// serve runs merels serve as a process of its own, after some commands of the shell.
func serve(t *testing.T, data, shell string) serverProcess {
	if testing.Short() {
		t.Skip("it runs the server as a process of its own")
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", shell+`exec "$@"`, "sh", os.Args[0], "--data", data, "serve", "--listen=127.0.0.1:0")
	cmd.Env = append(os.Environ(), programVariable+"=1")
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the context has killed the server
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return serverProcess{cmd, strings.Fields(line)[2]}
}

// count says hello to some rooms, and returns how many answer with a state.
func (s serverProcess) count(t *testing.T, rooms int, create *protocol.Setup) (found int) {
	for number := range rooms {
		conn, _, err := websocket.Dial(t.Context(), protocol.SocketAt(s.address, fmt.Sprintf("live/%08d", number)), nil)
		must(t, err)
		must(t, wsjson.Write(t.Context(), conn, protocol.Request{Type: protocol.Hello, Version: 1, Secret: strings.Repeat("a", 26), Create: create}))
		var answer protocol.Message
		must(t, wsjson.Read(t.Context(), conn, &answer))
		_ = conn.CloseNow()
		if answer.State != nil {
			found++
		}
	}
	return found
}

var invitation = &protocol.Setup{Rules: "standard", Side: "light"}

// restored counts the rooms of a server that is given nothing but one file.
func restored(t *testing.T, file string, rooms int) int {
	data, err := os.ReadFile(file)
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "server.db"), data, 0o600))
	return serve(t, dir, "").count(t, rooms, nil)
}

func TestHoweverTheServerStopsItsDatabaseAloneHoldsTheGames(t *testing.T) {
	for _, stop := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(stop.String(), func(t *testing.T) {
			if signal.Ignored(stop) && stop == syscall.SIGHUP {
				t.Skip("the tests run under nohup")
			}
			t.Parallel()
			dir := t.TempDir()
			file, server := filepath.Join(dir, "server.db"), serve(t, dir, "")
			server.count(t, 5, invitation)
			for tries := 0; stop == syscall.SIGKILL && tries < 600; tries++ { // until it has been idle for a moment
				if log, err := os.Stat(file + "-wal"); err != nil || log.Size() == 0 {
					break
				}
				time.Sleep(100 * time.Millisecond)
			}
			must(t, server.Process.Signal(stop))
			if err := server.Wait(); (err != nil) != (stop == syscall.SIGKILL) {
				t.Errorf("it ended with %v", err)
			}
			if got := restored(t, file, 5); got != 5 {
				t.Errorf("it holds %d of 5 games", got)
			}
		})
	}
}

func TestUnderNohupTheServerOutlivesItsTerminal(t *testing.T) {
	server := serve(t, t.TempDir(), "trap '' HUP; ")
	must(t, server.Process.Signal(syscall.SIGHUP))
	if got := server.count(t, 5, invitation); got != 5 {
		t.Errorf("it took %d of 5 games", got)
	}
}

func TestTheLogDoesNotFillASmallDisk(t *testing.T) {
	server := serve(t, t.TempDir(), "ulimit -f 256; ") // in blocks of 512 bytes
	if got := server.count(t, 60, invitation); got != 60 {
		t.Errorf("it took %d of 60 games", got)
	}
}

func TestABackupOfARunningServerCanBeRestored(t *testing.T) {
	dir, shelf := t.TempDir(), t.TempDir()
	file := filepath.Join(shelf, "monday.db")
	serve(t, dir, "").count(t, 5, invitation)
	if r := run("", "--data", dir, "backup", file); r.status != 0 || !strings.Contains(r.out, "rooms: 5") {
		t.Fatalf("got %+v", r)
	}
	damaged := t.TempDir()
	must(t, os.WriteFile(filepath.Join(damaged, "server.db"), []byte(strings.Repeat("not SQLite ", 500)), 0o600))
	for want, args := range map[string][2]string{
		"exists already":  {dir, file},
		"cannot write in": {dir, filepath.Join(shelf, "missing", "tuesday.db")},
		"there is no":     {shelf, filepath.Join(shelf, "tuesday.db")},
		"not a database":  {damaged, filepath.Join(shelf, "tuesday.db")},
	} {
		if r := run("", "--data", args[0], "backup", args[1]); r.status != 1 || !strings.Contains(r.err, want) {
			t.Errorf("%q: got %+v", args, r)
		}
	}
	if left, _ := os.ReadDir(shelf); len(left) != 1 {
		t.Errorf("the failures have left %v", left)
	}
	if got := restored(t, file, 5); got != 5 {
		t.Errorf("it holds %d of 5 games", got)
	}
}
