package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoded is what a file gives.
type decoded struct {
	Settings
	// unusable names the values that the settings do not hold as they were written.
	unusable []string
	// loose says that it was no strict JSON, and so may have comments.
	loose bool
}

// decode always returns usable settings. It fails only for a text that is nothing like a JSON object.
func decode(data []byte) (d decoded, err error) {
	d.Settings = Defaults()
	encoding := unicode.UTF8
	if !utf8.Valid(data) {
		encoding = charmap.Windows1252
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data)
	if err != nil {
		return d, err
	}
	d.loose = !json.Valid(text)
	if d.loose {
		text = strictJSON(text)
	}
	var written, defaults, kept map[string]any
	if err := json.Unmarshal(text, &written); written == nil { // any other error is of a huge number, which is now null
		return d, cmp.Or(err, errors.New("it is no object"))
	}
	if err := convert(d.Settings, &defaults); err != nil {
		return d, err
	}
	unquote(written, defaults)
	// Unmarshal passes over each value of the wrong type and stores the rest. The comparison below finds them all.
	_ = convert(written, &d.Settings)
	d.clamp()
	if err := convert(d.Settings, &kept); err != nil {
		return d, err
	}
	d.unusable = slices.Sorted(slices.Values(changedKeys(written, kept)))
	return d, nil
}

const stringPattern = `"(?:[^"\\\n]|\\.)*"`

// strictJSON drops comments and trailing commas, adds a comma that a line lacks, and makes a string of a value that is
// none, such as NaN or True.
func strictJSON(text []byte) []byte {
	tokens := regexp.MustCompile(stringPattern + `|//.*|/\*(?s:.*?)\*/|[^\s"{}[\],:/][^\n"{}[\],:/]*`)
	text = tokens.ReplaceAllFunc(text, func(token []byte) []byte {
		switch {
		case token[0] == '/':
			return nil
		case json.Valid(token):
			return token
		}
		quoted, _ := json.Marshal(strings.Trim(string(token), "\"' \t\r")) // any string can be
		return quoted
	})
	text = regexp.MustCompile(`([\w"\]}])(\s*\n\s*")`).ReplaceAll(text, []byte("$1,$2"))
	return regexp.MustCompile(`(`+stringPattern+`)|,\s*([]}])`).ReplaceAll(text, []byte("$1$2"))
}

// unquote reads "120" as a number and "True" as a truth value, where the model has one of those.
func unquote(written, model any) any {
	switch written := written.(type) {
	case map[string]any:
		object, _ := model.(map[string]any)
		for key, value := range written {
			inner, _ := lookUp(object, key)
			written[key] = unquote(value, inner)
		}
	case []any:
		list, _ := model.([]any)
		for i := range min(len(written), len(list)) {
			written[i] = unquote(written[i], list[i])
		}
	case string:
		var value any
		if json.Unmarshal([]byte(strings.ToLower(written)), &value) == nil {
			if kind := reflect.ValueOf(value).Kind(); kind == reflect.ValueOf(model).Kind() && (kind == reflect.Float64 || kind == reflect.Bool) {
				return value
			}
		}
	}
	return written
}

func convert(from, to any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, to)
}

// changedKeys names the written values that differ from the kept ones, as in "newGame.levels".
func changedKeys(written, kept map[string]any) (keys []string) {
	for key, value := range written {
		inner, isObject := value.(map[string]any)
		keptValue, found := lookUp(kept, key)
		if keptInner, both := keptValue.(map[string]any); isObject && both {
			for _, innerKey := range changedKeys(inner, keptInner) {
				keys = append(keys, key+"."+innerKey)
			}
		} else if !holds(keptValue, value) || !found && value == nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// holds reports whether nothing of a written value is lost. What the file leaves out is no loss.
func holds(kept, written any) bool {
	switch written := written.(type) {
	case map[string]any:
		object, isObject := kept.(map[string]any)
		return (isObject || kept == nil) && changedKeys(written, object) == nil
	case []any:
		list, isList := kept.([]any)
		return isList && len(list) >= len(written) && slices.EqualFunc(list[:len(written)], written, holds)
	}
	return kept == written
}

// lookUp matches keys as package json does, in any letter case.
func lookUp(object map[string]any, key string) (any, bool) {
	if value, found := object[key]; found {
		return value, true
	}
	for name, value := range object {
		if strings.EqualFold(name, key) {
			return value, true
		}
	}
	return nil, false
}
