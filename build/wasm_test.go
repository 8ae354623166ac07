//go:build !js

package main

import "testing"

func TestJoinedSegmentsFillTheMemoryWithTheSameBytes(t *testing.T) {
	const header, before, after = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	const split = header + before + "\x0b\x0e\x02" + "\x00\x41\x07\x0b\x01c" + "\x00\x41\x02\x0b\x02ab" + after
	const want = header + before + "\x0b\x0e\x01" + "\x00\x41\x00\x0b\x08\x00\x00ab\x00\x00\x00c" + after
	if got, err := joinDataSegments([]byte(split)); string(got) != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	for name, module := range map[string]string{
		"a module that is cut short": split[:len(split)-6],
		"a passive segment":          header + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := joinDataSegments([]byte(module)); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
