package home

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"merels/ai/solve"
	"merels/game/internal/locale"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
)

func TestSizesAndTimesAreRightToTheirLastDigit(t *testing.T) {
	page := solver{&screen.Env{Kit: &kit.Kit{Words: locale.New("en")}}}
	read := func(text string) (float64, string) {
		words := strings.Fields(text)
		number, err := strconv.ParseFloat(words[0], 64)
		if err != nil {
			t.Fatal(err)
		}
		return number, words[1]
	}
	for n := int64(1); n < 1e12; n += n/7 + 1 {
		size, unit := read(page.size(n))
		if off := size - float64(n)/map[string]float64{"MB": 1e6, "GB": 1e9}[unit]; off < -0.05 || off > 1 || unit == "GB" && off > 0.05 {
			t.Errorf("%d bytes are shown as %q", n, page.size(n))
		}
		cost := solve.Cost{Time: time.Duration(n) * time.Microsecond}
		if minutes, _ := read(page.minutes(cost)); minutes < cost.Time.Minutes() || minutes > cost.Time.Minutes()+1 {
			t.Errorf("%v is shown as %q", cost.Time, page.minutes(cost))
		}
	}
}
