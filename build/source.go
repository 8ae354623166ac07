package main

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

//go:embed web linux macos
var templates embed.FS

// source is the checkout that is being built.
type source struct {
	root    string
	version string
	date    time.Time            // the time of the last commit
	page    func() (tree, error) // the web app, made once
}

func repository() (string, error) { return output("", nil, "go", "list", "-m", "-f", "{{.Dir}}") }

// findSource finds the checkout, and asks git for its version. Without git the version is 0.0.0, which is fine except for a release.
func findSource() (s source, err error) {
	s.root, err = repository()
	if err != nil {
		return s, err
	}
	git := func(args ...string) string {
		out, _ := output(s.root, nil, "git", args...)
		return out
	}
	seconds, _ := strconv.ParseInt(git("log", "-1", "--format=%ct"), 10, 64)
	s.date = time.Unix(seconds, 0).UTC()
	s.version = versionOf(git("describe", "--tags", "--match=v[0-9]*", "--long", "--always", "--abbrev=7", "--dirty"), git("rev-list", "--count", "HEAD"))
	s.page = sync.OnceValues(s.web)
	return s, nil
}

var describedPattern = regexp.MustCompile(`^(?:v(.+)-(\d+)-g)?([0-9a-f]+)(-dirty)?$`)

// versionOf gives "1.2.0" at the tag v1.2.0, and "1.2.0+3.g1a2b3c4" three commits later.
func versionOf(described, commits string) string {
	parts := describedPattern.FindStringSubmatch(described)
	if parts == nil {
		return "0.0.0"
	}
	tag, since, hash, dirty := parts[1], parts[2], parts[3], strings.ReplaceAll(parts[4], "-", ".")
	if tag == "" {
		tag, since = "0.0.0", commits
	}
	if since == "0" && dirty == "" {
		return tag
	}
	return tag + "+" + since + ".g" + hash + dirty
}

// numbers returns the start of the version, for systems that allow only digits and dots.
func (s source) numbers() string { return regexp.MustCompile(`^[\d.]+`).FindString(s.version) }

// fill returns a built-in file with the version and the date written in.
func (s source) fill(name string) []byte {
	data, err := templates.ReadFile(name)
	if err != nil {
		panic(err) // every name is a constant of this package
	}
	return []byte(strings.NewReplacer("@VERSION@", s.version, "@NUMBERS@", s.numbers(), "@DATE@", s.date.Format(time.DateOnly)).Replace(string(data)))
}

func output(dir string, env []string, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command(name, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), env...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// target is a system and a processor, as in "linux/amd64".
type target string

// env returns the environment that builds for a target. It overrides any of the user's settings that would change the program.
func (t target) env() []string {
	system, processor, _ := strings.Cut(string(t), "/")
	return []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly"}
}

// program compiles the desktop program. An overlay replaces the checkout's empty app.zip with the web app.
func (s source) program(t target) ([]byte, error) {
	app, err := s.app()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "merels-overlay")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {filepath.Join(s.root, "game", "internal", "online", "server", "webapp", "app.zip"): filepath.Join(dir, "app.zip")},
	})
	if err == nil {
		err = tree{"app.zip": plain(app), "overlay.json": plain(overlay)}.write(dir)
	}
	if err != nil {
		return nil, err
	}
	return s.compile(t, "merels", "-overlay="+filepath.Join(dir, "overlay.json"))
}

func (s source) compile(t target, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "merels-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "out")
	flags = append(flags, "-trimpath", "-buildvcs=false", "-o", out, "-ldflags=-s -w -X merels/game/internal/platform/version.packaged="+s.version)
	if _, err := output(s.root, t.env(), "go", slices.Concat([]string{"build"}, flags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}
