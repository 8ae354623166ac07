package screen

import (
	"fmt"

	"merels/game/internal/locale"
	"merels/game/internal/store"
	"merels/game/internal/ui/theme"
	"merels/game/internal/ui/widget"
	"merels/sound"
)

const longestName = 20

func (a *App) settingsSheet() sheet {
	return sheet{title: a.Say("menu.settings"), width: 680, body: func(c *widget.Column) {
		toggle := func(id string, field func(*store.Settings) *bool) {
			if on := *field(&a.settings); c.Toggle(widget.ID(id), a.Say(id), on) {
				a.change(func(s *store.Settings) { *field(s) = !on })
			}
		}
		c.Section(a.Say("settings.board"))
		a.chooseMaterial(c)
		toggle("settings.coordinates", func(s *store.Settings) *bool { return &s.Coordinates })
		toggle("settings.move-hints", func(s *store.Settings) *bool { return &s.MoveHints })
		toggle("settings.turned", func(s *store.Settings) *bool { return &s.Turned })
		toggle("settings.verdicts", func(s *store.Settings) *bool { return &s.Verdicts })
		a.offerTables(c, a.game.match.Rules())

		c.Section(a.Say("settings.players"))
		for i, id := range []string{"settings.host", "settings.guest"} {
			if name, edited := c.Field(widget.ID(id), a.Say(id), a.settings.Names[i], longestName); edited {
				a.change(func(s *store.Settings) { s.Names[i] = name })
			}
		}
		toggle("settings.taunts", func(s *store.Settings) *bool { return &s.Taunts })

		c.Section(a.Say("settings.volume"))
		a.showVolume(c.Row(widget.Target))

		c.Section(a.Say("settings.display"))
		toggle("settings.contrast", func(s *store.Settings) *bool { return &s.HighContrast })
		if c.Toggle("settings.full-screen", a.Say("settings.full-screen"), a.System.FullScreen()) {
			a.toggleFullScreen()
		}
		chooseSetting(a, c, "settings.text-size", store.TextSizes, func(s *store.Settings) *int { return &s.TextSize },
			func(percent int) string { return fmt.Sprintf("%d %%", percent) })
		chooseSetting(a, c, "settings.animation", store.Animations, func(s *store.Settings) *store.Animation { return &s.Animation },
			func(speed store.Animation) string { return a.Say("animation." + string(speed)) })
		chooseSetting(a, c, "settings.language", append([]string{""}, locale.Languages()...),
			func(s *store.Settings) *string { return &s.Language }, a.languageName)
	}}
}

func chooseSetting[T comparable](a *App, c *widget.Column, id string, values []T, field func(*store.Settings) *T, label func(T) string) {
	c.Section(a.Say(id))
	if value, chosen := widget.Choice(c, widget.ID(id), values, *field(&a.settings), label); chosen {
		a.change(func(s *store.Settings) { *field(s) = value })
	}
}

func (a *App) languageName(tag string) string {
	if tag == "" {
		return a.Say("language.system")
	}
	return locale.New(tag).Say("language.own-name")
}

func (a *App) chooseMaterial(c *widget.Column) {
	materials := theme.Materials()
	tiles := make([]tile, len(materials))
	for i, material := range materials {
		scene := a.sampleScene(a.game.match.Rules())
		scene.Material = material
		tiles[i] = tile{
			id: widget.ID("material/" + material), scene: scene, selected: material == a.settings.Material,
			name: a.Say("material." + string(material) + ".name"), line: a.Say("material." + string(material) + ".line"),
			do: func() {
				a.change(func(s *store.Settings) { s.Material = material })
				a.sound(sound.Place)
			},
		}
	}
	showTiles(c, tiles...)
}

// change alters the settings, here and in the store. It runs twice, so it must not depend on what is there.
func (a *App) change(edit func(*store.Settings)) {
	before := a.settings
	edit(&a.settings)
	a.Store.ChangeSettings(edit)
	a.applySettings(before)
}

func (a *App) applySettings(before store.Settings) {
	s := a.settings
	if a.Words == nil || s.Language != before.Language {
		a.Words = locale.New(append([]string{s.Language}, a.System.Languages()...)...)
	}
	if s.FullScreen != before.FullScreen {
		a.System.SetFullScreen(s.FullScreen)
	}
	a.ui.Colours, a.ui.TextScale = theme.Colours(s.HighContrast), float64(s.TextSize)/100
}

func (a *App) toggleFullScreen() {
	on := !a.System.FullScreen()
	a.settings.FullScreen = !on // the system may have left full screen by itself
	a.change(func(s *store.Settings) { s.FullScreen = on })
}

// slowness multiplies the time of animations.
func (a *App) slowness() float64 {
	switch speed := a.settings.Animation; {
	case speed == store.Off || speed == store.AsSystem && a.System.ReducedMotion():
		return 0
	case speed == store.Slow:
		return 2
	case speed == store.Fast:
		return 0.5
	}
	return 1
}
