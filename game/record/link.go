package record

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"merels/game/rules"
)

// LinkSite is the tag Site of a game that came by a link.
const LinkSite = "Merels link"

// linkTags are those that a link holds, in the order in which it has them.
var linkTags = []string{"Rules", "FEN", "White", "Black", "Date", "Result", "Termination"}

// Link returns the game as the fragment of a web address, without the #. It has the moves, the players and
// the result, and no remarks. [Read] takes it, or the whole address.
func (r *Record) Link() string {
	written := Record{tags: r.writtenTags()}
	text := "merels=1"
	for _, name := range linkTags {
		if value := written.Tag(name); value != "" && value != "?" && value != "*" && (name != "Rules" || value != rules.Standard().String()) {
			text += "&" + strings.ToLower(name) + "=" + url.QueryEscape(value)
		}
	}
	moves := make([]string, r.Game.Len())
	for i := range moves {
		moves[i] = FormatMove(r.Game.Position().Rules().Board(), r.Game.Move(i))
	}
	return text + "&moves=" + strings.Join(moves, "_")
}

var linkPattern = regexp.MustCompile(`^\s*<?(?:[^\s#]*#)?(merels=[^\s>]*)>?\s*$`)

// unlink turns a text that is one link into PGN, and leaves any other as it is.
func unlink(text string) (string, error) {
	const longest = 1 << 20
	if len(text) > longest || !strings.Contains(text, "merels=") {
		return text, nil
	}
	link := linkPattern.FindStringSubmatch(text)
	if link == nil {
		return text, nil
	}
	values, err := url.ParseQuery(link[1])
	if err != nil || values.Get("merels") != "1" || !values.Has("moves") {
		return "", fault(NoGame, 0, "", "the link is cut short, damaged, or from a newer version of Merels")
	}
	pgn := `[Site "` + LinkSite + `"] `
	if !values.Has("rules") {
		values.Set("rules", "standard")
	}
	for _, name := range linkTags {
		if value := values.Get(strings.ToLower(name)); value != "" {
			pgn += fmt.Sprintf(`[%s "%s"] `, name, quoteTag(value))
		}
	}
	return pgn + strings.ReplaceAll(values.Get("moves"), "_", " "), nil
}
