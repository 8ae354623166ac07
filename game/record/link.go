package record

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"merels/game/rules"
)

// LinkSite is the tag Site of a game that came by a link.
const LinkSite = "Merels link"

// ErrCutLink is among the causes of an [*Error] about a link that was, or may have been, cut short.
var ErrCutLink = errors.New("the link may have been cut short")

// linkFields are the tags that a link holds, in the order in which it has them.
var linkFields = []struct{ key, tag string }{
	{"id", "MerelsId"}, {"rules", "Rules"}, {"fen", "FEN"}, {"white", "White"}, {"black", "Black"},
	{"date", "Date"}, {"result", "Result"}, {"termination", "Termination"},
}

// Link returns the game as the fragment of a web address, without the #. It has the game's id, the moves, the
// players and the result, and no remarks. [Read] takes it, or the whole address.
func (r *Record) Link() string {
	written := Record{tags: r.writtenTags()}
	text := "merels=1"
	for _, field := range linkFields {
		value := written.Tag(field.tag)
		usual := field.tag == "Rules" && value == rules.Standard().String()
		if value != "" && value != "?" && value != "*" && !usual {
			text += "&" + field.key + "=" + url.QueryEscape(value)
		}
	}
	words := make([]string, r.Game.Len())
	for i := range words {
		words[i] = FormatMove(r.Game.Position().Rules().Board(), r.Game.Move(i))
	}
	moves := strings.Join(words, "_")
	// An id or a result speaks for all of the moves, so a reader must be able to tell that some are missing.
	if r.Tag("MerelsId") != "" || r.Game.Outcome().Over() {
		text += "&length=" + strconv.Itoa(len(moves))
	}
	return text + "&moves=" + moves
}

var linkPattern = regexp.MustCompile(`^\s*<?(?:[^\s#]*#)?(merels=[^\s>]*)>?\s*$`)

// findLink returns the query of a text that is one link, and otherwise "".
func findLink(text string) string {
	const longest = 1 << 20
	if len(text) > longest || !strings.Contains(text, "merels=") {
		return ""
	}
	if link := linkPattern.FindStringSubmatch(text); link != nil {
		return link[1]
	}
	return ""
}

func readLink(query string) ([]*Record, error) {
	values, err := url.ParseQuery(query)
	if version := values.Get("merels"); version != "1" && version != "" {
		return nil, fault(NoGame, 0, "", "the link is damaged, or from a newer version of Merels")
	}
	moves := values.Get("moves")
	length, unmeasured := strconv.Atoi(values.Get("length"))
	if err != nil || !values.Has("merels") || !values.Has("moves") || len(moves) < length {
		return nil, fault(NoGame, 0, "", "%w: its end is missing", ErrCutLink)
	}
	pgn := `[Site "` + LinkSite + `"] `
	if !values.Has("rules") {
		values.Set("rules", "standard")
	}
	for _, field := range linkFields {
		if value := values.Get(field.key); value != "" {
			pgn += fmt.Sprintf(`[%s "%s"] `, field.tag, quoteTag(value))
		}
	}
	records, err := readPGN(pgn + strings.ReplaceAll(moves, "_", " "))
	if unmeasured == nil {
		return records, err
	}
	var failure *Error
	if errors.As(err, &failure) && failure.Move > 0 && failure.Text == moves[strings.LastIndex(moves, "_")+1:] {
		failure.Cause = fmt.Errorf("%w, and %w", failure.Cause, ErrCutLink)
	}
	for _, r := range records {
		r.doubtResult()
	}
	return records, err
}

// doubtResult is for a link that does not give its length. If its moves do not reach its result, nothing tells
// a game that was given up from one whose last moves are missing.
func (r *Record) doubtResult() {
	outcome := r.Game.Outcome()
	if !outcome.Declared() {
		return
	}
	if r.Tag("Termination") == "" {
		r.SetTag("Termination", "unknown")
	}
	r.warn(fault(OtherResult, 0, outcome.String(), "%w: its moves do not reach its result, %s", ErrCutLink, outcome))
}
