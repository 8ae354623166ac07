package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
)

type iconCommand struct{}

func (iconCommand) Run() error {
	root, err := repository()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(root, "assets", "icon.png"), iconPNG(128, tile), 0o644)
}

// iconShape is the background of the icon. Its size, its corner radius and the board's size are in units of half the icon's width.
type iconShape struct{ size, corner, board float64 }

var (
	tile = iconShape{0.96, 0.36, 0.59}
	// A system cuts its own shape out of a maskable icon, and macOS wants a margin.
	maskable = iconShape{2, 0, 0.42}
	macTile  = iconShape{0.81, 0.36, 0.47}
)

// rgba is a colour with its opacity, each from 0 to 1.
type rgba struct{ r, g, b, a float64 }

func rgb(hex uint32) rgba {
	return rgba{float64(hex>>16) / 255, float64(hex>>8&255) / 255, float64(hex&255) / 255, 1}
}

func (p rgba) mix(q rgba, share float64) rgba {
	share = min(max(share, 0), 1)
	return rgba{p.r + (q.r-p.r)*share, p.g + (q.g-p.g)*share, p.b + (q.b-p.b)*share, p.a}
}

// drawIcon draws afresh for each size, so that a small icon can have fewer and bolder lines.
func drawIcon(size int, shape iconShape) *image.NRGBA {
	icon := image.NewNRGBA(image.Rect(0, 0, size, size))
	pixel := 2 / float64(size)
	for i := range size * size {
		p := shape.at((float64(i%size)+0.5)*pixel-1, (float64(i/size)+0.5)*pixel-1, pixel)
		icon.SetNRGBA(i%size, i/size, color.NRGBA{uint8(255 * p.r), uint8(255 * p.g), uint8(255 * p.b), uint8(255 * p.a)})
	}
	return icon
}

func (s iconShape) at(x, y, pixel float64) rgba {
	edge := math.Hypot(max(math.Abs(x)-s.size+s.corner, 0), max(math.Abs(y)-s.size+s.corner, 0)) - s.corner
	if s.corner == 0 {
		edge = -1
	}
	grain := math.Sin(70*y+3*math.Sin(3*x+9*y)) * math.Sin(23*y+2*x)
	p := rgb(0x6b3f1f).mix(rgb(0x2e190c), (y+0.3*x+1.1)/2.3+0.05*grain)
	p = p.mix(rgb(0xa87444), (1+edge/0.04)*(0.4-0.4*y))
	p.a = min(max(0.5-edge/pixel, 0), 1)

	x, y, pixel = x/s.board, y/s.board-0.06, pixel/s.board
	cover := func(distance float64) float64 { return 0.5 - distance/pixel }
	ring, across := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
	line, innermost := min(math.Abs(ring-1), math.Abs(ring-0.42)), 0.42
	if pixel < 0.06 {
		line, innermost = min(math.Abs(ring-1), math.Abs(ring-0.66), math.Abs(ring-0.32)), 0.32
	}
	line = min(line, max(across, ring-1, innermost-ring))
	p = p.mix(rgb(0xe8b558), cover(line-max(0.036, 0.5*pixel)))

	// Three light men make a mill, and one dark man stands apart.
	for i, man := range [][2]float64{{-1, -1}, {0, -1}, {1, -1}, {1, 1}} {
		const radius = 0.34
		dx, dy := (x-man[0])/radius, (y-man[1])/radius
		light, dark := rgb(0xfffaea), rgb(0xcdb88e)
		r := math.Hypot(dx, dy)
		if i == 3 {
			light, dark = rgb(0xd8492b), rgb(0x7e1d0e)
		}
		p = p.mix(rgb(0x120903), 0.6*min((1.3-math.Hypot(dx-0.08, dy-0.2))/0.35, 1))
		face := light.mix(dark, (dx+1.4*dy+1)/3.4).mix(dark, 0.75*(1-math.Abs(r-0.64)/0.09))
		p = p.mix(face, cover((r-1)*radius))
	}
	return p
}

func iconPNG(size int, shape iconShape) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, drawIcon(size, shape)) // writing to a buffer cannot fail
	return file.Bytes()
}
