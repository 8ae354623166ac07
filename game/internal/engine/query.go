package engine

import "time"

const retryAfter = 2 * time.Second

// Query holds one request at a time, and repeats the request until the engine gives a legal move or the choices.
type Query struct {
	engine  Engine
	request *Request // nil when nothing has been asked
	search  Search   // nil while the query waits to try again
	retry   time.Time
	failure error
}

// NewQuery returns a query with no request yet.
func NewQuery(e Engine) *Query { return &Query{engine: e} }

// Ask starts a request, and cancels any earlier request.
func (q *Query) Ask(r Request) {
	q.Cancel()
	q.request, q.search = &r, q.engine.Start(r)
}

// Cancel drops the request, and forgets any failure.
func (q *Query) Cancel() {
	if q.search != nil {
		q.search.Cancel()
	}
	*q = Query{engine: q.engine}
}

// Open reports whether the request is still waiting for its final answer.
func (q *Query) Open() bool { return q.request != nil }

// Failure returns why the last attempt failed, or nil once the engine has answered again.
func (q *Query) Failure() error { return q.failure }

// Retry returns when [Query.Poll] should be called to try again, or the zero time.
func (q *Query) Retry() time.Time { return q.retry }

// Poll returns the answers that have arrived. They hold no errors, and the final answer's move is legal.
func (q *Query) Poll(now time.Time) (answers []Answer) {
	if !q.Open() || q.search == nil && now.Before(q.retry) {
		return nil
	}
	if q.search == nil {
		q.search, q.retry = q.engine.Start(*q.request), time.Time{}
	}
	for _, answer := range q.search.Poll() {
		q.failure = answer.Err
		if !answer.Early && q.failure == nil && !q.request.Choices {
			_, q.failure = q.request.Game.Position().Play(answer.Move)
		}
		if q.failure != nil {
			q.search, q.retry = nil, now.Add(retryAfter)
			break
		}
		answers = append(answers, answer)
		if !answer.Early {
			q.request, q.search = nil, nil
			break
		}
	}
	return answers
}
