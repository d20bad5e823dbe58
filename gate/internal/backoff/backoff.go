// Package backoff spaces out the attempts at a call that failed.
package backoff

import (
	"context"
	"time"
)

// First is the pause before the first retry. Only a test's main function changes it.
var First = 400 * time.Millisecond

// Pause returns the pause before a retry, counted from 0.
func Pause(retry int) time.Duration { return First << retry }

// Wait pauses before a retry, and fails if ctx ends first.
func Wait(ctx context.Context, retry int) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(Pause(retry)):
		return nil
	}
}
