package record

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// A mail program may wrap a link. The next line continues the link if it has no space, and has one of _, & and =.
	// The pattern also matches comments and tags, so that a link inside them is skipped.
	linkPattern = regexp.MustCompile(`(?m)\{[^{}]*\}|^\[\w+ ".*|(?:^[ \t<]*|#)(merels=[^\s<>"\])]*(?:\n[> ]*[\w%+.=-]*[_&=][\w%+.&=-]*$)*)`)
	unwrapLink  = strings.NewReplacer("\n", "", ">", "", " ", "", "&amp;", "&")
)

// messageGames reads a text that is not PGN. If the text has both links and a game that is written out, it reads the
// written game, unless that is the same game as the only link.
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

// mayHaveMoves reports whether the text beside the links has a digit. Every move has one, and a greeting usually has none.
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

// readLinks returns each game once, at its latest move, because a chat has a link for every turn of a game.
func readLinks(queries []string) games {
	if len(queries) > maxGames {
		return refusal(tooManyGames())
	}
	furthest, keys := make([]*Record, len(queries)), make([]string, len(queries))
	lastPlace := map[string]int{}
	for i, query := range queries {
		r, err := readLink(query)
		if err != nil {
			return refusal(err)
		}
		furthest[i], keys[i] = r, r.sortKey()
		if earlier, repeated := lastPlace[keys[i]]; repeated {
			furthest[earlier] = nil
		}
		lastPlace[keys[i]] = i
	}
	// After sorting, a link comes directly before any link that continues its game.
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if earlier := keys[i-1]; earlier != keys[i] && strings.HasPrefix(keys[i], earlier) {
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

// sortKey returns a text that identifies the game so far. The key of each earlier stage of the game is a prefix of it.
func (r *Record) sortKey() string {
	game := cmp.Or(r.Tag("MerelsId"), r.Tag("White")+"\n"+r.Tag("Black"))
	steps := append([]string{game, r.Tag("Rules"), r.Tag("FEN")}, r.moveTexts()...)
	if outcome := r.Game.Outcome(); outcome.Over() {
		steps = append(steps, outcome.String())
	}
	return strings.Join(steps, "\t") + "\t"
}
