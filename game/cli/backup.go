//go:build !js

package cli

import (
	"fmt"

	"merels/game/internal/online/server"
	"merels/game/internal/online/server/database"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write, which must not exist yet."`
}

func (backupCommand) Help() string {
	return "It is safe while the server runs. To restore, stop the server, delete " + server.FileName + "-wal if it is there, and copy the file over " +
		server.FileName + ".\n\nExample: merels --data /var/lib/merels backup games-monday.db"
}

func (c backupCommand) Run(env *Environment, all *commands) error {
	file, _, err := serverFiles(all)
	if err != nil {
		return err
	}
	if c.File == "" || c.File == "-" {
		return fmt.Errorf("a backup needs the name of a file, not %q", c.File)
	}
	ctx, stop := UntilInterrupted()
	defer stop()
	rooms, err := database.Backup(ctx, file, c.File)
	if err != nil {
		return err
	}
	return env.println(fmt.Sprintf("wrote %s (rooms: %d)", c.File, rooms))
}
