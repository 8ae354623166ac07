package main

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
)

type allCommand struct {
	Out string `help:"The folder to write, in place of dist." placeholder:"DIR"`
}

func (c allCommand) Run() error {
	s, err := findSource()
	if err != nil {
		return err
	}
	dir := cmp.Or(c.Out, filepath.Join(s.root, "dist"))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, pack := range []func() (tree, error){
		func() (tree, error) { return s.packLinux("amd64") }, func() (tree, error) { return s.packLinux("arm64") },
		s.packMac, s.packWeb, s.packWindows,
	} {
		packages, err := pack()
		if err == nil {
			err = packages.write(dir)
		}
		if err != nil {
			return err
		}
		for _, name := range packages.names() {
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packages[name].data), name)
			fmt.Println("wrote", filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

// name returns the name of a package, which is also the name of the one folder in it.
func (s source) name(system string) string { return "merels-" + s.version + "-" + system }

func (s source) zipped(system string, contents tree) (tree, error) {
	archive, err := tree{}.with(s.name(system), contents).zip(s.date)
	return tree{s.name(system) + ".zip": plain(archive)}, err
}
