package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/jsonc"

	"merels/game/internal/store"
	"merels/game/record"
)

// decoded is the result of reading a settings file.
type decoded struct {
	Settings
	// unusable names the values in the file that had to be changed or dropped.
	unusable []string
	// annotated says that the file has comments or trailing commas, which writing it again would lose.
	annotated bool
}

// syntaxError is the error for a file that is not a JSON object. Merels leaves such a file for the player to mend.
type syntaxError struct{ line int }

func (e syntaxError) Error() string { return fmt.Sprintf("line %d is not JSON", e.line) }
func (syntaxError) Unwrap() error   { return store.ErrKeep }

func lineAfter(text []byte) int { return 1 + bytes.Count(text, []byte("\n")) }

// standardJSON returns a file's object without its comments and trailing commas, and reports whether it had any.
func standardJSON(data []byte) (text []byte, annotated bool, err error) {
	text = []byte(record.Text(string(data)))
	standard := jsonc.ToJSON(text) // It keeps every line where it was.
	annotated = !bytes.Equal(standard, text)
	text = bytes.TrimRight(standard, " \t\r\n")
	if len(text) == 0 {
		return []byte("{}"), annotated, nil
	}
	var object map[string]json.RawMessage
	err = json.Unmarshal(text, &object)
	if syntax, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return nil, false, syntaxError{lineAfter(text[:syntax.Offset-1])} // The offset counts the byte that is wrong.
	}
	if object == nil {
		return nil, false, syntaxError{lineAfter(text) - bytes.Count(bytes.TrimSpace(text), []byte("\n"))}
	}
	return text, annotated, nil
}

// decode always returns usable settings. An empty file gives the defaults.
func decode(data []byte) (d decoded, err error) {
	d.Settings = Defaults()
	text, annotated, err := standardJSON(data)
	if err != nil {
		return d, err
	}
	d.annotated = annotated
	var written, defaults, kept map[string]any
	if err := json.Unmarshal(text, &written); written == nil { // If written is set, the only possible error is a huge number, which is now null.
		return d, err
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

// unquote turns "120" into a number and "True" into a boolean, wherever the model has a value of that type.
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

// holds reports whether a kept value has everything that was written. A value that the file leaves out is not a loss.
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
