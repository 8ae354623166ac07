// Package version says which build this is.
package version

import "runtime/debug"

// String returns the module's version as the Go command stamped it from git, or "devel".
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
