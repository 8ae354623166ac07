package rulebook

import (
	"merels/game/internal/printout"
	"merels/game/internal/ui/kit"
	"merels/game/rules"
)

// Text returns the words of a rule set's page, without its diagrams.
func Text(k *kit.Kit, set *rules.Set) (sections []printout.Section) {
	for _, r := range newBook(k, set).all() {
		sections = append(sections, printout.Section{Heading: r.heading, Paragraphs: r.texts})
	}
	return sections
}
