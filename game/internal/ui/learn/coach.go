package learnui

import (
	"fmt"

	"merels/game/internal/learn"
	"merels/game/internal/learn/content"
	"merels/game/internal/ui/boardview"
	"merels/game/internal/ui/kit"
	"merels/game/internal/ui/screen"
	"merels/game/internal/ui/widget"
	"merels/game/rules"
)

// Coach holds what the screens of Learn remember for as long as the window is open.
type Coach struct {
	*screen.Env
	Puzzles  *Puzzles
	Mistakes *Mistakes

	awaited Place // the place to return to, once what it needs has come
}

// NewCoach returns a coach that remembers nothing yet.
func NewCoach(env *screen.Env) *Coach {
	return &Coach{
		Env: env, Puzzles: &Puzzles{Env: env, preset: content.Presets[0], passed: map[string]bool{}},
		Mistakes: &Mistakes{Env: env, reviewer: &learn.Reviewer{Library: env.Library, Engine: env.Engine, Progress: env.Progress}},
	}
}

// contentDialog returns a dialog that needs the puzzles and exercises. A browser fetches those, so until they have come
// the dialog says that instead. title is the id of a message.
func contentDialog(env *screen.Env, title string, width float64, build func(*content.Content) kit.Dialog) func() kit.Dialog {
	env.Content.Retry()
	env.Progress.Refresh()
	return func() kit.Dialog {
		all, err := env.Content.Get()
		d := kit.Dialog{Body: func(c *widget.Column) { showAbsence(env, c) }, Stage: fmt.Sprint("absent: ", err)}
		if all != nil {
			d = build(all)
		}
		d.Title, d.Width = env.Kit.Say(title), width
		return d
	}
}

// showAbsence says why the content is not there.
func showAbsence(env *screen.Env, c *widget.Column) {
	if _, err := env.Content.Get(); err == nil {
		c.Write(env.Kit.Say("learn.loading"), c.Text.Body())
		return
	}
	c.Write(env.Kit.Say("learn.offline"), c.Text.Body())
	c.Actions(env.Kit.Action("learn.retry", nil, env.Content.Retry))
}

// loaded returns the content, for a screen that can only be reached once the content has come.
func loaded(env *screen.Env) *content.Content {
	all, _ := env.Content.Get()
	return all
}

// diagram is a position as a small picture.
func diagram(k *kit.Kit, p rules.Position) boardview.Scene {
	scene := k.PlainScene(p.Rules())
	scene.Turned = k.Settings.Turned
	scene.Men = [2]rules.Points{p.Men(rules.First), p.Men(rules.Second)}
	return scene
}
