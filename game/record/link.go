package record

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"merels/game/record/internal/scan"
	"merels/game/rules"
)

// LinkSite is the tag Site of a game that came by a link.
const LinkSite = "Merels link"

// ErrCutLink is among the causes of an [*Error] about a link that was, or may have been, cut short.
var ErrCutLink = errors.New("the link may have been cut short")

// linkFields are the tags that a link holds, in the order in which it has them.
var linkFields = []struct{ key, tag string }{
	{"id", "MerelsId"}, {"rules", "Rules"}, {"fen", "FEN"}, {"white", "White"}, {"black", "Black"},
	{"wl", "WhiteLevel"}, {"bl", "BlackLevel"}, {"date", "Date"}, {"result", "Result"}, {"termination", "Termination"},
}

// linkSides gives the value of the tag LinkFor for each value of a link's parameter "to".
var linkSides = map[string]string{"w": "White", "b": "Black"}

// Link returns the game as the fragment of a web address, without the #. It has the game's id, the moves, the
// players and the result, and no remarks. [Read] takes it, or the whole address.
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

var (
	// A mail program may wrap a link. What goes on in the next line then has no space, and one of a link's signs.
	linkPattern    = regexp.MustCompile(`(?m)(?:^[ \t<\x{feff}]*|#)(merels=[^\s<>"\])]*(?:\n[> ]*[\w%+.=-]*[_&=][\w%+.&=-]*$)*)`)
	tagLinePattern = regexp.MustCompile(`(?m)^\[\w+ "`)
	unwrapLink     = strings.NewReplacer("\n", "", ">", "", " ", "", "&amp;", "&")
)

// findLinks returns the queries of the links in a message. In PGN a link is only a remark.
func findLinks(text string) (queries []string) {
	if len(text) > scan.MaxGameBytes || !strings.Contains(text, "merels=") || tagLinePattern.MatchString(text) {
		return nil
	}
	for _, link := range linkPattern.FindAllStringSubmatch(text, -1) {
		queries = append(queries, strings.TrimRightFunc(unwrapLink.Replace(link[1]), func(r rune) bool {
			return r > unicode.MaxASCII || strings.ContainsRune(".,;:!?*'`", r)
		}))
	}
	return queries
}

// readLinks gives each game once, as far as it has come: a chat has a link for every turn.
func readLinks(queries []string, yield func(*Record, error) bool) error {
	var records []*Record
	for _, query := range queries {
		r, err := readLink(query)
		if err != nil {
			return err
		}
		same := slices.IndexFunc(records, func(other *Record) bool { return other.leadsTo(r) || r.leadsTo(other) })
		if same < 0 {
			records = append(records, r)
		} else if records[same].leadsTo(r) {
			records[same] = r
		}
	}
	for _, r := range records {
		if !yield(r, nil) {
			break
		}
	}
	return nil
}

func (r *Record) leadsTo(later *Record) bool {
	sameTags := !slices.ContainsFunc([]string{"MerelsId", "Rules", "FEN", "White", "Black"}, func(name string) bool { return r.Tag(name) != later.Tag(name) })
	if !sameTags || r.Game.Len() > later.Game.Len() || r.Game.Outcome().Over() && r.Game.Outcome() != later.Game.Outcome() {
		return false
	}
	for i := range r.Game.Len() {
		if r.Game.Move(i) != later.Game.Move(i) {
			return false
		}
	}
	return true
}

func readLink(query string) (*Record, *Error) {
	values, err := url.ParseQuery(query)
	if version := values.Get("merels"); version != "1" && version != "" {
		return nil, fault(NoGame, 0, "", "the link is damaged, or from a newer version of Merels")
	}
	moves := values.Get("moves")
	length, unmeasured := strconv.Atoi(values.Get("length"))
	if err != nil || !values.Has("merels") || !values.Has("moves") || len(moves) < length {
		return nil, fault(NoGame, 0, "", "%w: its end is missing", ErrCutLink)
	}
	if !values.Has("rules") {
		values.Set("rules", "standard")
	}
	d := draft{strict: true, tags: []scan.Token{{Kind: scan.Tag, Text: "Site", Value: LinkSite}}}
	for _, field := range linkFields {
		if value := values.Get(field.key); value != "" {
			d.tags = append(d.tags, scan.Token{Kind: scan.Tag, Text: field.tag, Value: value, Line: 1})
		}
	}
	if side := linkSides[values.Get("to")]; side != "" {
		d.tags = append(d.tags, scan.Token{Kind: scan.Tag, Text: "LinkFor", Value: side, Line: 1})
	}
	words := strings.FieldsFunc(moves, func(r rune) bool { return r == '_' || r == ' ' })
	for _, word := range words {
		if err := d.add(scan.Token{Kind: scan.Point, Text: word, Value: scan.Fold(word), Line: 1}); err != nil {
			return nil, err
		}
	}
	r, failure := d.finish()
	switch {
	case unmeasured == nil:
	case failure == nil:
		r.doubtResult()
	case failure.Move > 0 && failure.Text == words[len(words)-1]:
		failure.Cause = fmt.Errorf("%w, and %w", failure.Cause, ErrCutLink)
	}
	return r, failure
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
