//go:build !js

package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Backup copies a database, which a server may be using, to a new file, and returns how many rooms the copy holds.
// The file appears only when it is complete.
func Backup(ctx context.Context, path, target string) (rooms int, err error) {
	path, err = filepath.Abs(path)
	if err == nil {
		err = errors.Join(checkSource(ctx, path), checkAbsent(target))
	}
	if err != nil {
		return 0, err
	}
	folder, err := filepath.Abs(filepath.Dir(target))
	if err != nil {
		return 0, err
	}
	draft, err := os.CreateTemp(folder, ".merels-backup-*")
	if err != nil {
		return 0, fmt.Errorf("cannot write in %s: %w", folder, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(draft.Name()) }() // after a success the draft is gone, and a failure has its own error
	err = errors.Join(draft.Close(), copyInto(ctx, path, draft.Name()))
	if err == nil {
		rooms, err = finishCopy(ctx, draft.Name())
	}
	if err != nil {
		return 0, fmt.Errorf("cannot copy %s to %s: %w", path, target, err)
	}
	if err := checkAbsent(target); err != nil { // the copy may have taken a while
		return 0, err
	}
	return rooms, os.Rename(draft.Name(), target)
}

func checkSource(ctx context.Context, path string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s (name the server's data folder with --data)", path)
	} else if err != nil {
		return err
	}
	// A running server has checked its log. The lock file is not created here, as it might get the wrong owner.
	lock := flock.New(path+".lock", flock.SetFlag(os.O_RDONLY))
	if free, err := lock.TryLock(); !free && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(checkLog(ctx, path), lock.Close())
}

func checkAbsent(target string) error {
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s exists already, and a backup never replaces a file", target)
	}
	return nil
}

func copyInto(ctx context.Context, path, draft string) error {
	db, err := sql.Open("sqlite", address(path, readOnly))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", draft)
	return errors.Join(err, db.Close())
}

// finishCopy checks a copy, and gives it a new stamp. No existing log may be applied to the copy, because its pages are
// in a different order from the original's. Committing the stamp also syncs the file.
func finishCopy(ctx context.Context, draft string) (rooms int, err error) {
	db, err := sql.Open("sqlite", address(draft, durable))
	if err != nil {
		return 0, err
	}
	_, err = db.ExecContext(ctx, stamp(0).next().pragma())
	if err == nil {
		err = checkIntegrity(ctx, db)
	}
	if err == nil {
		err = db.QueryRowContext(ctx, "SELECT count(*) FROM rooms").Scan(&rooms)
	}
	return rooms, errors.Join(err, db.Close())
}
