//go:build !js

package server

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// Adapter is a network interface with its addresses.
type Adapter struct {
	net.Interface
	Addresses []netip.Addr
}

// Adapters lists this machine's network interfaces. It leaves out whatever the system will not tell.
func Adapters() (all []Adapter) {
	interfaces, _ := net.Interfaces()
	for _, one := range interfaces {
		adapter := Adapter{Interface: one}
		addresses, _ := one.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapter.Addresses = append(adapter.Addresses, prefix.Addr())
			}
		}
		all = append(all, adapter)
	}
	return all
}

var (
	virtualName = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|lx[cd]br|incusbr|podman|cni|vboxnet|vnic|bridge1\d\d|u?tun|tap|wg|zt|feth)|` +
		`vmnet|vmware|virtualbox|vpn|wireguard|tailscale|zerotier|hamachi`)
	// Windows may call any adapter "Ethernet 2", so names are not enough. These hardware addresses belong to the host
	// adapters of VirtualBox, VMware, Hyper-V and Docker, and to a TAP driver.
	virtualHardware = regexp.MustCompile(`^(0a:00:27|00:50:56:c0|00:15:5d|02:42|00:ff):`)
)

// virtual reports whether an adapter leads to containers, virtual machines or a VPN. A friend's phone is on none of those.
func (a Adapter) virtual() bool {
	return a.Flags&net.FlagPointToPoint != 0 || len(a.HardwareAddr) == 0 ||
		virtualName.MatchString(a.Name) || virtualHardware.MatchString(a.HardwareAddr.String())
}

// homeAddresses returns the addresses at which a home network may reach the adapters, the likeliest first.
func homeAddresses(adapters []Adapter) []netip.Addr {
	var physical, virtual []netip.Addr
	for _, adapter := range adapters {
		for _, address := range adapter.Addresses {
			switch {
			case adapter.Flags&net.FlagRunning == 0 || !address.Is4() || !address.IsPrivate():
			case adapter.virtual():
				virtual = append(virtual, address)
			default:
				physical = append(physical, address)
			}
		}
	}
	// Home routers hand out 192.168 addresses. A 10 address more often belongs to a VPN, and a 172 address to a container.
	rank := func(a netip.Addr) int { return slices.Index([]byte{192, 10, 172}, a.As4()[0]) }
	for _, addresses := range [][]netip.Addr{physical, virtual} {
		slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	}
	return append(physical, virtual...)
}
