//go:build !js

package cli

import (
	"merels/game/internal/store"
	"merels/game/rules"
)

// tablesFlags say which tablebase is meant.
type tablesFlags struct {
	rulesFlag `embed:""`

	Tables string `help:"The folder of the tables, in place of the one in the data folder." placeholder:"DIR"`
}

func (f tablesFlags) find(all *commands) (set *rules.Set, dir string, err error) {
	set, err = f.parse()
	if err != nil || f.Tables != "" {
		return set, f.Tables, err
	}
	dir, err = store.NewFolder(all.Data).Tables()
	return set, dir, err
}
