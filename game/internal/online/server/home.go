//go:build !js

package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// HomePort is where a desktop hosts for its home network.
const HomePort = 8464

// Home is a server inside a desktop's window. It is not safe for concurrent use.
type Home struct {
	Config Config
	Listen string
	// Addresses lists this machine's, as [net.InterfaceAddrs] does.
	Addresses func() ([]net.Addr, error)

	port    uint16
	hasApp  bool
	stop    context.CancelFunc
	stopped chan struct{}
}

// Start does nothing if it is running.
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

// Stop returns when the games are stored.
func (h *Home) Stop() {
	if h.Running() {
		h.stop()
		<-h.stopped
		h.stop = nil
	}
}

// Running reports whether it has been started.
func (h *Home) Running() bool { return h.stop != nil }

// HasWebApp reports whether a phone can play here.
func (h *Home) HasWebApp() bool { return h.hasApp }

// Own returns the address by which this machine reaches it, whatever network it is on.
func (h *Home) Own() string { return fmt.Sprintf("http://127.0.0.1:%d/", h.port) }

// Shared returns those by which the home network may, the likeliest first.
func (h *Home) Shared() (all []string) {
	var own []netip.Addr
	addresses, _ := h.Addresses() // with none, the player is told that there is no network
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
			own = append(own, prefix.Addr())
		}
	}
	// Routers hand out 192.168, where 10 is more often a VPN's, and 172 a container's.
	rank := func(a netip.Addr) int { return slices.Index([]byte{192, 10, 172}, a.As4()[0]) }
	slices.SortStableFunc(own, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	for _, address := range own {
		all = append(all, fmt.Sprintf("http://%s:%d/", address, h.port))
	}
	return all
}
