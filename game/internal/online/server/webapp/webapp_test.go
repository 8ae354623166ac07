//go:build !js

package webapp

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestALargeFileIsServedAsTheBuildCompressedIt(t *testing.T) {
	dir, gzipped := t.TempDir(), string(pack([]byte("the game")).gzipped)
	for name, data := range map[string]string{"index.html": "", "service-worker.js": "", "merels.wasm.br": "in Brotli", "merels.wasm.gz": gzipped} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	app, err := Open(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	for accepted, want := range map[string][2]string{
		"gzip, deflate, br, zstd": {"br", "in Brotli"}, "gzip, deflate": {"gzip", gzipped}, "br;q=0, gzip;q=0.5": {"gzip", gzipped}, "": {"", "the game"},
	} {
		request, answer := httptest.NewRequest("GET", "/merels.wasm", nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		app.ServeHTTP(answer, request)
		if got := [2]string{answer.Header().Get("Content-Encoding"), answer.Body.String()}; got != want || answer.Header().Get("Content-Type") != "application/wasm" {
			t.Errorf("%q gets %q as %s", accepted, got, answer.Header().Get("Content-Type"))
		}
	}
}
