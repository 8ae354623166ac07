package main

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"merels/assets"
)

//go:embed web
var page embed.FS

// buildWeb writes a page that works from any folder of any host.
func buildWeb(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, pkg := range map[string]string{"merels.wasm": "merels", "engine.wasm": "merels/ai/worker"} {
		compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, name), pkg)
		compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
		if err := compile.Run(); err != nil {
			return fmt.Errorf("compiling %s: %w", name, err)
		}
	}
	game, err := os.Stat(filepath.Join(dir, "merels.wasm"))
	if err != nil {
		return err
	}
	goRoot, err := goSays("env", "GOROOT")
	if err != nil {
		return err
	}
	for _, source := range []struct {
		files   fs.FS
		pattern string
	}{
		{page, "web/*"}, {assets.Files(), "icon.png"}, {assets.Files(), "fonts/*-LICENSE.txt"}, {os.DirFS(goRoot), "lib/wasm/wasm_exec.js"},
	} {
		names, _ := fs.Glob(source.files, source.pattern) // it fails only for a malformed pattern
		if len(names) == 0 {
			return fmt.Errorf("found no %s", source.pattern)
		}
		for _, name := range names {
			data, err := fs.ReadFile(source.files, name)
			if err == nil {
				data = bytes.ReplaceAll(data, []byte("GAME_BYTES"), strconv.AppendInt(nil, game.Size(), 10))
				err = os.WriteFile(filepath.Join(dir, filepath.Base(name)), data, 0o644)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func goSays(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
