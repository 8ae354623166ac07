// Package locale holds every word that a player reads, and turns the rules' reasons into sentences.
package locale

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"merels/assets"
)

// bundle holds every catalogue. A catalogue is a folder named for its language, with a file for each feature.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	files, _ := fs.Glob(assets.Files(), "messages/*/*.json") // The pattern is valid.
	for _, file := range files {
		data, err := fs.ReadFile(assets.Files(), file)
		if err == nil {
			_, err = b.ParseMessageFileBytes(data, path.Dir(file)+".json") // The library takes the language from this name.
		}
		if err != nil {
			panic(fmt.Sprintf("locale: %s: %v", file, err))
		}
	}
	return b
})

// Languages returns the tag of each catalogue, English first.
func Languages() []string {
	var tags []string
	for _, tag := range bundle().LanguageTags() {
		tags = append(tags, tag.String())
	}
	return tags
}

// Words speaks one language.
type Words struct {
	localizer *i18n.Localizer
	said      map[string]string // a screen says the same things in every frame
}

// New returns the first of the wanted languages that there is a catalogue for, or else English.
func New(wanted ...string) *Words {
	return &Words{localizer: i18n.NewLocalizer(bundle(), wanted...), said: map[string]string{}}
}

// Say returns a message. Its fields follow as names and values: Say("win.other", "Name", name).
func (w *Words) Say(id string, fields ...string) string { return w.say(id, nil, fields) }

// Count returns a message in the form that a number needs. The number is its field Count.
func (w *Words) Count(id string, count int, fields ...string) string {
	return w.say(id, &count, append(fields, "Count", fmt.Sprint(count)))
}

func (w *Words) say(id string, count *int, fields []string) string {
	key := id + strings.Join(fields, "\x00")
	if text, ok := w.said[key]; ok {
		return text
	}
	data := map[string]string{}
	for i := 1; i < len(fields); i += 2 {
		data[fields[i-1]] = fields[i]
	}
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: data}
	if count != nil {
		config.PluralCount = *count
	}
	text, _ := w.localizer.Localize(&config) // with an error comes the English text, if there is one
	if text == "" {
		text = "⟦" + id + "⟧"
	}
	const most = 1 << 12
	if len(w.said) >= most {
		clear(w.said)
	}
	w.said[key] = text
	return text
}
