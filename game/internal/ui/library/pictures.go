package libraryui

import (
	"bytes"
	"image"
	"image/png"
	"time"

	"merels/game/internal/match/moment"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/library/gif"
	"merels/game/internal/ui/paint"
	"merels/game/rules"
)

// capture draws the board after some moves of a game.
func (s *Sharer) capture(game *rules.Game, moves int, height float64) *image.RGBA {
	k, board := s.Kit, boardview.Size(paint.XY(2*height, 0.94*height), false)
	size := image.Pt(int(board.X+0.06*height), int(height))
	ground := paint.Rect{W: float64(size.X), H: float64(size.Y)}
	var view boardview.View
	picture := paint.Picture{Clip: ground}
	view.Show(k.StillScene(moment.Past(game, moves), rules.First), paint.Around(ground.Middle(), board.X, board.Y), k.UI.Now)
	view.Draw(&picture, ground, 0, false)
	return s.Rasterizer.Capture(picture.Items, size)
}

func (s *Sharer) savePNG(game *rules.Game) (message string) {
	var file bytes.Buffer
	if err := png.Encode(&file, s.capture(game, game.Len(), 900)); err != nil {
		return s.Kit.Spoken("share.not-saved", "Cause", err.Error())
	}
	return s.SaveFile(".png", file.Bytes())
}

// gifJob is a game's GIF in the making.
type gifJob struct {
	game      *rules.Game
	animation gif.Animation
	tell      func(message string)
}

func (j *gifJob) progress() float64 { return float64(j.animation.Len()) / float64(j.game.Len()+1) }

// Update adds one move to the GIF that is being made, so that the window goes on answering. It reports whether
// there is more to do.
func (s *Sharer) Update() (busy bool) {
	j := s.gif
	if j == nil {
		return false
	}
	moves, shown := j.animation.Len(), 900*time.Millisecond
	if moves < j.game.Len() {
		j.animation.Add(s.capture(j.game, moves, 480), shown)
		return true
	}
	j.animation.Add(s.capture(j.game, moves, 480), 4*shown)
	s.gif = nil
	if data, err := j.animation.Encode(); err != nil {
		j.tell(s.Kit.Spoken("share.not-saved", "Cause", err.Error()))
	} else {
		j.tell(s.SaveFile(".gif", data))
	}
	return false
}
