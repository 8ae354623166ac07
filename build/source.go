package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"merels/assets"
)

//go:embed web linux macos
var templates embed.FS

// source is the checkout that is being built.
type source struct {
	root    string
	version string
	date    time.Time // of its last commit
}

func repository() (string, error) { return output("", nil, "go", "list", "-m", "-f", "{{.Dir}}") }

// findSource asks git for the version. Without git it is 0.0.0, which will do for all but a release.
func findSource() (s source, err error) {
	if s.root, err = repository(); err != nil {
		return s, err
	}
	git := func(args ...string) string {
		says, _ := output(s.root, nil, "git", args...)
		return says
	}
	seconds, _ := strconv.ParseInt(git("log", "-1", "--format=%ct"), 10, 64)
	s.date = time.Unix(seconds, 0).UTC()
	s.version = versionOf(git("describe", "--tags", "--match=v[0-9]*", "--long", "--always", "--abbrev=7", "--dirty"), git("rev-list", "--count", "HEAD"))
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

// numbers returns the version as systems want it that allow only digits and stops.
func (s source) numbers() string { return regexp.MustCompile(`^[\d.]+`).FindString(s.version) }

// fill returns a built-in file with the version and the date written in.
func (s source) fill(name string) []byte {
	data, err := templates.ReadFile(name)
	if err != nil {
		panic(err) // the names are all in this package
	}
	return []byte(strings.NewReplacer("@VERSION@", s.version, "@NUMBERS@", s.numbers(), "@DATE@", s.date.Format(time.DateOnly)).Replace(string(data)))
}

func output(dir string, env []string, name string, args ...string) (string, error) {
	var complaint bytes.Buffer
	command := exec.Command(name, args...)
	command.Dir, command.Env, command.Stderr = dir, append(os.Environ(), env...), &complaint
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &complaint)
	}
	return strings.TrimSpace(string(out)), nil
}

// target is a system and a processor, as in "linux/amd64".
type target string

// env also undoes any settings of the builder's own that would change the program.
func (t target) env() []string {
	system, processor, _ := strings.Cut(string(t), "/")
	return []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly"}
}

func (s source) compile(t target, pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "merels-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	out := filepath.Join(dir, "out")
	_, err = output(s.root, t.env(), "go", "build", "-trimpath", "-buildvcs=false", "-o", out,
		"-ldflags=-s -w -X merels/game/internal/version.packaged="+s.version, pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

const licencesName = "THIRD-PARTY-LICENSES.txt"

var licencePattern = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|unlicense)[^.]*(\.md|\.txt)?$`)

// licences gathers those of Go, of the fonts, and of every module that goes into some programs.
func (s source) licences(t target, pkgs ...string) ([]byte, error) {
	modules, err := output(s.root, t.env(), "go", slices.Concat(
		[]string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"}, pkgs)...)
	if err != nil {
		return nil, err
	}
	goRoot, err := output(s.root, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	text := []byte("Merels contains the work of others, under these licences.\n")
	add := func(title string, files fs.FS, name string) error {
		licence, err := fs.ReadFile(files, name)
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s\n", strings.Repeat("=", 78), title, bytes.TrimSpace(licence))
		return err
	}
	for _, font := range []string{"Inter", "Lora"} {
		if err := add("The font "+font, assets.Files(), "fonts/"+font+"-LICENSE.txt"); err != nil {
			return nil, err
		}
	}
	lines := strings.FieldsFunc("Go\t"+goRoot+"\n"+modules, func(r rune) bool { return r == '\n' })
	for _, line := range slices.Compact(slices.Sorted(slices.Values(lines))) {
		module, dir, _ := strings.Cut(line, "\t")
		entries, err := os.ReadDir(dir)
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() || !licencePattern.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, errors.Join(fmt.Errorf("found no licence for %s in %s", module, dir), err)
		}
		for _, entry := range entries {
			if err := add(module+", "+entry.Name(), os.DirFS(dir), entry.Name()); err != nil {
				return nil, err
			}
		}
	}
	return text, nil
}

// papers returns what goes beside a desktop's program: the manual and the licences.
func (s source) papers(t target) (tree, error) {
	licences, err := s.licences(t, "merels")
	papers := tree{licencesName: plain(licences)}
	names, _ := fs.Glob(os.DirFS(s.root), "docs/*") // it fails only for a malformed pattern
	for _, name := range append(names, "README.md") {
		if err == nil {
			var data []byte
			data, err = os.ReadFile(filepath.Join(s.root, name))
			papers[name] = plain(data)
		}
	}
	return papers, err
}
