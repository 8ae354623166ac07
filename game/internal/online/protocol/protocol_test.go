package protocol

import (
	"errors"
	"reflect"
	"strings"
	"testing"
)

func TestALinkIsFoundAsPeopleSendIt(t *testing.T) {
	const club = "https://club.example/mill/#live=4KTM9XQ2"
	for text, want := range map[string]string{
		club:                           club,
		"Join me: <" + club + ">. Ann": club,
		"Link:" + club + ".\r\n":       club,
		"[play](" + club + ")":         club,
		"HTTPS://Club.Example:443/mill/index.html?from=chat#live=4ktm-9xq2": club,
		"club.example/mill#live=4KTM9XQ2":                                   club,
		"192.168.1.20:8464/#live=OIL23456":                                  "http://192.168.1.20:8464/#live=01123456",
		"http://[::1]:8080/#live=4KTM9XQ2":                                  "http://[::1]:8080/#live=4KTM9XQ2",
		strings.TrimSuffix(club, "2"):                                       "",
		club + "2":                                                          "",
		"#live=4KTM9XQ2":                                                    "",
		"https://a/#live=4KTU9XQ2":                                          "",
		"file:///etc/#live=4KTM9XQ2":                                        "",
		"https://club.example@evil.example/#live=4KTM9XQ2":                  "",
	} {
		if link, ok := ParseLink(text); ok != (want != "") || ok && link.String() != want || !HasLink(text) {
			t.Errorf("%q gives %q, %v", text, link, ok)
		}
	}
	if HasLink(`[Online "` + club + `"] d6`) {
		t.Error("a kept game is taken for a link")
	}
}

func TestAServerIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]string{
		" merels.example.org ": "wss://merels.example.org/oracle", "localhost:8080": "ws://localhost:8080/oracle", "attic.local": "ws://attic.local/oracle",
		"http://merels.example.org//": "ws://merels.example.org/oracle", "merels.example.org:443": "wss://merels.example.org/oracle",
		"": "", "two words": "", "ftp://example.org": "",
	} {
		if server, ok := ParseServer(text); ok != (want != "") || ok && SocketAt(server, "oracle") != want {
			t.Errorf("%q gives %q, %v", text, server, ok)
		}
	}
}

func TestNewCodesAndSecretsAreValidAndDiffer(t *testing.T) {
	seen := map[string]bool{}
	for range 200 {
		code, secret := NewCode(), NewSecret()
		if read, ok := ParseCode(strings.ToLower(Link{Code: code}.Spoken())); !ok || read != code || !IsSecret(secret) || seen[code] || seen[secret] {
			t.Fatalf("got %q and %q", code, secret)
		}
		seen[code], seen[secret] = true, true
	}
}

func TestANameStaysOneShortLine(t *testing.T) {
	for name, want := range map[string]string{
		"\tZoë 👩‍🌾\n": "Zoë 👩‍🌾", "a\nb\x1b[2J\u202ec": "ab[2Jc", `<b>"x"</b>`: `<b>"x"</b>`, strings.Repeat("é", 500): strings.Repeat("é", 60),
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q gives %q", name, got)
		}
	}
}

func FuzzReadRequest(f *testing.F) {
	for _, seed := range []string{
		`{"type":"hello","version":1,"create":{"rules":"six","clock":"60+1","side":"dark"}}`, `{"type":"move","id":1,"turn":1,"move":"d6","think":-1}`,
		`{"type":"move"}`, `{"type":"resign","id":1e99}`, `null`, `[]`, "\xff", `{"type":"pong","later":[1]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := ReadRequest(data)
		if err != nil {
			if !errors.Is(err, Malformed) {
				t.Fatal(err)
			}
			return
		}
		written := request.Encode()
		if again, err := ReadRequest(written); len(written) <= MaxRequestBytes && (err != nil || !reflect.DeepEqual(again, request)) {
			t.Fatalf("%q is read as %+v, and then as %+v, %v", data, request, again, err)
		}
	})
}
