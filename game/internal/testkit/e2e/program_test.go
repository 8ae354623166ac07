//go:build !js

package e2e

import (
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const ebitengine = "github.com/hajimehoshi/ebiten/v2"

func TestOnlyTheWindowImportsEbitengine(t *testing.T) {
	allowed := []string{"merels", "merels/game", "merels/game/internal/platform", "merels/game/internal/ui/render"}
	for line := range strings.Lines(goTool(t, nil, "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "merels/...")) {
		if words := strings.Fields(line); slices.Contains(words, ebitengine) != slices.Contains(allowed, words[0]) {
			t.Errorf("%s: only %v import Ebitengine", words[0], allowed)
		}
	}
}

func TestNeitherWasmCarriesWhatItDoesNotUse(t *testing.T) {
	for program, unwanted := range map[string]string{"merels": "merels/ai/uci", "merels/ai/worker": ebitengine} {
		for pkg := range strings.FieldsSeq(goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", program)) {
			if pkg == unwanted || pkg == "net/http" || pkg == "merels/game/cli" {
				t.Errorf("%s imports %s", program, pkg)
			}
		}
	}
}

func TestWithNoDisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can lack a display")
	}
	program, data := buildProgram(t), t.TempDir()
	for _, c := range []struct{ display, args, want string }{
		{"", "perft --depth 2", "552"}, {"", "", "DISPLAY is not set"}, {"no-such-display", "", "needs a running X server"},
	} {
		command := exec.Command(program, strings.Fields(c.args)...)
		command.Env = append(os.Environ(), "DISPLAY="+c.display, "MERELS_DATA="+data)
		out, err := command.CombinedOutput()
		if (err == nil) != (c.args != "") || !strings.Contains(string(out), c.want) || strings.Count(string(out), "\n") != 1 {
			t.Errorf("%+v: got %q, %v", c, out, err)
		}
	}
}
