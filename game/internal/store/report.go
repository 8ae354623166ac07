package store

import (
	"fmt"
	"time"
)

// Report keeps the account of a fault, and returns where.
func (s *Store) Report(now time.Time, text []byte) string {
	name := fmt.Sprintf("reports/%s-%s.txt", now.Format(time.DateOnly), fingerprint(text))
	s.jobs.Add(func() { s.worked(s.backend.Write(name, text)) })
	return s.backend.Locate(name)
}
