package host

import "golang.org/x/sys/windows"

// FreeBytes returns the space that the user may still fill on the disk that holds dir.
func FreeBytes(dir string) (int64, error) {
	var free uint64
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return int64(free), err
}
