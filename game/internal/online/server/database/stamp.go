//go:build !js

package database

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

// stamp ties a log to the one state of the database that it continues. SQLite has no such check, and applies any
// log that it finds, which corrupts a backup that has been restored beside the log of a killed server.
//
// The first commit after each checkpoint puts a new stamp in SQLite's user_version. A stamp's low half is random, and
// its high half is the low half of the previous stamp.
type stamp int32

func (s stamp) next() stamp { return s<<16 | (1 + rand.N[stamp](math.MaxUint16)) }

// continues reports whether a log with this stamp belongs to a database file with the given stamp. The two stamps are
// equal if a checkpoint has already copied the log's first commit.
func (s stamp) continues(file stamp) bool { return s == file || uint16(s>>16) == uint16(file) }

func (s stamp) pragma() string { return fmt.Sprint("PRAGMA user_version = ", int32(s)) }

// checkLog fails if a log has been left beside a database that it does not belong to. It changes neither file.
func checkLog(ctx context.Context, path string) error {
	if log, err := os.Stat(path + "-wal"); errors.Is(err, fs.ErrNotExist) || err == nil && log.Size() == 0 {
		return nil
	}
	inFile, err := readStamp(path)
	if err != nil {
		return fmt.Errorf("%s-wal is there, but its database cannot be read: %w", path, err)
	}
	db, err := sql.Open("sqlite", address(path, readOnly))
	if err != nil {
		return err
	}
	var inLog stamp
	err = db.QueryRowContext(ctx, "PRAGMA user_version").Scan(&inLog)
	if err == nil {
		err = checkIntegrity(ctx, db) // earlier versions wrote no stamps
	}
	if errors.Is(err, errDamaged) || hasCode(err, sqlite3.SQLITE_CORRUPT) || err == nil && !inLog.continues(inFile) {
		err = fmt.Errorf("%s-wal was not written for this %s: if you have restored a backup, delete the -wal file, and otherwise put back "+
			"the database that it belongs to", path, filepath.Base(path))
	}
	return errors.Join(err, db.Close())
}

// readStamp reads the header of the database's own file, since SQLite would read it through the log.
func readStamp(path string) (stamp, error) {
	const userVersionAt = 60
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	var field [4]byte
	_, err = file.ReadAt(field[:], userVersionAt)
	return stamp(binary.BigEndian.Uint32(field[:])), errors.Join(err, file.Close())
}

var errDamaged = errors.New("the database is damaged")

func checkIntegrity(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: %s", errDamaged, verdict)
}
