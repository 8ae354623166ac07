package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"io/fs"
	"strings"

	"github.com/jackmordaunt/icns/v3"
)

func (s source) packMac() (tree, error) {
	var programs [][]byte
	for _, t := range []target{"darwin/amd64", "darwin/arm64"} {
		compiled, err := s.program(t)
		if err != nil {
			return nil, err
		}
		programs = append(programs, compiled)
	}
	var icon bytes.Buffer
	if err := icns.Encode(&icon, drawIcon(1024, macTile)); err != nil {
		return nil, err
	}
	documents, err := s.documents("darwin/arm64")
	if err != nil {
		return nil, err
	}
	contents, err := signedBundle(s.bundleTexts().with("Resources", tree{
		"merels.icns": plain(icon.Bytes()), licencesName: documents[licencesName],
	}), programs...)
	if err != nil {
		return nil, err
	}
	return s.zipped("macos", documents.with("Merels.app/Contents", contents))
}

// bundleTexts returns Info.plist, and the translations of the texts in it that macOS shows to the player.
func (s source) bundleTexts() tree {
	texts := tree{infoPath: plain(s.fill("macos/Info.plist"))}
	names, _ := fs.Glob(templates, "macos/*.lproj/*") // The pattern is valid.
	for _, name := range names {
		texts["Resources/"+strings.TrimPrefix(name, "macos/")] = plain(s.fill(name))
	}
	return texts
}

// universal joins programs for several processors into one file, each at a page boundary and otherwise untouched,
// so that its signature still holds.
func universal(programs ...[]byte) ([]byte, error) {
	const pageBits = 14
	header := []uint32{macho.MagicFat, uint32(len(programs))}
	file := make([]byte, 1<<pageBits)
	for _, p := range programs {
		thin, err := macho.NewFile(bytes.NewReader(p))
		if err != nil {
			return nil, err
		}
		file = append(file, make([]byte, -len(file)&(1<<pageBits-1))...)
		header = append(header, uint32(thin.Cpu), thin.SubCpu, uint32(len(file)), uint32(len(p)), pageBits)
		file = append(file, p...)
	}
	_, err := binary.Encode(file, binary.BigEndian, header)
	return file, err
}
