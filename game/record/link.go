package record

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"merels/game/rules"
)

// LinkSite is the value of the tag Site in a game that was read from a link.
const LinkSite = "Merels link"

// ErrCutLink is among the causes of an [*Error] about a link that was, or may have been, cut short.
var ErrCutLink = errors.New("the link may have been cut short")

// linkFields maps a link's parameters to tags, in the order in which a link has them.
var linkFields = []struct{ key, tag string }{
	{"id", "MerelsId"}, {"rules", "Rules"}, {"fen", "FEN"}, {"white", "White"}, {"black", "Black"},
	{"wl", "WhiteLevel"}, {"bl", "BlackLevel"}, {"date", "Date"}, {"result", "Result"}, {"termination", "Termination"},
}

// linkSides gives the value of the tag LinkFor for each value of a link's parameter "to".
var linkSides = map[string]string{"w": "White", "b": "Black"}

// Link returns the game as the fragment of a web address, without the #. The fragment has the game's id, the moves, the
// players and the result, but no remarks. [Read] accepts the fragment or the whole address.
func (r *Record) Link() string {
	written := Record{tags: r.writtenTags()}
	text := "merels=1"
	for _, field := range linkFields {
		value := written.Tag(field.tag)
		usual := field.tag == "Rules" && value == rules.Standard().String()
		if strings.Trim(value, "?.*") != "" && !usual {
			text += "&" + field.key + "=" + url.QueryEscape(value)
		}
	}
	for letter, side := range linkSides {
		if r.Tag("LinkFor") == side {
			text += "&to=" + letter
		}
	}
	moves := strings.Join(r.moveTexts(), "_")
	// With an id or a result, a link claims to be the whole game, so a reader must be able to tell if moves are missing.
	if r.Tag("MerelsId") != "" || r.Game.Outcome().Over() {
		text += "&length=" + strconv.Itoa(len(moves))
	}
	return text + "&moves=" + moves
}

func (r *Record) moveTexts() []string {
	texts := make([]string, r.Game.Len())
	for i := range texts {
		texts[i] = FormatMove(r.Game.Position().Rules().Board(), r.Game.Move(i))
	}
	return texts
}

// readLink reads the fragment of a link, as strictly as PGN.
func readLink(query string) (*Record, *Error) {
	values, err := url.ParseQuery(query)
	if version := values.Get("merels"); version != "1" && version != "" {
		return nil, fault(NoGame, 0, "", "the link is damaged, or from a newer version of Merels")
	}
	moves := values.Get("moves")
	length, lengthErr := strconv.Atoi(values.Get("length"))
	if err != nil || !values.Has("merels") || !values.Has("moves") || len(moves) < length {
		return nil, fault(NoGame, 0, "", "%w: its end is missing", ErrCutLink)
	}
	if !values.Has("rules") {
		values.Set("rules", "standard")
	}
	words := strings.FieldsFunc(moves, func(r rune) bool { return r == '_' || r == ' ' })
	if len(words) > maxItems {
		return nil, gameTooLarge(0)
	}
	g := pgnGame{tags: linkTags(values), result: cmp.Or(values.Get("result"), unfinished), line: 1}
	if !isResult(g.result) {
		return nil, fault(NoGame, 0, "", "the link is damaged: %.40q is no result", g.result)
	}
	for _, word := range words {
		g.movetext = append(g.movetext, token{kind: moveToken, text: strings.ToLower(word), line: 1})
	}
	r, failure := g.read()
	if failure == nil {
		if err := r.checkSize(0, 1); err != nil {
			return nil, err
		}
	}
	switch {
	case lengthErr == nil:
	case failure == nil:
		r.doubtResult()
	case failure.Move > 0 && failure.Text == words[len(words)-1]:
		failure.Cause = fmt.Errorf("%w, and %w", failure.Cause, ErrCutLink)
	}
	return r, failure
}

func linkTags(values url.Values) header {
	tags := header{{"Site", LinkSite, 1}}
	for _, field := range linkFields {
		if value := values.Get(field.key); value != "" {
			tags = append(tags, tag{field.tag, value, 1})
		}
	}
	if side := linkSides[values.Get("to")]; side != "" {
		tags = append(tags, tag{"LinkFor", side, 1})
	}
	return tags
}

// doubtResult warns about a link that has no length and whose moves do not reach its result. Such a game may have been
// resigned, or its last moves may have been cut off.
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
