//go:build !js

package store

import (
	"fmt"
	"os"
	"runtime/debug"
)

// WatchForCrashes makes the runtime write any fatal panic to a file that this window has claimed. It returns the panic
// that an earlier run left in that file, if any.
func (f *Folder) WatchForCrashes() (earlier string) {
	const maxWindows = 100
	for number := 1; number <= maxWindows; number++ {
		name := fmt.Sprintf("reports/crash-%d.txt", number)
		if !f.Claim(name) {
			continue
		}
		left, _ := f.Read(name) // usually there is no such file
		if f.prepare(name) == nil {
			if file, err := os.Create(f.path(name)); err == nil {
				_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // standard error still gets the panic
				_ = file.Close()                                     // the runtime has duplicated the file descriptor
			}
		}
		return string(left)
	}
	return ""
}
