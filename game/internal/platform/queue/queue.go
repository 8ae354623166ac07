// Package queue runs jobs in the background, in order, so that the window never waits for them.
package queue

import "sync"

// Queue runs jobs one at a time. Its zero value is ready to use, and it has no goroutine while it is empty.
type Queue struct {
	mu   sync.Mutex
	jobs []func() // the first job is running
}

// Add queues a job, and returns at once.
func (q *Queue) Add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if len(q.jobs) == 1 {
		go q.work(job)
	}
}

// Wait returns when the jobs added so far are done.
func (q *Queue) Wait() {
	done := make(chan struct{})
	q.Add(func() { close(done) })
	<-done
}

func (q *Queue) work(job func()) {
	for job != nil {
		job()
		q.mu.Lock()
		job, q.jobs = nil, q.jobs[1:]
		if len(q.jobs) > 0 {
			job = q.jobs[0]
		}
		q.mu.Unlock()
	}
}
