// Package gif makes an animated GIF of pictures that differ in little.
package gif

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// Animation is ready to use as its zero value.
type Animation struct {
	gif  gif.GIF
	last *image.RGBA
}

// Add shows an opaque picture, of the same size as the others, for some time. Only what has changed is stored,
// with colours of its own.
func (a *Animation) Add(picture *image.RGBA, shown time.Duration) {
	var changed []pixel
	var bounds image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); a.last == nil || a.last.RGBAAt(x, y) != c {
				changed = append(changed, pixel{[3]uint8{c.R, c.G, c.B}, uint16(x), uint16(y)})
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if changed == nil {
		bounds = image.Rect(0, 0, 1, 1)
	}
	frame := image.NewPaletted(bounds, color.Palette{color.Transparent})
	for _, group := range divide(changed, 255) {
		frame.Palette = append(frame.Palette, group.mean())
		for _, p := range group.pixels {
			frame.SetColorIndex(int(p.x), int(p.y), uint8(len(frame.Palette)-1))
		}
	}
	a.last, a.gif.Image = picture, append(a.gif.Image, frame)
	a.gif.Delay = append(a.gif.Delay, int(shown/(10*time.Millisecond)))
	a.gif.Disposal = append(a.gif.Disposal, gif.DisposalNone)
}

// Len returns how many pictures have been added.
func (a *Animation) Len() int { return len(a.gif.Image) }

// Encode returns the file, which loops.
func (a *Animation) Encode() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &a.gif)
	return file.Bytes(), err
}

type pixel struct {
	rgb  [3]uint8
	x, y uint16
}

// group is the pixels that get one colour.
type group struct {
	pixels []pixel
	// spread is the sum of squared distances from the mean, in the channel in which that sum is greatest.
	spread, channel int
}

func newGroup(pixels []pixel) group {
	g := group{pixels: pixels}
	for channel := range 3 {
		var sum, squares int64
		for _, p := range pixels {
			sum, squares = sum+int64(p.rgb[channel]), squares+int64(p.rgb[channel])*int64(p.rgb[channel])
		}
		if spread := int(squares - sum*sum/int64(len(pixels))); spread > g.spread {
			g.spread, g.channel = spread, channel
		}
	}
	return g
}

func (g group) mean() color.RGBA {
	var sums [3]int
	for _, p := range g.pixels {
		for channel, value := range p.rgb {
			sums[channel] += int(value)
		}
	}
	count := len(g.pixels)
	return color.RGBA{uint8(sums[0] / count), uint8(sums[1] / count), uint8(sums[2] / count), 0xff}
}

// divide keeps cutting the most varied group at its mean.
func divide(pixels []pixel, most int) []group {
	if len(pixels) == 0 {
		return nil
	}
	groups := []group{newGroup(pixels)}
	for len(groups) < most {
		slices.SortFunc(groups, func(a, b group) int { return b.spread - a.spread })
		widest := groups[0]
		if widest.spread == 0 {
			break
		}
		mean := widest.mean()
		cut, low := [...]uint8{mean.R, mean.G, mean.B}[widest.channel], 0
		for i, p := range widest.pixels {
			if p.rgb[widest.channel] <= cut {
				widest.pixels[low], widest.pixels[i], low = p, widest.pixels[low], low+1
			}
		}
		groups[0] = newGroup(widest.pixels[:low])
		groups = append(groups, newGroup(widest.pixels[low:]))
	}
	return groups
}
