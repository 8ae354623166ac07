//go:build linux

package server

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"merels/game/internal/online/protocol"
)

// startNginx runs the lines of the manual in front of a server, and returns the proxy's address.
func startNginx(t *testing.T, server string) string {
	program, err := exec.LookPath("nginx")
	if err != nil {
		t.Skip("nginx is not installed")
	}
	manual, err := os.ReadFile("../../../../docs/hosting.md")
	must(t, err)
	lines := string(regexp.MustCompile("(?s)```nginx\n(.*?)```").FindSubmatch(manual)[1])
	lines = strings.Replace(lines, "http://127.0.0.1:8080", strings.TrimSuffix(server, "/"), 1)
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, spare.Close())
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, `daemon off; master_process off; pid pid; events {}
		http { access_log off; client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
		server { listen %s; %s } }`, spare.Addr(), lines), 0o600))
	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	must(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() }) // the context has killed nginx
	eventually(t, "nginx", func() bool {
		conn, err := net.Dial("tcp", spare.Addr().String())
		return err == nil && conn.Close() == nil
	})
	return fmt.Sprintf("http://%s/", spare.Addr())
}

func TestBehindNginxClientsCountSeparatelyAndCannotClaimAnAddress(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs nginx")
	}
	config := configIn(t.TempDir())
	config.Limits.PerAddress, config.Proxies = 1, []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	server, _ := start(t, config)
	proxy := startNginx(t, server)
	for number, c := range []struct {
		from, claims string
		want         error
	}{
		{"127.0.0.2", "", nil}, {"127.0.0.3", "", nil}, {"127.0.0.2", "", protocol.Busy},
		{"127.0.0.2", "192.0.2.1", protocol.Busy}, {"127.0.0.4", "127.0.0.2", nil},
	} {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(c.from)}}
		conn, _, err := websocket.Dial(t.Context(), protocol.SocketAt(proxy, "live/"+codeOf(number)), &websocket.DialOptions{ //nolint:bodyclose // the library does that
			HTTPClient: &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}},
			HTTPHeader: http.Header{"Origin": {strings.TrimSuffix(proxy, "/")}, "X-Forwarded-For": {c.claims}},
		})
		must(t, err)
		defer func() { _ = conn.CloseNow() }()
		client := &caller{Conn: conn}
		_ = client.send(hello(number, 0, "")) // a refusal may have come first
		if err := client.until(func(protocol.State) bool { return true }); !errors.Is(err, c.want) {
			t.Errorf("%s claiming %q: got %v, want %v", c.from, c.claims, err, c.want)
		}
	}
	for path, want := range map[string]int{"healthz": 200, "metrics": 404} {
		if status, _ := get(t, proxy+path); status != want {
			t.Errorf("%s gives %d", path, status)
		}
	}
}
