//go:build !js

package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"testing"
)

func adapter(name, hardware, address string, flags net.Flags) Adapter {
	mac, _ := net.ParseMAC(hardware) // a tunnel has none
	return Adapter{net.Interface{Name: name, HardwareAddr: mac, Flags: flags}, []netip.Addr{netip.MustParseAddr(address)}}
}

func TestAHomeServerNamesARealAdapterFirst(t *testing.T) {
	const mac, running = "3c:22:fb:01:02:03", net.FlagUp | net.FlagRunning
	var other Adapter
	h := &Home{Config: configIn(t.TempDir()), Listen: "127.0.0.1:0", Adapters: func() []Adapter {
		return []Adapter{
			other, adapter("lo", "", "127.0.0.1", running), adapter("eth1", mac, "203.0.113.5", running), adapter("eth2", mac, "fd00::1", running),
			adapter("unplugged", mac, "192.168.0.2", net.FlagUp), adapter("Wi-Fi", mac, "172.20.10.2", running), adapter("br0", mac, "10.0.0.7", running),
		}
	}}
	must(t, h.Start())
	defer h.Stop()
	for name, hardware := range map[string]string{
		"docker0": mac, "br-5f2a": mac, "veth12": mac, "virbr0": mac, "vboxnet0": mac, "vmnet8": mac, "bridge100": mac, "tun0": mac, "utun3": mac,
		"vEthernet (WSL)": mac, "VMware Network Adapter VMnet1": mac, "Ethernet 2": "0a:00:27:00:00:0b", "office": "",
	} {
		other = adapter(name, hardware, "192.168.56.1", running)
		if got := fmt.Sprint(h.Shared()); got != fmt.Sprintf("[http://10.0.0.7:%d/ http://172.20.10.2:%[1]d/ http://192.168.56.1:%[1]d/]", h.port) {
			t.Errorf("with %s: %s", name, got)
		}
	}
}

func TestAHomeServerAnswersOnlyUnderItsOwnNames(t *testing.T) {
	h := &Home{Config: configIn(t.TempDir()), Listen: "127.0.0.1:0"}
	must(t, h.Start())
	defer h.Stop()
	play(t, sit(t, h.Own(), 1, ""), "d6")
	name, err := os.Hostname()
	must(t, err)
	short, _, _ := strings.Cut(name, ".")
	for host, own := range map[string]bool{
		"127.0.0.1": true, "localhost": true, strings.ToUpper(name): true, short + ".local.": true,
		"elsewhere.example": false, short + ".elsewhere.example": false, "192.0.2.1": false,
	} {
		for _, path := range []string{"healthz", "live/" + codeOf(1)} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, h.Own()+path, nil)
			must(t, err)
			request.Host = fmt.Sprint(host, ":", h.port)
			response, err := http.DefaultClient.Do(request)
			must(t, err)
			must(t, response.Body.Close())
			if (response.StatusCode != http.StatusMisdirectedRequest) != own {
				t.Errorf("%s/%s gets %s", host, path, response.Status)
			}
		}
	}
}
