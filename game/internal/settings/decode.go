package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns usable settings, and the names of the values that they do not hold as written. It fails only for
// what is no JSON object.
func decode(data []byte) (s Settings, unusable []string, err error) {
	s = Defaults()
	written, err := parseObject(data)
	if err != nil {
		return s, nil, err
	}
	// Unmarshal passes over each value of the wrong type and stores the rest. The comparison below finds them all.
	_ = convert(written, &s)
	s.clamp()
	var kept map[string]any
	if err := convert(s, &kept); err != nil {
		return s, nil, err
	}
	return s, slices.Sorted(slices.Values(changedKeys(written, kept))), nil
}

func parseObject(data []byte) (object map[string]any, err error) {
	encoding := unicode.UTF8
	if !utf8.Valid(data) {
		encoding = charmap.Windows1252
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data)
	if err == nil {
		err = json.Unmarshal(text, &object)
	}
	if object == nil {
		return nil, cmp.Or(err, errors.New("it is no object"))
	}
	return object, nil // any error was of a number too large to hold, which is now null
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
