package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// nfpm is run as a program, so that its many dependencies stay out of the game's go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

func (s source) packLinux(processor string) (tree, error) {
	t := target("linux/" + processor)
	name := s.name("linux-" + processor)
	binary, err := s.program(t)
	if err != nil {
		return nil, err
	}
	documents, err := s.documents(t)
	if err != nil {
		return nil, err
	}
	manual, err := gzipped(s.fill("linux/merels.6"))
	if err != nil {
		return nil, err
	}
	share := tree{"applications/merels.desktop": plain(s.fill("linux/merels.desktop")), "man/man6/merels.6.gz": plain(manual)}
	for _, size := range []int{16, 32, 48, 64, 128, 256, 512} {
		share[fmt.Sprintf("icons/hicolor/%[1]dx%[1]d/apps/merels.png", size)] = plain(iconPNG(size, tile))
	}
	unit := plain(s.fill("linux/merels.service"))
	archive, err := tree{}.with(name, tree{"merels": program(binary), "merels.service": unit}.with("", documents).with("share", share)).tarGz(s.date)
	if err != nil {
		return nil, err
	}
	share = share.with("doc/merels", documents).with("doc/merels", tree{"copyright": documents[licencesName]})
	deb, err := s.debian(processor, tree{"usr/bin/merels": program(binary), "usr/lib/systemd/system/merels.service": unit}.with("usr/share", share))
	return tree{name + ".tar.gz": plain(archive), name + ".deb": plain(deb)}, err
}

func (s source) debian(processor string, contents tree) ([]byte, error) {
	dir, err := os.MkdirTemp("", "merels-deb")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	// In a Debian version, ~ makes a release candidate sort before its release.
	config := fmt.Appendf(s.fill("linux/nfpm.yaml"), "arch: %s\nversion: %q\ncontents:\n", processor, strings.ReplaceAll(s.version, "-", "~"))
	for _, name := range contents.names() {
		config = fmt.Appendf(config, "  - {src: %q, dst: %q, file_info: {mode: %#o}}\n", name, "/"+name, uint32(contents[name].mode))
	}
	if err := contents.with("", tree{"nfpm.yaml": plain(config)}).write(dir); err != nil {
		return nil, err
	}
	env := []string{fmt.Sprint("SOURCE_DATE_EPOCH=", s.date.Unix()), "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	if _, err := output(dir, env, "go", "run", nfpm, "package", "--packager", "deb", "--target", "merels.deb"); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, "merels.deb"))
}
