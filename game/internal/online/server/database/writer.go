//go:build !js

package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

const (
	maxBatch = 256
	// checkpointEvery is how far the database file may lag behind its log.
	checkpointEvery = time.Second

	pageBytes = 4 << 10
	// A checkpoint holds up every game, and writes much the same pages however long the log is. So between these
	// bounds the log may grow to twice the size of the database.
	minLogBytes, maxLogBytes = 256 << 10, 40 << 20
)

// writer makes every change and every checkpoint. It commits all the writes that arrived during the previous commit in one
// transaction, so that many rooms share one sync.
type writer struct {
	conn    *sql.Conn
	upsert  *sql.Stmt
	queue   chan write
	stopped chan struct{}

	logged, logLimit int  // bytes since the last checkpoint, roughly
	behind           bool // the log has changes that the database's own file lacks
}

type write struct {
	execute func() error
	bytes   int
	done    chan error
}

func startWriter(ctx context.Context, db *sql.DB) (w *writer, err error) {
	w = &writer{queue: make(chan write, maxBatch), stopped: make(chan struct{}), logLimit: minLogBytes, behind: true}
	w.conn, err = db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	w.upsert, err = w.conn.PrepareContext(ctx, `INSERT INTO rooms VALUES (?, CAST(? AS TEXT), ?, ?)
		ON CONFLICT (code) DO UPDATE SET data = excluded.data, open = excluded.open, expires = excluded.expires`)
	if err != nil {
		return nil, errors.Join(err, w.conn.Close())
	}
	w.checkpoint(truncate)
	go w.run()
	return w, nil
}

// write runs execute in a transaction, and returns when the change is on the disk. bytes is roughly the size of the
// change. execute may be called more than once.
func (w *writer) write(bytes int, execute func() error) error {
	done := make(chan error, 1)
	w.queue <- write{execute, bytes, done}
	return <-done
}

func (w *writer) run() {
	defer close(w.stopped)
	ticks := time.Tick(checkpointEvery)
	busy, emptied := false, !w.behind
	for {
		select {
		case first, open := <-w.queue:
			if !open {
				w.checkpoint(truncate) // SQLite checkpoints on closing only if no other program has the file open
				return
			}
			w.serve(first)
			busy, emptied = true, false
		case <-ticks:
			if busy {
				w.checkpoint(passive)
			} else if !emptied {
				emptied = w.checkpoint(truncate)
			}
			busy = false
		}
	}
}

// serve commits a write, together with those that are waiting behind it.
func (w *writer) serve(first write) {
	batch := []write{first}
	for len(w.queue) > 0 && len(batch) < maxBatch {
		batch = append(batch, <-w.queue)
	}
	err := w.commit(batch)
	if err != nil && w.behind && w.checkpoint(truncate) { // the log itself may have filled the disk
		err = w.commit(batch)
	}
	for _, waiting := range batch {
		waiting.done <- err
		w.logged += waiting.bytes + pageBytes
	}
	if w.logged >= w.logLimit {
		w.checkpoint(passive)
	}
}

func (w *writer) commit(batch []write) error {
	if len(batch) == 1 && w.behind { // one statement is a transaction
		return batch[0].execute()
	}
	err := w.exec("BEGIN IMMEDIATE")
	if err == nil && !w.behind {
		err = w.stampLog()
	}
	for i := 0; i < len(batch) && err == nil; i++ {
		err = batch[i].execute()
	}
	if err == nil {
		err = w.exec("COMMIT")
	}
	if err != nil {
		_ = w.exec("ROLLBACK") // after some failures SQLite has already rolled back
		return err
	}
	w.behind = true
	return nil
}

func (w *writer) stampLog() error {
	var last stamp
	if err := w.conn.QueryRowContext(context.Background(), "PRAGMA user_version").Scan(&last); err != nil {
		return err
	}
	return w.exec(last.next().pragma())
}

type checkpointMode string

const (
	passive  checkpointMode = "PASSIVE"  // keeps the log's space, which is quicker to write to again
	truncate checkpointMode = "TRUNCATE" // also empties the log
)

// checkpoint copies the log into the database file, and reports whether it did all that its mode asks.
// It does not wait for a reader such as a backup. A failure loses nothing, and a later checkpoint tries again.
func (w *writer) checkpoint(mode checkpointMode) bool {
	ctx := context.Background()
	var blocked bool
	var frames, copied, pages int
	err := errors.Join(
		w.exec("PRAGMA busy_timeout = 0"),
		w.conn.QueryRowContext(ctx, fmt.Sprintf("PRAGMA wal_checkpoint(%s)", mode)).Scan(&blocked, &frames, &copied),
		w.exec(fmt.Sprint("PRAGMA busy_timeout = ", busyTimeout.Milliseconds())),
		w.conn.QueryRowContext(ctx, "PRAGMA page_count").Scan(&pages),
	)
	w.logged, w.logLimit = 0, min(max(2*pages*pageBytes, minLogBytes), maxLogBytes)
	complete := err == nil && !blocked && copied == frames
	w.behind = w.behind && !complete
	return complete
}

func (w *writer) exec(statement string) error {
	_, err := w.conn.ExecContext(context.Background(), statement)
	return err
}

func (w *writer) close() error {
	close(w.queue)
	<-w.stopped
	return errors.Join(w.upsert.Close(), w.conn.Close())
}
