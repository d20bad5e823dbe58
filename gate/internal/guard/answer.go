// Package guard answers a coding agent's hook events, in that agent's protocol. It judges a write before it is made,
// and records it afterwards.
package guard

import (
	"context"
	"fmt"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// deadline comes before an agent's own, after which it would let the write through.
const deadline = 20 * time.Second

// Options are what a verdict rests on, besides the event and the disk.
type Options struct {
	Env   environ.List
	Today gate.Date
	// PolicyFile, if set, stands in for the committed policy.
	PolicyFile string
}

// Answer does what an event calls for.
func Answer(ctx context.Context, e Event, o Options) (Verdict, error) {
	ctx, stop := context.WithTimeoutCause(ctx, deadline, fmt.Errorf("no verdict after %v; start the agent in the project's own folder", deadline))
	defer stop()
	switch e.moment {
	case beforeTool:
		return answerBefore(ctx, e, o)
	case afterTool:
		return Verdict{}, record(ctx, e, o, (*written.Tree).After)
	case sessionStart, turnEnd:
		return Verdict{}, tidy(e, o)
	}
	return Verdict{}, nil
}

func answerBefore(ctx context.Context, e Event, o Options) (Verdict, error) {
	v, err := judge(ctx, e, o)
	if err != nil || v.Permission == Deny {
		return v, err
	}
	// Marking work is no reason to stop it.
	if err := record(ctx, e, o, (*written.Tree).Before); err != nil {
		v.Notices = append(v.Notices, err.Error())
	}
	if e.Protocol.skipsGitHooks {
		v.Command = credited(ctx, e, o)
	}
	return v, nil
}
