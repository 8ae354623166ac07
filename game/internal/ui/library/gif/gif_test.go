package gif

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"
)

func TestTheFramesAddUpToThePictures(t *testing.T) {
	var a Animation
	var pictures []*image.RGBA
	for _, spot := range []int{0, 30, 30} {
		picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
		for i := range 64 * 64 { // far more colours than a frame can have
			picture.Set(i%64, i/64, color.RGBA{uint8(100 + i%64), uint8(60 + i/64), 30, 0xff})
		}
		draw.Draw(picture, image.Rect(spot, 5, spot+8, 13), image.White, image.Point{}, draw.Src)
		a.Add(picture, time.Second)
		pictures = append(pictures, picture)
	}
	data, err := a.Encode()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || decoded.Delay[1] != 100 || decoded.Image[1].Rect != image.Rect(0, 5, 38, 13) {
		t.Fatalf("got %+v and %v", decoded, err)
	}
	shown := image.NewRGBA(pictures[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		for at, want := range pictures[i].Pix {
			if off := int(shown.Pix[at]) - int(want); max(off, -off) > 4 {
				t.Fatalf("frame %d is off by %d at byte %d", i, off, at)
			}
		}
	}
}
