// Package guard answers a coding agent's hook events, in that agent's protocol. It judges a write or a command before
// it runs. Afterwards it records what was written, and reports sensitive files that changed without consent.
package guard

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/trust"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// deadline is shorter than the agents' timeout for a hook, since an agent lets the write through when that expires.
const deadline = 20 * time.Second

// Options are what a verdict rests on, besides the event and the disk.
type Options struct {
	Env   environ.List
	Today gate.Date
	// PolicyFile, if set, stands in for the committed policy.
	PolicyFile string
	// ExtendsFile, if set, stands in for the user's copy of the central policy.
	ExtendsFile string
	// AllowOutside are absolute folders outside the workspace where the agent may write.
	AllowOutside []string
}

// namedPolicy reads PolicyFile, and returns nil if there is none.
func (o Options) namedPolicy() (*gather.Policy, error) {
	if o.PolicyFile == "" {
		return nil, nil
	}
	policy, err := gather.ReadPolicyFile(o.PolicyFile)
	if err != nil {
		return nil, err
	}
	return &policy, nil
}

// withCentral joins the policy of the work tree at root with its central one. It never uses the network.
func (o Options) withCentral(ctx context.Context, root string, p gather.Policy) (gather.Policy, error) {
	return central.Local{Env: o.Env, Dir: root, File: o.ExtendsFile}.Offline(ctx, p)
}

// Answer handles an event. After a tool has run, the verdict is valid even if there is also an error.
func Answer(ctx context.Context, e Event, o Options) (Verdict, error) {
	tooSlow := fmt.Errorf("no verdict after %v; start the agent in the project's own folder", deadline)
	ctx, stop := context.WithTimeoutCause(ctx, deadline, tooSlow)
	defer stop()
	switch e.moment {
	case beforeTool:
		return answerBefore(ctx, e, o)
	case afterTool:
		return answerAfter(ctx, e, o)
	case sessionStart:
		return Verdict{}, startWatch(ctx, e, o)
	case turnEnd:
		return checkWatch(ctx, e, o)
	}
	return Verdict{}, nil
}

func answerBefore(ctx context.Context, e Event, o Options) (Verdict, error) {
	if len(e.edits) == 0 && e.command == "" {
		return Verdict{}, nil
	}
	p, err := propose(e, o)
	if err != nil {
		return Verdict{}, err
	}
	j, err := judge(ctx, e, p, o)
	if err != nil {
		return Verdict{}, err
	}
	var granted trust.Edits
	if user, err := state.Locate(o.Env); err == nil && len(j.objections) > 0 {
		granted = trust.EditsAt(user, time.Now())
	}
	v := j.verdict(granted)
	if v.Permission == Deny {
		return v, nil
	}
	// A failure to keep records doesn't stop the tool.
	if err := errors.Join(expect(ctx, e, p, j.asked(), o), record(ctx, e, p, o, (*written.Tree).Before)); err != nil {
		v.Notices = append(v.Notices, err.Error())
	}
	if e.Protocol.skipsGitHooks {
		v.Command = credited(ctx, e, o)
	}
	return v, nil
}

func answerAfter(ctx context.Context, e Event, o Options) (Verdict, error) {
	if len(e.edits) == 0 && e.command == "" {
		return Verdict{}, nil
	}
	p, err := propose(e, o)
	if err != nil {
		return Verdict{}, err
	}
	unrecorded := record(ctx, e, p, o, (*written.Tree).After)
	v, err := checkWatch(ctx, e, o)
	return v, errors.Join(unrecorded, err)
}
