package git

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

// How often a call to the server is made at most, and how many of those attempts may wait out the timeout.
const (
	maxAttempts = 4
	maxStalls   = 2
)

// FetchError is a failure of the server or the network, as opposed to a fault in what was fetched.
type FetchError struct{ error }

func (e FetchError) Unwrap() error { return e.error }

// callServer runs a git command that talks to the server. Git words a broken connection in many ways, so every failure
// is tried again unless it is known to be permanent.
func (r *Repo) callServer(ctx context.Context, c call) (string, error) {
	stalls := 0
	for attempt := 1; ; attempt++ {
		out, err := r.git(ctx, c)
		if err == nil {
			return out, nil
		}
		if stderrHas(err, "too slow", "timed out") {
			stalls++
		}
		var exit *exitError
		switch {
		case stalls == maxStalls:
			return "", FetchError{fmt.Errorf("the git server sent nothing for %s, twice; run again later", r.remote.timeout)}
		case stderrHas(err, "Authentication failed", "could not read Username", "error: 403", "' not found"):
			return "", FetchError{fmt.Errorf(`%w; give the token "contents: read"`, err)}
		case stderrHas(err, "certificate"):
			const remedy = "for a private certificate authority, use the native action and set GIT_SSL_CAINFO to the authority's PEM file"
			return "", FetchError{fmt.Errorf("%w; %s", err, remedy)}
		case !errors.As(err, &exit) || isGone(err) || attempt == maxAttempts:
			return "", FetchError{err}
		}
		if err := backoff.Wait(ctx, attempt-1); err != nil {
			return "", FetchError{err}
		}
	}
}

func isGone(err error) bool {
	return stderrHas(err, "not our ref", "unadvertised object", "couldn't find remote ref", "no such remote ref", "bad object")
}

func stderrHas(err error, phrases ...string) bool {
	var exit *exitError
	return errors.As(err, &exit) && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(exit.stderr, p) })
}
