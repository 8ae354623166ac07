package film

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
	var f Film
	var pictures []*image.RGBA
	for _, spot := range []int{0, 30, 30} {
		picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
		for i := range 64 * 64 { // far more colours than a frame can have
			picture.Set(i%64, i/64, color.RGBA{uint8(100 + i%64), uint8(60 + i/64), 30, 0xff})
		}
		draw.Draw(picture, image.Rect(spot, 5, spot+8, 13), image.White, image.Point{}, draw.Src)
		f.Add(picture, time.Second)
		pictures = append(pictures, picture)
	}
	data, err := f.GIF()
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || film.Delay[1] != 100 || film.Image[1].Rect != image.Rect(0, 5, 38, 13) {
		t.Fatalf("got %+v and %v", film, err)
	}
	shown := image.NewRGBA(pictures[0].Rect)
	for i, frame := range film.Image {
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		for at, want := range pictures[i].Pix {
			if off := int(shown.Pix[at]) - int(want); max(off, -off) > 4 {
				t.Fatalf("frame %d is off by %d at byte %d", i, off, at)
			}
		}
	}
}
