package rulebook

import (
	"merels/game/internal/printout"
	"merels/game/internal/ui/kit"
	"merels/game/rules"
)

// Text returns the words of a rule set's page, without its diagrams.
func Text(k *kit.Kit, set *rules.Set) (sections []printout.Section) {
	b := newBook(set)
	for _, ch := range b.chapters() {
		section := printout.Section{Heading: k.Say(ch.heading)}
		for _, id := range ch.sentences {
			section.Paragraphs = append(section.Paragraphs, b.say(k.Words, id))
		}
		sections = append(sections, section)
	}
	return sections
}
