//go:build !js

package library_test

import (
	"fmt"
	"strings"
	"testing"

	"merels/game/internal/library"
)

// BenchmarkImportLinks shows whether the time for each link grows with their number. The second import of a text
// finds all of its games kept already.
func BenchmarkImportLinks(b *testing.B) {
	for _, form := range []struct{ name, link string }{
		{"with ids", "#merels=1&id=g%d&length=5&moves=d6_d2\n"},
		{"without ids", "#merels=1&white=Ann%d&moves=d6_d2\n"},
	} {
		for _, count := range []int{1000, 8000} {
			var text strings.Builder
			for i := range count {
				fmt.Fprintf(&text, form.link, i)
			}
			b.Run(fmt.Sprint(form.name, "/", count), func(b *testing.B) {
				for b.Loop() {
					w, games := open(b, b.TempDir()), 0
					for range 2 {
						w.games.Import(b.Context(), library.Request{Files: []library.File{{Text: text.String()}}}, func(result library.Imported) {
							games += result.Added + result.Known
						})
						w.Sync()
					}
					if games != 2*count {
						b.Fatalf("%d games were imported", games)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/link")
			})
		}
	}
}
