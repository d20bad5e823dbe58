package github

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

// maxPatientWait is a little over the hour that a rate limit lasts.
const maxPatientWait = 65 * time.Minute

// patience makes a long run wait for the rate limits, where a run on one pull request would rather fail.
type patience struct {
	announce  func(wait time.Duration)
	lastWrite time.Time
}

// WaitOutLimits makes o and its repositories' clients keep within GitHub's limits however long that takes.
// announce is called before each wait.
func (o *Organisation) WaitOutLimits(announce func(wait time.Duration)) {
	o.client.transport.patience = &patience{announce: announce}
}

func (t *transport) longestWait() time.Duration {
	if t.patience == nil {
		return maxWait
	}
	return maxPatientWait
}

// afterRefusal returns how long to wait after a rate limit's answer. GitHub asks for longer waits when it refuses again.
func (p *patience) afterRefusal(asked time.Duration, attempt int) time.Duration {
	wait := min(asked<<attempt, maxPatientWait)
	p.announce(wait)
	return wait
}

// pace holds a request back until it is within the limits. It leaves the reserve, since the gate's own runs may share the token's limit.
func (t *transport) pace(req *http.Request) error {
	isGraphQL := strings.HasSuffix(req.URL.Path, "/graphql") // which has a limit of its own
	if t.patience == nil || isGraphQL {
		return nil
	}
	untilReset := time.Until(t.resetAt)
	if t.callsLeft <= reserve && untilReset > 0 {
		wait := min(untilReset+time.Second, maxPatientWait)
		t.patience.announce(wait)
		if err := sleep(req.Context(), wait); err != nil {
			return err
		}
	}
	if req.Method == http.MethodGet {
		return nil
	}
	betweenWrites := 2 * backoff.First // 0.8 s, as GitHub allows 80 writes a minute
	err := sleep(req.Context(), time.Until(t.patience.lastWrite.Add(betweenWrites)))
	t.patience.lastWrite = time.Now()
	return err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
