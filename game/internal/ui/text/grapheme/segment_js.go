package grapheme

import "syscall/js"

// segment asks the page, so that Unicode's tables need not be downloaded.
func segment(line string) (clusters []string) {
	marks := js.Global().Get("merelsText").Call("clusterStarts", line)
	starts := make([]byte, marks.Length())
	js.CopyBytesToGo(starts, marks)
	from, letter := 0, 0
	for at := range line {
		if at > 0 && starts[letter] != 0 {
			clusters, from = append(clusters, line[from:at]), at
		}
		letter++
	}
	return append(clusters, line[from:])
}
