// Package version says which build this is.
package version

import "runtime/debug"

// packaged is set by the linker, for the programs that go into packages.
var packaged string

// String returns the package's version, or else the one that the Go command stamped from git, or "devel".
func String() string {
	if packaged != "" {
		return packaged
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
