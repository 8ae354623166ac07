package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// A mail program may wrap a link. What goes on in the next line then has no space, and one of a link's signs.
	// The pattern also matches comments, so that a link inside one is passed over.
	linkPattern = regexp.MustCompile(`(?m)\{[^{}]*\}|^\[\w+ ".*|(?:^[ \t<]*|#)(merels=[^\s<>"\])]*(?:\n[> ]*[\w%+.=-]*[_&=][\w%+.&=-]*$)*)`)
	unwrapLink  = strings.NewReplacer("\n", "", ">", "", " ", "", "&amp;", "&")
)

// messageGames reads a text that is not PGN. Its links are opened only if it has no game written out beside them,
// or if that is the very game of its only link.
func messageGames(text string) games {
	queries, unwrapped := findLinks(text)
	if queries == nil {
		return looseGames(text, 1)
	}
	linked := readLinks(queries)
	if !mayHaveMoves(unwrapped) {
		return linked
	}
	written := looseGames(unwrapped, 1)
	if game, err := onlyGame(written); err == nil && !sameGame(game, linked) {
		return withWarning(written, fault(LinkNotOpened, 0, "", "the moves that are written out are read, and the link beside them is not opened"))
	}
	return withWarning(linked, fault(OnlyLink, 0, "", "only the link is read, and not the text round it"))
}

// findLinks returns the queries of the links outside comments and tags, and the text with each link on one line.
func findLinks(text string) (queries []string, unwrapped string) {
	if !strings.Contains(text, "merels=") {
		return nil, text
	}
	var out strings.Builder
	copied := 0
	for _, match := range linkPattern.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[2], match[3]
		if start < 0 {
			continue
		}
		link := unwrapLink.Replace(text[start:end])
		out.WriteString(text[copied:start] + link + strings.Repeat("\n", strings.Count(text[start:end], "\n")))
		copied = end
		queries = append(queries, strings.TrimRightFunc(link, func(r rune) bool {
			return r > unicode.MaxASCII || strings.ContainsRune(".,;:!?*'`", r)
		}))
	}
	return queries, out.String() + text[copied:]
}

// mayHaveMoves is false if the text beside the links is only a greeting or the like: every move has a digit.
func mayHaveMoves(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if !strings.Contains(word, "merels=") && strings.ContainsFunc(word, unicode.IsDigit) {
			return true
		}
	}
	return false
}

func sameGame(written *Record, linked games) bool {
	link, _ := onlyGame(linked) // a link that cannot be read is not the same
	return written != nil && link != nil && New(written.Game).Link() == New(link.Game).Link()
}

// readLinks gives each game once, as far as it has come: a chat has a link for every turn.
func readLinks(queries []string) games {
	if len(queries) > maxGames {
		return refusal(tooManyGames())
	}
	furthest, courses := make([]*Record, len(queries)), make([]string, len(queries))
	lastPlace := map[string]int{}
	for i, query := range queries {
		r, err := readLink(query)
		if err != nil {
			return refusal(err)
		}
		furthest[i], courses[i] = r, r.course()
		if earlier, repeated := lastPlace[courses[i]]; repeated {
			furthest[earlier] = nil
		}
		lastPlace[courses[i]] = i
	}
	// In this order, a link that another carries on stands right before one that does.
	slices.Sort(courses)
	for i := 1; i < len(courses); i++ {
		if earlier := courses[i-1]; earlier != courses[i] && strings.HasPrefix(courses[i], earlier) {
			furthest[lastPlace[earlier]] = nil
		}
	}
	return func(yield func(*Record, *Error) bool) {
		for _, r := range furthest {
			if r != nil && !yield(r.Clone(), nil) {
				return
			}
		}
	}
}

// course returns a text that starts with the course of each earlier stage of the same game.
func (r *Record) course() string {
	game := cmp.Or(r.Tag("MerelsId"), r.Tag("White")+"\n"+r.Tag("Black"))
	steps := append([]string{game, r.Tag("Rules"), r.Tag("FEN")}, r.moveTexts()...)
	if outcome := r.Game.Outcome(); outcome.Over() {
		steps = append(steps, outcome.String())
	}
	return strings.Join(steps, "\t") + "\t"
}
