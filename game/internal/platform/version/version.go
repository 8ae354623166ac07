// Package version says which build this is.
package version

import "runtime/debug"

// packaged is set by the linker, for the programs that go into packages.
var packaged string

// String returns the packaged version, or else the version that the Go command stamped from git, or else "devel".
func String() string {
	if packaged != "" {
		return packaged
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
