//go:build !js

package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

// The check shares no code with the library that signs. It follows the structures in XNU's cs_blobs.h.
func TestTheSignatureCoversTheWholeBundle(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles programs for macOS")
	}
	s, err := findSource()
	if err != nil {
		t.Fatal(err)
	}
	var programs [][]byte
	for _, system := range []target{"darwin/amd64", "darwin/arm64"} {
		compiled, err := s.compile(system, "./build/testdata/empty")
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, compiled)
	}
	contents := tree{infoPath: plain(s.fill("macos/Info.plist")), "Resources/icon": plain([]byte("a picture"))}
	bundle, err := signedBundle(contents, programs...)
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := signedBundle(contents, programs...); !reflect.DeepEqual(bundle, again) {
		t.Error("two signings differ")
	}
	listed := `<key>Resources/icon</key>\s*<dict>\s*<key>hash2</key>\s*<data>\s*` +
		regexp.QuoteMeta(base64.StdEncoding.EncodeToString(hash([]byte("a picture"))))
	if !regexp.MustCompile(listed).Match(bundle[sealPath].data) {
		t.Errorf("the seal lacks the icon:\n%s", bundle[sealPath].data)
	}
	fat, err := macho.NewFatFile(bytes.NewReader(bundle[programPath].data))
	if err != nil || len(fat.Arches) != 2 {
		t.Fatalf("got %v and %v", fat, err)
	}
	for i, arch := range fat.Arches {
		checkSignature(t, bundle, arch.File, bundle[programPath].data[arch.Offset:][:arch.Size])
		before, _ := macho.NewFile(bytes.NewReader(programs[i]))
		for j, section := range before.Sections {
			was, _ := section.Data()
			if is, _ := arch.Sections[j].Data(); section.Offset != 0 && !bytes.Equal(is, was) {
				t.Errorf("%s: signing changed %s", arch.Cpu, section.Name)
			}
		}
	}
}

func hash(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

func checkSignature(t *testing.T, bundle tree, file *macho.File, program []byte) {
	t.Helper()
	const loadSignature, adHoc, sha256Type = 0x1d, 2, 2
	at := slices.IndexFunc(file.Loads, func(l macho.Load) bool { return file.ByteOrder.Uint32(l.Raw()) == loadSignature })
	if at < 0 {
		t.Fatalf("%s has no signature", file.Cpu)
	}
	start, size := int(file.ByteOrder.Uint32(file.Loads[at].Raw()[8:])), int(file.ByteOrder.Uint32(file.Loads[at].Raw()[12:]))
	if last := file.Segment("__LINKEDIT"); start%16 != 0 || start+size != len(program) || int(last.Offset+last.Filesz) != len(program) {
		t.Fatalf("%s: the signature is not the end of the file and of its last segment", file.Cpu)
	}
	word := func(data []byte, offset int) int { return int(binary.BigEndian.Uint32(data[offset:])) }
	signature, blobs := program[start:], map[int][]byte{}
	for i := range word(signature, 8) {
		blob := signature[word(signature, 16+8*i):]
		blobs[word(signature, 12+8*i)] = blob[:word(blob, 4)]
	}
	directory := blobs[0]
	flags, hashes, name, special, pages, limit := word(directory, 12), word(directory, 16), word(directory, 20), word(directory, 24), word(directory, 28), word(directory, 32)
	if flags != adHoc || directory[37] != sha256Type || special != 3 || limit != start || !bytes.HasPrefix(directory[name:], []byte("games.merels.Merels\x00")) {
		t.Fatalf("%s: the code directory starts %q", file.Cpu, directory[:hashes])
	}
	covered := slices.AppendSeq([][]byte{bundle[sealPath].data, blobs[2], bundle[infoPath].data}, slices.Chunk(program[:limit], 1<<directory[39]))
	if len(covered) != special+pages {
		t.Fatalf("%s: it has hashes of %d pages", file.Cpu, pages)
	}
	for i, data := range covered {
		if slot := i - special; !bytes.HasPrefix(directory[hashes+sha256.Size*slot:], hash(data)) {
			t.Errorf("%s: slot %d has the wrong hash", file.Cpu, slot)
		}
	}
}
