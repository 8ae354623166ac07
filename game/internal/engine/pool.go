package engine

import (
	"cmp"

	"merels/ai/review"
)

// mostReviewers bounds the memory of a review, because each engine has its own copy of the data in a browser.
const mostReviewers = 4

// Pool is a [Client] that shares a review among several engines. The other engines live only as long as the review.
type Pool struct {
	*Client
	engines int
}

// NewPool returns a pool that suits a number of cores. With more than two, one core is left to the window.
func NewPool(main *Client, cores int) *Pool {
	if cores > 2 {
		cores--
	}
	return &Pool{Client: main, engines: min(max(cores, 1), mostReviewers)}
}

// Start implements [Engine].
func (p *Pool) Start(r Request) Search {
	engines := min(p.engines, review.Parts(r.Game))
	if !r.Review || engines == 1 {
		return p.Client.Start(r)
	}
	shared := new(sharedReview)
	for i := range engines {
		r.Share = review.Share{Index: i, Of: engines}
		if i == 0 {
			shared.open = append(shared.open, p.Client.Start(r))
			continue
		}
		helper := NewClient(p.dial, p.tables, p.wake)
		shared.open = append(shared.open, helper.Start(r))
		helper.add(&job{client: helper, command: "quit", done: make(chan struct{})})
	}
	return shared
}

// sharedReview joins the searches of one review. It ends when the last of them ends, or when any of them fails.
type sharedReview struct{ open []Search }

// Poll implements [Search].
func (s *sharedReview) Poll() (answers []Answer) {
	if len(s.open) == 0 {
		return nil
	}
	var open []Search
	var failure error
	for _, search := range s.open {
		ended := false
		for _, answer := range search.Poll() {
			if answer.Early {
				answers = append(answers, answer)
			} else {
				ended, failure = true, cmp.Or(failure, answer.Err)
			}
		}
		if !ended {
			open = append(open, search)
		}
	}
	s.open = open
	if failure != nil {
		s.Cancel()
	}
	if len(s.open) == 0 {
		answers = append(answers, Answer{Err: failure})
	}
	return answers
}

// Cancel implements [Search].
func (s *sharedReview) Cancel() {
	for _, search := range s.open {
		search.Cancel()
	}
	s.open = nil
}
