//go:build !js

package platform

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"merels/game/internal/ui/input"
	"merels/game/internal/ui/paint"
)

// devices turns the state of the mouse and the keyboard in each frame into events.
type devices struct {
	pointer  paint.Vec
	down     bool
	held     ebiten.Key
	repeatAt time.Time // zero if no key repeats
}

func (d *devices) mouse(scale float64) (events []input.Event) {
	at := paint.XY(ebiten.CursorPositionF()).Times(1 / scale)
	add := func(happened bool, kind input.Kind) {
		if happened {
			events = append(events, input.Event{Kind: kind, At: at})
		}
	}
	add(at != d.pointer, input.Move)
	// A press and a release can fall in one frame, in either order.
	pressed, released := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft), inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	add(released && d.down, input.Release)
	add(pressed, input.Press)
	add(released && !d.down, input.Release)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		events = append(events, input.Event{Kind: input.Cancel, At: at, Right: true})
	}
	add(inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonRight), input.RightRelease)
	if pressed != released {
		d.down = pressed
	}
	d.pointer = at
	if _, offset := ebiten.Wheel(); offset != 0 {
		zoom := scale / ebiten.Monitor().DeviceScaleFactor()
		events = append(events, input.Event{Kind: input.Wheel, At: at, Scroll: scrollDistance(runtime.GOOS, offset, zoom)})
	}
	return events
}

// scrollDistance turns GLFW's scroll offset into the picture's pixels. On macOS the offset counts tens of points for a
// trackpad, and lines of about that size for a wheel, and the system has already accelerated both. Elsewhere it counts notches.
func scrollDistance(system string, offset, zoom float64) float64 {
	if system == "darwin" {
		return -10 * offset / zoom
	}
	return -48 * offset
}

var keys = map[ebiten.Key]input.Key{
	ebiten.KeyEnter: input.Enter, ebiten.KeyNumpadEnter: input.Enter, ebiten.KeyEscape: input.Escape,
	ebiten.KeyBackspace: input.Backspace, ebiten.KeyDelete: input.Delete, ebiten.KeyTab: input.Tab, ebiten.KeyF11: input.FullScreen,
	ebiten.KeyArrowLeft: input.Left, ebiten.KeyArrowRight: input.Right, ebiten.KeyArrowUp: input.Up, ebiten.KeyArrowDown: input.Down,
	ebiten.KeyHome: input.Home, ebiten.KeyEnd: input.End, ebiten.KeyPageUp: input.PageUp, ebiten.KeyPageDown: input.PageDown,
}

func (d *devices) keyboard(now time.Time) (events []input.Event) {
	for _, letter := range ebiten.AppendInputChars(nil) {
		events = append(events, layout(ebiten.KeyName).letter(letter))
	}
	pressed := inpututil.AppendJustPressedKeys(nil)
	for _, key := range pressed {
		if k := meaning(key); k != 0 && k != input.Enter && k != input.Escape && k != input.FullScreen && k != input.Paste {
			d.held, d.repeatAt = key, now.Add(400*time.Millisecond)
		}
	}
	if !ebiten.IsKeyPressed(d.held) {
		d.repeatAt = time.Time{}
	} else if !d.repeatAt.IsZero() && now.After(d.repeatAt) && !inpututil.IsKeyJustReleased(d.held) {
		pressed, d.repeatAt = append(pressed, d.held), now.Add(60*time.Millisecond)
	}
	for _, key := range pressed {
		if k := meaning(key); k != 0 {
			events = append(events, input.Event{Kind: input.KeyDown, Key: k})
		}
	}
	return events
}

func meaning(key ebiten.Key) input.Key {
	return layout(ebiten.KeyName).meaning(key, modifiers{
		shift: ebiten.IsKeyPressed(ebiten.KeyShift), alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		control: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	})
}
