//go:build !js

package server

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"merels/game/internal/online/protocol"
)

// Limits bound what a server holds.
type Limits struct {
	Games       int // that have not ended, and have changed in the last minutes
	Connections int
	// PerAddress is the most of each for one address. The rates at which it may connect and send follow from it.
	PerAddress int
}

// DefaultLimits let a school class share one address.
var DefaultLimits = Limits{Games: 10_000, Connections: 20_000, PerAddress: 100}

// gate knows who is who, and counts what each address is using.
type gate struct {
	config Config

	mu       sync.Mutex
	visitors map[netip.Addr]*visitor
	total    usage
}

// usage counts the connections of any kind, and those that are WebSockets.
type usage struct{ connections, sockets int }

type visitor struct {
	usage
	address  netip.Addr
	arrivals *rate.Limiter
	messages *rate.Limiter
	thinking *rate.Limiter // milliseconds of the engine
}

const (
	// guessCost is how many arrivals a wrong code counts as.
	guessCost = 4
	// Plain connections have room for every socket, for the web app's files, and for telling a socket why it is refused.
	connectionsPerSocket = 3
)

func newGate(config Config) *gate { return &gate{config: config, visitors: map[netip.Addr]*visitor{}} }

// visitor needs the lock. One household has a whole /64 of IPv6.
func (g *gate) visitor(address netip.Addr) *visitor {
	if address.Is6() {
		network, _ := address.Prefix(64) // it has so many bits
		address = network.Addr()
	}
	if g.visitors[address] == nil {
		most := g.config.Limits.PerAddress
		g.visitors[address] = &visitor{
			address:  address,
			arrivals: rate.NewLimiter(rate.Limit(most)/20, 3*most),
			messages: rate.NewLimiter(rate.Limit(2*most), 20*most),
			thinking: rate.NewLimiter(500, 60_000),
		}
	}
	return g.visitors[address]
}

// forget drops the addresses of which there is nothing to remember.
func (g *gate) forget(now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for address, v := range g.visitors {
		used := func(l *rate.Limiter) bool { return l.TokensAt(now) < float64(l.Burst()) }
		if v.usage == (usage{}) && !slices.ContainsFunc([]*rate.Limiter{v.arrivals, v.messages, v.thinking}, used) {
			delete(g.visitors, address)
		}
	}
}

func (g *gate) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(g.config.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func hostOf(hostAndPort string) netip.Addr {
	both, _ := netip.ParseAddrPort(hostAndPort) // all that are not TCP count as one
	return both.Addr().Unmap().WithZone("")
}

// client returns a request's address. Each proxy adds whom it heard from, so all before a stranger is hearsay.
func (g *gate) client(r *http.Request) netip.Addr {
	address := hostOf(r.RemoteAddr)
	for _, entry := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, err := netip.ParseAddr(strings.TrimSpace(entry))
		if err != nil || !g.isProxy(address) {
			break
		}
		address = forwarded.Unmap().WithZone("")
	}
	return address
}

// admit counts a socket until release is called, or says why there is no room for it.
func (g *gate) admit(r *http.Request) (v *visitor, release func(), refusal protocol.Refusal) {
	g.mu.Lock()
	defer g.mu.Unlock()
	v = g.visitor(g.client(r))
	switch {
	case g.total.sockets >= g.config.Limits.Connections || v.sockets >= g.config.Limits.PerAddress:
		return v, func() {}, protocol.Busy
	case !v.arrivals.Allow():
		return v, func() {}, protocol.TooFast
	}
	return v, g.count(&g.total.sockets, &v.sockets), ""
}

// count needs the lock, and release must not have it.
func (g *gate) count(total, own *int) (release func()) {
	*total++
	*own++
	return sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		*total--
		*own--
	})
}

// connect is [gate.admit] for any connection. It returns the status with which to refuse it, or "".
func (g *gate) connect(address netip.Addr) (release func(), status string) {
	if g.config.PrivateOnly && !address.IsPrivate() && !address.IsLoopback() && !address.IsLinkLocalUnicast() {
		return nil, "403 Only for the home network"
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	v, limits := g.visitor(address), g.config.Limits
	if g.total.connections >= limits.Connections+connectionsPerSocket*limits.PerAddress ||
		v.connections >= connectionsPerSocket*limits.PerAddress && !g.isProxy(address) {
		return nil, "503 Too many connections"
	}
	return g.count(&g.total.connections, &v.connections), ""
}

func (g *gate) listen(l net.Listener) net.Listener { return gatedListener{l, g} }

type gatedListener struct {
	net.Listener
	gate *gate
}

func (l gatedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		release, status := l.gate.connect(hostOf(conn.RemoteAddr().String()))
		if status == "" {
			return countedConn{conn, release}, nil
		}
		// A new connection has room for so little, so this does not wait. If it fails, the answer is the same.
		_, _ = io.WriteString(conn, "HTTP/1.1 "+status+"\r\nConnection: close\r\n\r\n"+status+"\n")
		_ = conn.Close()
	}
}

type countedConn struct {
	net.Conn
	release func()
}

func (c countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
