package library

import (
	"context"
	"iter"
	"slices"
	"time"

	"merels/game/internal/library/savegame"
	"merels/game/record"
)

// File is a text to import, with its name if it has one, or the reason why it could not be had.
type File struct {
	Name, Text string
	Err        error
}

// RefusedFile is a file that was not imported.
type RefusedFile struct {
	Name string
	Game int // the number of the game at fault, if that is not the first
	Err  error
}

// Request is an import.
type Request struct {
	Files []File
	// AcceptGuesses is the player's answer, once they have been asked about [Imported.Guesses].
	AcceptGuesses bool
	// Progress is called now and then, from another goroutine, if there are many games.
	Progress func(Progress)
}

// Progress counts the games that have been checked, and of those the ones that have been kept since.
type Progress struct{ Checked, Kept int }

// Imported is what came of an import.
type Imported struct {
	// The games that were written, that were there already, and that wait in memory because they cannot be written.
	Added, Known, Unsaved int
	Stopped               bool
	Refused               []RefusedFile
	// Warnings has the first few, and MoreWarnings counts the rest.
	Warnings     []*record.Error
	MoreWarnings int
	// Guesses is set, and nothing has been kept, if the rules of some games had to be guessed. It has the first game
	// of each rule set, and Guessed counts them all.
	Guesses []*record.Error
	Guessed int
	// One is the game to play, if there was just one. Moves is how many it came with, of which My games may have more.
	One   *Kept
	Moves int
}

// Import reads files, and keeps their games. A file that cannot be read changes nothing, so each is gone through
// twice, with one game in memory at a time.
func (l *Library) Import(ctx context.Context, request Request, done func(Imported)) {
	l.store.Fetch(func() func() {
		job := importJob{library: l, Request: request}
		job.run(ctx)
		job.result.Stopped = ctx.Err() != nil
		return func() { done(job.result) }
	})
}

type importJob struct {
	Request
	library  *Library
	progress Progress
	result   Imported
}

func (j *importJob) run(ctx context.Context) {
	defer collectSooner()()
	var good []iter.Seq2[*record.Record, error]
	for _, f := range j.Files {
		if games := record.Games(f.Text); j.check(ctx, f, games) {
			good = append(good, games)
		}
	}
	if len(good) == 0 || j.result.Guesses != nil || ctx.Err() != nil {
		return
	}
	entries := j.library.list().Entries
	im := importer{library: j.library, entries: entries, files: filesByID(entries), alone: j.progress.Checked == 1}
	for _, games := range good {
		for r, err := range games {
			if err != nil || ctx.Err() != nil { // the first cannot be, as they have been checked
				return
			}
			j.keep(&im, r)
			j.count(&j.progress.Kept)
		}
	}
}

// check reports whether all of a file's games can be read. If not, it counts for nothing but its refusal.
func (j *importJob) check(ctx context.Context, f File, games iter.Seq2[*record.Record, error]) bool {
	before, checked := j.result, j.progress.Checked
	refusal := RefusedFile{Name: f.Name, Err: f.Err}
	for r, err := range games {
		if f.Err != nil || ctx.Err() != nil {
			break
		}
		if err == nil {
			_, err = savegame.Read(r)
			refusal.Game = j.progress.Checked - checked + 1
		}
		if err != nil {
			refusal.Err = newerOr(f.Text, err)
			break
		}
		refusal.Game = 0
		j.note(r.Warnings())
		j.count(&j.progress.Checked)
	}
	if refusal.Err != nil {
		j.result, j.progress.Checked = before, checked
		j.result.Refused = append(j.result.Refused, refusal)
	}
	return refusal.Err == nil
}

func (j *importJob) note(warnings []*record.Error) {
	const most = 5
	r := &j.result
	for _, warning := range warnings {
		switch {
		case warning.Fault == record.GuessedRules && j.AcceptGuesses:
		case warning.Fault == record.GuessedRules:
			r.Guessed++
			if !slices.ContainsFunc(r.Guesses, func(told *record.Error) bool { return told.Text == warning.Text }) {
				r.Guesses = append(r.Guesses, warning)
			}
		case slices.ContainsFunc(r.Warnings, func(told *record.Error) bool { return told.Error() == warning.Error() }):
		case len(r.Warnings) < most:
			r.Warnings = append(r.Warnings, warning)
		default:
			r.MoreWarnings++
		}
	}
}

func (j *importJob) count(games *int) {
	const every = 250
	*games++
	if *games%every == 0 && j.Progress != nil {
		j.Progress(j.progress)
		time.Sleep(time.Millisecond) // a browser has one thread, and draws only while this waits
	}
}

func (j *importJob) keep(im *importer, r *record.Record) {
	g, _ := savegame.Read(r) // it has been checked
	g.Seats = g.Seats.Imported()
	a := incoming{game: g, hasID: savegame.HasID(r), shared: savegame.IsShared(r), link: savegame.IsLink(r)}
	k, known := im.place(a)
	switch {
	case known:
		j.result.Known++
	case j.library.store.IsPending(k.File):
		j.result.Unsaved++
	case k.File != "":
		j.result.Added++
	}
	if im.alone && !k.Game.Analysis {
		if turn := g.State.Turn; turn != nil { // the game shows that by itself, for as long as it is so
			j.result.Warnings = slices.DeleteFunc(j.result.Warnings, func(w *record.Error) bool { return w.Fault == record.TakeOwed })
			if k.Game.State.Line.Len() == g.State.Line.Len() && !k.Game.State.Over() {
				k.Game.State.Turn = turn
			}
		}
		j.result.One, j.result.Moves = &k, g.State.Line.Len()
	}
}
