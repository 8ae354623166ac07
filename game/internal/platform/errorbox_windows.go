package platform

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// ErrorBox returns a way to show an error if nobody would see standard error, and otherwise nil. Ebitengine closes
// the console of a program that was started by a double click.
func ErrorBox() func(text string) {
	if _, err := windows.GetConsoleCP(); err == nil || redirected(os.Stderr) || redirected(os.Stdout) {
		return nil
	}
	return func(text string) {
		wide := windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", ""))
		// If the box fails, there is nowhere else to report that.
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Merels"), windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	}
}

func redirected(file *os.File) bool {
	if file == nil {
		return false
	}
	kind, _ := windows.GetFileType(windows.Handle(file.Fd())) // a closed handle has an unknown type
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}
