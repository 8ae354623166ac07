//go:build !js

package settings_test

import "testing"

func TestOpponentsTalkUnlessTheFileSaysOtherwise(t *testing.T) {
	for text, want := range map[string]bool{`{"version": 1, "taunts": false}`: true, `{"version": 1, "talk": false}`: false} {
		if got, told, _ := load(t, text); got.Talk != want || told != nil {
			t.Errorf("%s gives %v, and the warnings %v", text, got.Talk, told)
		}
	}
}
