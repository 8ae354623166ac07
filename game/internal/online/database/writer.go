//go:build !js

package database

import (
	"context"
	"database/sql"
	"errors"

	"merels/game/internal/online/room"
)

// writer commits together all that has come during the last commit, so that many rooms share one sync.
type writer struct {
	conn           *sql.Conn
	upsert, remove *sql.Stmt
	queue          chan write
	stopped        chan struct{}
}

type write struct {
	room.Record // with no data, it is deleted
	done        chan error
}

const mostAtOnce = 256

func startWriter(ctx context.Context, db *sql.DB) (w *writer, err error) {
	w = &writer{queue: make(chan write, mostAtOnce), stopped: make(chan struct{})}
	w.conn, err = db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	var failures [2]error
	w.upsert, failures[0] = w.conn.PrepareContext(ctx, `INSERT INTO rooms VALUES (?, CAST(? AS TEXT), ?, ?)
		ON CONFLICT (code) DO UPDATE SET data = excluded.data, open = excluded.open, expires = excluded.expires`)
	w.remove, failures[1] = w.conn.PrepareContext(ctx, "DELETE FROM rooms WHERE code = ?")
	if err := errors.Join(failures[:]...); err != nil {
		return nil, errors.Join(err, w.conn.Close())
	}
	go w.run()
	return w, nil
}

func (w *writer) write(r room.Record) error {
	done := make(chan error, 1)
	w.queue <- write{r, done}
	return <-done
}

func (w *writer) run() {
	defer close(w.stopped)
	var batch []write
	for first := range w.queue {
		batch = append(batch[:0], first)
		for len(w.queue) > 0 && len(batch) < mostAtOnce {
			batch = append(batch, <-w.queue)
		}
		err := w.commit(batch)
		for _, waiting := range batch {
			waiting.done <- err
		}
	}
}

func (w *writer) commit(batch []write) error {
	if len(batch) == 1 { // one statement is a transaction
		return w.execute(batch[0].Record)
	}
	ctx := context.Background()
	_, err := w.conn.ExecContext(ctx, "BEGIN IMMEDIATE")
	for i := 0; i < len(batch) && err == nil; i++ {
		err = w.execute(batch[i].Record)
	}
	if err == nil {
		_, err = w.conn.ExecContext(ctx, "COMMIT")
	}
	if err != nil {
		_, _ = w.conn.ExecContext(ctx, "ROLLBACK") // after some failures SQLite has done so itself
	}
	return err
}

func (w *writer) execute(r room.Record) (err error) {
	if r.Data == nil {
		_, err = w.remove.Exec(r.Code)
	} else {
		_, err = w.upsert.Exec(r.Code, r.Data, r.Open, r.Expires.Unix())
	}
	return err
}

func (w *writer) close() error {
	close(w.queue)
	<-w.stopped
	return errors.Join(w.upsert.Close(), w.remove.Close(), w.conn.Close())
}
