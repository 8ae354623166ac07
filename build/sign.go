package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"strings"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
	"howett.net/plist"
)

// The paths within a bundle's Contents.
const (
	infoPath    = "Info.plist"
	sealPath    = "_CodeSignature/CodeResources"
	programPath = "MacOS/merels"
)

// signedBundle adds a universal program to a bundle's Contents, with an ad-hoc signature. The linker's own signature covers
// only the program, and macOS calls a bundle "damaged" if its program is signed but its resources are not sealed.
func signedBundle(contents tree, programs ...[]byte) (tree, error) {
	seal, err := resourceSeal(contents)
	if err != nil {
		return nil, err
	}
	signed := make([][]byte, len(programs))
	for i, p := range programs {
		signed[i], err = sign(p, contents[infoPath].data, seal)
		if err != nil {
			return nil, err
		}
	}
	all, err := universal(signed...)
	return contents.with("", tree{sealPath: plain(seal), programPath: program(all)}), err
}

func sign(program, info, seal []byte) ([]byte, error) {
	var bundle struct{ CFBundleIdentifier string }
	if _, err := plist.Unmarshal(info, &bundle); err != nil {
		return nil, err
	}
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	sealHash := sha256.Sum256(seal)
	err = file.CodeSign(&codesign.Config{ID: bundle.CFBundleIdentifier, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealHash[:]})
	if err != nil {
		return nil, err
	}
	var segments bytes.Buffer
	if err := file.SaveBuffer(&segments); err != nil {
		return nil, err
	}
	// The library writes the segments end to end, but Go's linker leaves gaps, which the hashes cover.
	var signed []byte
	for _, segment := range file.Segments() {
		if segment.Filesz > 0 {
			signed = append(signed, program[len(signed):segment.Offset]...)
			signed = append(signed, segments.Next(int(segment.Filesz))...)
		}
	}
	return signed, nil
}

type sealRule struct {
	Nested   bool    `plist:"nested,omitempty"`
	Omit     bool    `plist:"omit,omitempty"`
	Optional bool    `plist:"optional,omitempty"`
	Weight   float64 `plist:"weight"`
}

type sealEntry struct {
	Hash     []byte `plist:"hash,omitempty"`
	Hash2    []byte `plist:"hash2,omitempty"`
	Optional bool   `plist:"optional,omitempty"`
}

// resourceSeal lists the hash of each resource, in the old format and the new. The rules say which files must be
// listed. They are the rules that codesign writes, because macOS refuses weaker rules.
func resourceSeal(contents tree) ([]byte, error) {
	files, files2 := map[string]any{}, map[string]sealEntry{}
	for name, f := range contents {
		if strings.HasPrefix(name, "Resources/") {
			old, hash := sha1.Sum(f.data), sha256.Sum256(f.data)
			files[name], files2[name] = old[:], sealEntry{Hash2: hash[:]}
			if strings.Contains(name, ".lproj/") { // The rules below let a language be removed.
				files[name], files2[name] = sealEntry{Hash: old[:], Optional: true}, sealEntry{Hash2: hash[:], Optional: true}
			}
		}
	}
	withLanguages := func(rules map[string]any) map[string]any {
		rules[`^Resources/.*\.lproj/`] = sealRule{Optional: true, Weight: 1000}
		rules[`^Resources/.*\.lproj/locversion.plist$`] = sealRule{Omit: true, Weight: 1100}
		rules[`^Resources/Base\.lproj/`] = sealRule{Weight: 1010}
		return rules
	}
	const codeFolders = `^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/`
	return plist.MarshalIndent(map[string]any{
		"files": files, "files2": files2,
		"rules": withLanguages(map[string]any{`^Resources/`: true, `^version.plist$`: true}),
		"rules2": withLanguages(map[string]any{
			`^.*`:                          true,
			`^[^/]+$`:                      sealRule{Nested: true, Weight: 10},
			codeFolders:                    sealRule{Nested: true, Weight: 10},
			`.*\.dSYM($|/)`:                sealRule{Weight: 11},
			`^Resources/`:                  sealRule{Weight: 20},
			`^embedded\.provisionprofile$`: sealRule{Weight: 20},
			`^version\.plist$`:             sealRule{Weight: 20},
			`^Info\.plist$`:                sealRule{Omit: true, Weight: 20},
			`^PkgInfo$`:                    sealRule{Omit: true, Weight: 20},
			`^(.*/)?\.DS_Store$`:           sealRule{Omit: true, Weight: 2000},
		}),
	}, plist.XMLFormat, "\t")
}
