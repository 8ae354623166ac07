//go:build !js

package store

import (
	"fmt"
	"os"
	"runtime/debug"
)

// WatchForCrashes has the runtime write a panic that nothing recovers to a file of this window's own, and returns
// what an earlier one left there.
func (f *Folder) WatchForCrashes() (earlier string) {
	const mostWindows = 100
	for number := 1; number <= mostWindows; number++ {
		name := fmt.Sprintf("reports/crash-%d.txt", number)
		if !f.Claim(name) {
			continue
		}
		left, _ := f.Read(name) // most often there is none
		if f.prepare(name) == nil {
			if file, err := os.Create(f.path(name)); err == nil {
				_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // standard error still gets the panic
				_ = file.Close()                                     // the runtime has a copy
			}
		}
		return string(left)
	}
	return ""
}
