// Package ahead starts work on other cores before a stage asks for its result.
//
// The stages still take each result in their own order and count its cost then, so working ahead changes no finding.
package ahead

import (
	"runtime"
	"sync"
)

// mostWorkers bounds the files that are being parsed at once, and with them the memory in use.
const mostWorkers = 4

// Queue runs jobs in the order in which they come. The zero value is ready.
type Queue struct {
	mu        sync.Mutex
	jobs      []func()
	workers   int
	isStopped bool
	running   sync.WaitGroup
}

// Start queues a job that keeps its result, as one from sync.OnceValue does. Whoever needs the result calls the job
// too, and then either waits for it or runs it.
func Start[V any](q *Queue, job func() V) { q.Add(func() { job() }) }

// Add queues a function that calls such a job.
func (q *Queue) Add(job func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, func() {
		defer func() { _ = recover() }() // the job panics again for whoever needs its result
		job()
	})
	if !q.isStopped && q.workers < min(mostWorkers, runtime.GOMAXPROCS(0)) {
		q.workers++
		q.running.Go(q.work)
	}
}

func (q *Queue) work() {
	for job := q.next(); job != nil; job = q.next() {
		job()
	}
}

// next returns nil when the worker is to end.
func (q *Queue) next() func() {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.isStopped || len(q.jobs) == 0 {
		q.workers--
		return nil
	}
	job := q.jobs[0]
	q.jobs[0], q.jobs = nil, q.jobs[1:]
	return job
}

// Stop starts no more jobs, and waits for those that are running.
func (q *Queue) Stop() {
	q.mu.Lock()
	q.isStopped = true
	q.mu.Unlock()
	q.running.Wait()
}
