package github

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

const (
	// answerTimeout bounds one attempt. GitHub gives itself ten seconds.
	answerTimeout = 20 * time.Second
	// hangsAllowed is how many attempts in a row may hang before the server counts as down. Later calls then get one
	// short attempt each, so that the run still ends soon.
	hangsAllowed = 2
	maxRetries   = 3
	// maxWait is the longest pause for a rate limit. Past it, failing frees the runner and a later run repairs the status.
	maxWait   = 90 * time.Second
	maxAnswer = 64 << 20
	// reserve is the number of calls that a sweep leaves for the events that take a green back.
	reserve = 200
	// limitedHeader carries, on an answer that a rate limit caused, how long to wait.
	limitedHeader = "X-Provenance-Gate-Wait"
)

// ErrHang means that the server didn't answer in time.
var ErrHang = errors.New("the server gave no answer")

// transport makes one attempt at a request.
type transport struct {
	origin, token string
	timeout       time.Duration
	// hangs counts the attempts that timed out since the last answer.
	hangs int
	// callsLeft is the rest of the REST rate limit, as last reported.
	callsLeft int
	// resetAt is when that limit starts anew.
	resetAt time.Time
	// patience is set for a run that waits rate limits out.
	patience *patience
}

func (t *transport) isDown() bool { return t.hangs >= hangsAllowed }

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := t.pace(req); err != nil {
		return nil, err
	}
	timeout := t.timeout
	if t.isDown() {
		timeout /= 2
	}
	ctx, cancel := context.WithTimeoutCause(req.Context(), timeout, fmt.Errorf("%w in %s", ErrHang, timeout))
	defer cancel()
	req = req.Clone(ctx)
	if t.token != "" && req.URL.Scheme+"://"+req.URL.Host == t.origin { // a redirect elsewhere goes without it
		req.Header.Set("Authorization", "Bearer "+t.token)
	}
	resp, err := http.DefaultTransport.RoundTrip(req)
	var body []byte
	if err == nil {
		body, err = io.ReadAll(io.LimitReader(resp.Body, maxAnswer))
		_ = resp.Body.Close() // it has been read
	}
	if err != nil {
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		if errors.Is(err, ErrHang) {
			t.hangs++
		}
		return nil, err
	}
	t.hangs = 0
	if resp.StatusCode == http.StatusOK && !json.Valid(body) { // go-github would read an empty answer as an empty list
		return nil, errors.New("the answer was cut short, or is not JSON")
	}
	resp.Body = io.NopCloser(bytes.NewReader(body))
	resp.Header.Del(limitedHeader)
	if wait, limited := rateLimit(resp, body); limited {
		resp.Header.Set(limitedHeader, wait.String())
	}
	left, err := strconv.Atoi(resp.Header.Get("X-RateLimit-Remaining"))
	if err == nil && resp.Header.Get("X-RateLimit-Resource") != "graphql" {
		reset, _ := strconv.ParseInt(resp.Header.Get("X-RateLimit-Reset"), 10, 64) // without one, there is nothing to wait for
		t.callsLeft, t.resetAt = left, time.Unix(reset, 0)
	}
	// With these headers, go-github would refuse later calls by itself, even the one that sets the status to "error".
	for _, name := range []string{"Retry-After", "X-RateLimit-Remaining", "X-RateLimit-Reset"} {
		resp.Header.Del(name)
	}
	return resp, nil
}

// rateLimit returns the wait that GitHub documents for an answer. A 403 for lack of permission has none.
func rateLimit(resp *http.Response, body []byte) (wait time.Duration, limited bool) {
	graphql := resp.StatusCode == http.StatusOK && bytes.Contains(body, []byte(`"type":"RATE_LIMITED"`))
	if resp.StatusCode != http.StatusForbidden && resp.StatusCode != http.StatusTooManyRequests && resp.StatusCode < 500 && !graphql {
		return 0, false
	}
	if seconds, err := strconv.ParseUint(resp.Header.Get("Retry-After"), 10, 31); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	reset, err := strconv.ParseInt(resp.Header.Get("X-RateLimit-Reset"), 10, 64)
	if err == nil && resp.Header.Get("X-RateLimit-Remaining") == "0" {
		return max(time.Until(time.Unix(reset, 0)), 0) + time.Second, true
	}
	return time.Minute, graphql || resp.StatusCode == http.StatusTooManyRequests || bytes.Contains(bytes.ToLower(body), []byte("rate limit"))
}

// onceKey marks a request that must not be repeated when it may have taken effect.
type onceKey struct{}

func withRetries(t *transport) http.RoundTripper {
	return &retryablehttp.RoundTripper{Client: &retryablehttp.Client{
		HTTPClient:   &http.Client{Transport: t},
		RetryMax:     maxRetries,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
		CheckRetry: func(ctx context.Context, resp *http.Response, err error) (bool, error) {
			if ctx.Err() != nil {
				return false, context.Cause(ctx)
			}
			repeatable := ctx.Value(onceKey{}) == nil
			if err != nil {
				return repeatable && !t.isDown() && !isUntrusted(err), nil
			}
			if wait, limited := limitedWait(resp); limited {
				return wait <= t.longestWait() && (repeatable || resp.StatusCode < 500), nil
			}
			return repeatable && resp.StatusCode >= 500 && resp.StatusCode != http.StatusNotImplemented, nil
		},
		Backoff: func(_, _ time.Duration, attempt int, resp *http.Response) time.Duration {
			wait, limited := limitedWait(resp)
			if limited && t.patience != nil {
				wait = t.patience.afterRefusal(wait, attempt)
			}
			return max(wait, backoff.Pause(attempt))
		},
	}}
}

func limitedWait(resp *http.Response) (time.Duration, bool) {
	if resp == nil {
		return 0, false
	}
	wait, err := time.ParseDuration(resp.Header.Get(limitedHeader))
	return wait, err == nil
}

// isUntrusted reports whether the server's certificate was refused.
func isUntrusted(err error) bool {
	var refusal *tls.CertificateVerificationError
	return errors.As(err, &refusal)
}
