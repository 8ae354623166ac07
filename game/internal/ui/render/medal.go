package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/render/relief"
)

// metals are copper, silver and gold, for three levels each.
var metals = [...][3]float64{{0.95, 0.61, 0.42}, {0.82, 0.84, 0.88}, {0.98, 0.77, 0.33}}

var enamels = [...][3]float64{
	{0.15, 0.42, 0.19}, {0.15, 0.42, 0.58}, {0.36, 0.11, 0.06},
	{0.40, 0.37, 0.08}, {0.1, 0.24, 0.54}, {0.10, 0.37, 0.37},
	{0.50, 0.07, 0.13}, {0.38, 0.13, 0.43}, {0.11, 0.11, 0.31},
}

type medalKey struct {
	level  int
	radius float64
	blank  bool
}

func (r *Renderer) drawMedal(target *ebiten.Image, m paint.Medal) {
	key := medalKey{min(max(m.Level, 1), len(enamels)), max(m.Radius*r.scale, 1), m.Blank}
	drawSprite(target, r.medals.get(key, func() *ebiten.Image { return r.makeMedal(key) }), r.snap(m.At), m.Scale, m.Opacity, 0)
}

func (r *Renderer) makeMedal(m medalKey) *ebiten.Image {
	side, fine := 2*int(math.Ceil(m.radius)+1), 1
	if m.radius < 64 { // A small medal is rendered at twice its size, or its highlights would glitter.
		fine = 2
	}
	radius := m.radius * float64(fine)
	small := paint.Clamp((34-m.radius)/12, 0, 1) // A small medal drops its beaded rim to make room for a larger emblem.
	device := ebiten.NewImage(fine*side, fine*side)
	defer device.Deallocate()
	metal, field := metals[(m.level-1)/3], enamels[m.level-1]
	if m.blank {
		field = metal
	} else {
		device.WritePixels(relief.Device(m.level, fine*side, radius*(1+0.16*small), 1.1*float64(fine)))
	}

	lit := ebiten.NewImage(fine*side, fine*side)
	lit.DrawRectShader(fine*side, fine*side, r.shaders.get("common medal"), &ebiten.DrawRectShaderOptions{
		Images:   [4]*ebiten.Image{device},
		Uniforms: map[string]any{"Radius": radius, "Small": small, "Metal": metal, "Enamel": field},
	})
	if fine == 1 {
		return lit
	}
	defer lit.Deallocate()
	medal, options := ebiten.NewImage(side, side), ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.GeoM.Scale(0.5, 0.5)
	medal.DrawImage(lit, &options)
	return medal
}
