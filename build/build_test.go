//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"
	"time"

	"howett.net/plist"

	"merels/assets"
	"merels/game/cli"
)

func TestVersions(t *testing.T) {
	for described, want := range map[string]string{
		"v1.2.0-0-g1a2b3c4": "1.2.0", "v1.2.0-3-g1a2b3c4": "1.2.0+3.g1a2b3c4", "v2.0.0-rc1-0-g1a2b3c4": "2.0.0-rc1",
		"v1.2.0-0-g1a2b3c4-dirty": "1.2.0+0.g1a2b3c4.dirty", "1a2b3c4": "0.0.0+57.g1a2b3c4", "": "0.0.0",
	} {
		if got := versionOf(described, "57"); got != want {
			t.Errorf("%q gives %s, want %s", described, got, want)
		}
	}
}

func TestArchivesComeOutTheSameAndKeepModes(t *testing.T) {
	contents, date := tree{"a": plain(nil), "b": plain([]byte("b")), "c": plain(nil), "run": program([]byte("x"))}, time.Unix(1e9, 0).UTC()
	for _, pack := range []func(time.Time) ([]byte, error){contents.tarGz, contents.zip} {
		first, err := pack(date)
		for range 8 {
			if again, _ := pack(date); err != nil || !bytes.Equal(first, again) {
				t.Fatalf("two archives differ: %v", err)
			}
		}
	}
	data, _ := contents.zip(date)
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err != nil || archive.File[3].Mode() != 0o755 {
		t.Errorf("the program cannot be run: %v", err)
	}
}

func TestAUniversalProgramHoldsBoth(t *testing.T) {
	thin := func(cpu macho.Cpu) []byte {
		header, _ := binary.Append(nil, binary.LittleEndian, macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec})
		return append(header, make([]byte, 100)...)
	}
	both, err := universal(thin(macho.CpuAmd64), thin(macho.CpuArm64))
	if err != nil {
		t.Fatal(err)
	}
	fat, err := macho.NewFatFile(bytes.NewReader(both))
	if err != nil || len(fat.Arches) != 2 || fat.Arches[1].Cpu != macho.CpuArm64 || fat.Arches[1].Offset != 2<<14 {
		t.Errorf("got %+v and %v", fat, err)
	}
}

func TestTheMacBundleSaysWhyItUsesTheLocalNetwork(t *testing.T) {
	texts := source{}.bundleTexts()
	var info struct{ CFBundleLocalizations []string }
	if _, err := plist.Unmarshal(texts[infoPath].data, &info); err != nil || len(info.CFBundleLocalizations) < 2 {
		t.Fatalf("got %v and %v", info, err)
	}
	names := []string{infoPath}
	for _, language := range info.CFBundleLocalizations {
		names = append(names, "Resources/"+language+".lproj/InfoPlist.strings")
	}
	for _, name := range names {
		var words struct{ NSLocalNetworkUsageDescription string }
		if _, err := plist.Unmarshal(texts[name].data, &words); err != nil || words.NSLocalNetworkUsageDescription == "" {
			t.Errorf("%s gives no reason: %v", name, err)
		}
	}
}

func TestEveryModuleBringsItsLicence(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	s, err := findSource()
	if err != nil {
		t.Fatal(err)
	}
	for _, system := range []target{"linux/arm64", "windows/amd64", "darwin/arm64", "js/wasm"} {
		text, err := s.licences(system, "merels")
		for _, want := range []string{"\nGo, LICENSE", "hajimehoshi/ebiten/v2 v2", "SIL OPEN FONT LICENSE"} {
			if !bytes.Contains(text, []byte(want)) {
				t.Errorf("%s lacks %q: %v", system, want, err)
			}
		}
	}
}

func TestTheManualPageHasEveryCommand(t *testing.T) {
	var help strings.Builder
	cli.Run([]string{"--help"}, cli.Environment{Out: &help, Err: &help})
	commands := regexp.MustCompile(`(?m)^  ([a-z]+)\b`).FindAllStringSubmatch(help.String(), -1)
	for _, command := range commands {
		if name := command[1]; name != "play" && !bytes.Contains(source{}.fill("linux/merels.6"), []byte(".B "+name+"\n")) {
			t.Errorf("%s is missing", name)
		}
	}
	if len(commands) < 10 {
		t.Errorf("found only %v", commands)
	}
}

func TestTheWindowHasTheIconOfThePackages(t *testing.T) {
	file, err := assets.Files().Open("icon.png")
	if err != nil {
		t.Fatal(err)
	}
	kept, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	drawn := drawIcon(kept.Bounds().Dx(), tile)
	for i := range kept.Bounds().Dx() {
		if got, want := color.NRGBAModel.Convert(kept.At(i, i)).(color.NRGBA), drawn.NRGBAAt(i, i); max(got.R, want.R)-min(got.R, want.R) > 2 {
			t.Fatalf("at %d it is %v, want %v: run go run ./build icon", i, got, want)
		}
	}
}
