package uci_test

import (
	"fmt"
	"strings"

	"merels/ai/uci"
)

func ExampleServe() {
	var answers strings.Builder
	err := uci.Serve(strings.NewReader("setoption name Rules value three\nposition startpos moves a1 a3 b1 b3\ngo depth 2\n"), &answers)
	_, best, _ := strings.Cut(answers.String(), "bestmove ")
	fmt.Println(strings.TrimSpace(best), err)
	// Output: c1 <nil>
}
