package paint

import "merels/game/internal/ui/paint/theme"

// Rise is how far the middle of a man's figure is above the place where he stands, in radii. Only a peg has any.
func Rise(material theme.Material) float64 {
	if material == theme.MessDeck {
		return 0.7
	}
	return 0
}

// A barrel's lid reaches past the corners of its grid by LidMargin radii of a man. With its staves and hoop it is LidRim
// times as wide.
const (
	LidMargin = 1.7
	LidRim    = 1.1
)
