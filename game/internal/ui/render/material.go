package render

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"merels/assets"
	"merels/game/internal/ui/paint"
	"merels/game/internal/ui/paint/theme"
	"merels/game/rules"
)

// shaders compiles each program at its first use.
type shaders map[string]*ebiten.Shader

// get returns the shader that is made by joining the named files, because Kage has no imports. Spaces separate the
// names.
func (s shaders) get(files string) *ebiten.Shader {
	if s[files] != nil {
		return s[files]
	}
	source := fmt.Sprintf("//kage:unit pixels\n\npackage main\n\nconst maxLines = %d\nconst maxPoints = %d\n", rules.MaxLines, rules.MaxPoints)
	for name := range strings.FieldsSeq(files) {
		part, err := fs.ReadFile(assets.Files(), "shaders/"+name+".kage")
		if err != nil {
			panic(fmt.Sprint("render: built-in shader: ", err))
		}
		source += string(part)
	}
	shader, err := ebiten.NewShader([]byte(source))
	if err != nil {
		panic(fmt.Sprintf("render: built-in shader %q: %v", files, err))
	}
	s[files] = shader
	return shader
}

type manKey struct {
	material theme.Material
	light    bool
	grain    int
	radius   float64
}

func (r *Renderer) drawMan(target *ebiten.Image, m paint.Man) {
	key := manKey{m.Material, m.Light, m.Grain, max(m.Radius*r.scale, 1)}
	drawSprite(target, r.man(key), r.snap(m.Middle()), m.Scale, m.Opacity, m.Shade)
}

func (r *Renderer) man(key manKey) *ebiten.Image {
	half := int(math.Ceil(key.radius * paint.ManExtent))
	return r.men.get(key, func() *ebiten.Image {
		dark := 1.0
		if key.light {
			dark = 0
		}
		sprite := ebiten.NewImage(2*half, 2*half)
		sprite.DrawRectShader(2*half, 2*half, r.shaders.get("common man "+string(key.material)+"-man"), &ebiten.DrawRectShaderOptions{
			Uniforms: map[string]any{"Half": float64(half), "Radius": key.radius, "Dark": dark, "Grain": float64(key.grain)},
		})
		return sprite
	})
}

// snap returns the nearest whole pixel, on which an image stays sharp.
func (r *Renderer) snap(at paint.Vec) paint.Vec {
	return paint.XY(float64(r.pixel(at.X)), float64(r.pixel(at.Y)))
}

// drawSprite draws an image centred on a position.
func drawSprite(target, sprite *ebiten.Image, at paint.Vec, scale, opacity, shade float64) {
	half := sprite.Bounds().Size().Div(2)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(float64(-half.X), float64(-half.Y))
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(at.X, at.Y)
	light := float32(1 - shade)
	options.ColorScale.Scale(light, light, light, 1)
	options.ColorScale.ScaleAlpha(float32(opacity))
	target.DrawImage(sprite, &options)
}

func (r *Renderer) drawBoard(target *ebiten.Image, t paint.BoardImage) {
	table := r.boards.get(t.BoardSpec, func() *ebiten.Image {
		size := image.Pt(max(r.pixel(t.Size.X), 1), max(r.pixel(t.Size.Y), 1))
		table := ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
		table.DrawRectShader(size.X, size.Y, r.shaders.get("common table "+string(t.Material)), &ebiten.DrawRectShaderOptions{
			Uniforms: boardUniforms(t.BoardSpec, r.scale),
		})
		return table
	})
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(r.pixel(t.At.X)), float64(r.pixel(t.At.Y)))
	target.DrawImage(table, &options)
}

// drawGround draws the table top alone, with no board on it.
func (r *Renderer) drawGround(target *ebiten.Image, g paint.Ground) {
	spec := paint.BoardSpec{Material: g.Material, Size: paint.XY(paint.Round(g.Box.W), paint.Round(g.Box.H)), Round: g.Round}
	r.drawBoard(target, paint.BoardImage{At: g.Box.Origin(), BoardSpec: spec})
}

// boardUniforms returns the shader's description of a board. Lengths are measured from the middle of the grid, in
// eighths of the board's shorter side, so that the grain looks the same at every size.
func boardUniforms(c paint.BoardSpec, scale float64) map[string]any {
	if c.Board == nil {
		size := c.Size.Times(scale)
		return map[string]any{
			"Size": []float64{size.X, size.Y}, "Round": c.Round * scale, "Origin": []float64{size.X / 2, size.Y / 2},
			"Unit": max(size.X/11, 1), "Bare": 1.0,
		}
	}
	unit, origin := max(min(c.BoardRect.W, c.BoardRect.H)/8, 1e-3), c.Grid.Middle()
	place := func(v paint.Vec) []float64 { return []float64{(v.X - origin.X) / unit, (v.Y - origin.Y) / unit} }
	box := func(r paint.Rect) []float64 { return append(place(r.Middle()), r.W/2/unit, r.H/2/unit) }
	lid := (c.Grid.W/math.Sqrt2 + paint.LidMargin*c.Man) / unit
	var lines, points []float64
	drawn := c.Board.Lines()
	for i := range rules.MaxLines { // The shader's arrays have a fixed length, so a smaller board repeats its lines and points.
		line := drawn[i%len(drawn)]
		lines = append(lines, place(paint.GridPoint(c.Board, c.Grid, line[0]))...)
		lines = append(lines, place(paint.GridPoint(c.Board, c.Grid, line[len(line)-1]))...)
	}
	for len(points) < 2*rules.MaxPoints {
		for p := range c.Board.Points().All() {
			points = append(points, place(paint.GridPoint(c.Board, c.Grid, p))...)
		}
	}
	return map[string]any{
		"Size": []float64{c.Size.X * scale, c.Size.Y * scale}, "Round": c.Round * scale,
		"Origin": []float64{origin.X * scale, origin.Y * scale}, "Unit": unit * scale,
		"BoardRect": box(c.BoardRect), "Trays": append(box(c.Trays[0]), box(c.Trays[1])...),
		"Lines": lines, "Points": points[:2*rules.MaxPoints], "Man": c.Man / unit,
		"Lid": []float64{lid, lid * paint.LidRim},
	}
}
