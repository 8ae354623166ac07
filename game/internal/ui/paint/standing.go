package paint

import "merels/game/internal/ui/paint/theme"

// Rise returns how far the middle of a man's figure is above the point on which the man stands, in radii. It is 0 for
// every man but a peg.
func Rise(material theme.Material) float64 {
	if material == theme.MessDeck {
		return 0.7
	}
	return 0
}

// A barrel's lid reaches past the corners of its grid by LidMargin radii of a man. With its staves and hoop, the barrel
// is LidRim times as wide as the lid.
const (
	LidMargin = 1.7
	LidRim    = 1.1
)
