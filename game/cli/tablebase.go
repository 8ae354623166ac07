//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"merels/ai/solve"
	"merels/game/internal/engine"
	"merels/game/internal/store"
	"merels/game/rules"
)

// tablesFlags say which tablebase is meant.
type tablesFlags struct {
	rulesFlag `embed:""`

	Tables string `help:"The folder of the tables, in place of the usual one." placeholder:"DIR"`
}

func (f tablesFlags) find(all *commands) (set *rules.Set, dir string, err error) {
	set, err = f.parse()
	if err != nil || f.Tables != "" {
		return set, f.Tables, err
	}
	dir, err = usualTables(all, set)
	return set, dir, err
}

// usualTables returns the folder where the window also looks for a rule set's tables.
func usualTables(all *commands, set *rules.Set) (string, error) {
	dir, err := store.NewFolder(all.Data).Tables()
	return engine.LocateTables(set, dir, store.OldTables(all.Data)...), err
}

// checkFolder fails if the folder that the user named, or else the data folder, does not exist. An empty data folder is
// fine, and a game that is built in needs no folder at all.
func (f tablesFlags) checkFolder(all *commands, set *rules.Set, dir string) error {
	named := cmp.Or(f.Tables, all.Data)
	if named == "" && solve.BuiltIn(set) {
		return nil
	}
	if _, err := os.ReadDir(cmp.Or(named, filepath.Dir(dir))); err != nil {
		return fmt.Errorf("there are no tables to read: %w", err)
	}
	return nil
}

func (env *Environment) warnIfNoTables(set *rules.Set, dir string) {
	if cost, err := solve.Estimate(set, dir); !solve.BuiltIn(set) && (err != nil || cost.Missing == cost.Bytes) {
		env.warn("there are no tables for %s in %s (see merels solve --help)", set, dir)
	}
}
