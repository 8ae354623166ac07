package assets_test

import (
	"fmt"
	"io/fs"

	"merels/assets"
)

func ExampleFiles() {
	fmt.Println(fs.Glob(assets.Files(), "fonts/*-LICENSE.txt"))
	// Output: [fonts/Inter-LICENSE.txt fonts/Lora-LICENSE.txt] <nil>
}
