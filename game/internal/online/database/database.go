//go:build !js

// Package database keeps a server's rooms in SQLite.
package database

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"merels/game/internal/online/room"
)

//go:embed migrations
var migrations embed.FS

// Database is a [room.Store], and is safe for concurrent use.
type Database struct {
	db     *sql.DB
	lock   *flock.Flock
	writer *writer
}

// Open creates or upgrades a file. It fails if another program has it, since two referees would overrule each other.
func Open(ctx context.Context, path string) (*Database, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, err
	}
	d := &Database{lock: flock.New(path + ".lock")}
	if locked, err := d.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another server is using %s", path)
	}
	address := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		// A checkpoint holds up every game, and writes much the same pages however long the log is. So let that grow to 40 MB.
		RawQuery: "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=wal_autocheckpoint(10000)",
	}
	d.db, err = sql.Open("sqlite", address.String())
	if err != nil {
		return nil, errors.Join(err, d.lock.Close())
	}
	const connections = 4
	d.db.SetMaxOpenConns(connections)
	d.db.SetMaxIdleConns(connections)
	err = migrate(ctx, d.db)
	if err == nil {
		d.writer, err = startWriter(ctx, d.db)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), d.db.Close(), d.lock.Close())
	}
	return d, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, _ := fs.Sub(migrations, "migrations") // the name is valid
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		return errors.New("it was written by a newer version of Merels")
	}
	return err
}

// Close waits for the writes so far.
func (d *Database) Close() error { return errors.Join(d.writer.close(), d.db.Close(), d.lock.Close()) }

// Save implements [room.Store].
func (d *Database) Save(r room.Record) error { return d.writer.write(r) }

// Delete implements [room.Store].
func (d *Database) Delete(code string) error { return d.writer.write(room.Record{Code: code}) }

// Load returns a room's data, or nil if there is none.
func (d *Database) Load(ctx context.Context, code string) (data []byte, err error) {
	err = d.db.QueryRowContext(ctx, "SELECT data FROM rooms WHERE code = ?", code).Scan(&data)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	}
	return data, err
}

// Sweep deletes the rooms that have expired, and returns their codes.
func (d *Database) Sweep(ctx context.Context, now time.Time) (map[string]bool, error) {
	return d.codes(ctx, "DELETE FROM rooms WHERE expires <= ? RETURNING code, open", now.Unix())
}

// List returns the code of every room that has not expired, and whether its game is open.
func (d *Database) List(ctx context.Context, now time.Time) (map[string]bool, error) {
	return d.codes(ctx, "SELECT code, open FROM rooms WHERE expires > ?", now.Unix())
}

func (d *Database) codes(ctx context.Context, query string, moment int64) (map[string]bool, error) {
	rows, err := d.db.QueryContext(ctx, query, moment)
	if err != nil {
		return nil, err
	}
	codes := map[string]bool{}
	for err == nil && rows.Next() {
		var code string
		var open bool
		err = rows.Scan(&code, &open)
		codes[code] = open
	}
	return codes, errors.Join(err, rows.Err(), rows.Close())
}
