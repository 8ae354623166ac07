//go:build !js

package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// HomePort is where a desktop hosts for its home network.
const HomePort = 8464

// Home is a server inside a desktop's window. It is not safe for concurrent use.
type Home struct {
	Config Config
	Listen string
	// Adapters lists this machine's network interfaces, as [Adapters] does.
	Adapters func() []Adapter

	port    uint16
	hasApp  bool
	stop    context.CancelFunc
	stopped chan struct{}
}

// Start starts the server, unless it is already running.
func (h *Home) Start() error {
	if h.Running() {
		return nil
	}
	listener, err := net.Listen("tcp4", h.Listen)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	h.Config.PrivateOnly = true
	s, err := Open(ctx, h.Config)
	if err != nil {
		stop()
		return errors.Join(err, listener.Close())
	}
	stopped := make(chan struct{})
	h.port, h.hasApp, h.stop, h.stopped = netip.MustParseAddrPort(listener.Addr().String()).Port(), s.HasWebApp(), stop, stopped
	go func() {
		defer close(stopped)
		if err := s.Run(ctx, listener); err != nil {
			s.config.Log.Error("hosting has failed", "cause", err)
		}
	}()
	return nil
}

// Stop stops the server, and returns when its games are stored.
func (h *Home) Stop() {
	if h.Running() {
		h.stop()
		<-h.stopped
		h.stop = nil
	}
}

// Running reports whether the server has been started and not stopped.
func (h *Home) Running() bool { return h.stop != nil }

// HasWebApp reports whether a phone can play here.
func (h *Home) HasWebApp() bool { return h.hasApp }

// Own returns the address at which this machine reaches the server, whatever network it is on.
func (h *Home) Own() string { return fmt.Sprintf("http://127.0.0.1:%d/", h.port) }

// Shared returns the addresses at which the home network may reach the server, the likeliest first.
func (h *Home) Shared() (all []string) {
	for _, address := range homeAddresses(h.Adapters()) {
		all = append(all, fmt.Sprintf("http://%s:%d/", address, h.port))
	}
	return all
}

// onlyOwnNames refuses a request for any host but this machine. Otherwise a page on the internet could point its own
// name at this machine (DNS rebinding), and so pass both the test of its address and the test of its origin.
func onlyOwnNames(next http.Handler) http.Handler {
	names := []string{"localhost"}
	if name, err := os.Hostname(); err == nil {
		name = strings.ToLower(name)
		short, _, _ := strings.Cut(name, ".")
		names = append(names, name, short, short+".local")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
		reached := hostOf(r.Context().Value(http.LocalAddrContextKey).(net.Addr).String())
		if host != reached.String() && !slices.Contains(names, host) {
			http.Error(w, "This computer hosts Merels only under its own address or name.", http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}
