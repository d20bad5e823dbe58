package setup

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

func isUnusable(err error) bool {
	return errors.Is(err, github.ErrNoFile) || errors.Is(err, github.ErrTooLarge)
}

// namedPolicy returns the "policy" input as the Action reads it: empty for the default places.
func (s gateStep) namedPolicy() string {
	name, err := workflowfile.PolicyPath(s.Input("policy"))
	if err != nil {
		return s.Input("policy")
	}
	if slices.Contains(gather.DefaultPolicyPaths, name) {
		return ""
	}
	return name
}

func (e *Exam) checkPolicy(ctx context.Context) {
	named := ""
	if len(e.steps) > 0 {
		named = e.steps[0].namedPolicy()
	}
	const inputFix = `correct the "policy" input`
	_, err := workflowfile.PolicyPath(named)
	switch {
	case isExpression(named): // already reported
	case slices.ContainsFunc(e.steps, func(s gateStep) bool { return s.namedPolicy() != named }):
		e.problem(fmt.Sprintf("steps with different policies set %q, and the last to run wins", e.Context), inputFix)
	case named == "":
		e.readPolicy(ctx, gather.DefaultPolicyPaths, false)
	case err != nil:
		e.problem(fmt.Sprintf("the policy %q is not a file in the repository", named), inputFix)
	default:
		e.readPolicy(ctx, []string{named}, true)
	}
	e.joinCentral(ctx)
	if e.hasWholePolicy() {
		e.checkHolds(*e.policy)
		e.checkOverrides(e.policy.Overrides)
		e.checkGlobs(e.policy.ForeignGlobs)
	}
}

func (e *Exam) readPolicy(ctx context.Context, paths []string, required bool) {
	const repair = "repair it in a pull request that changes nothing else, which an admin approves"
	policy, present := gate.DefaultPolicy(), []string{}
	for _, name := range paths {
		data, found, err := e.api.File(ctx, e.Branch, name)
		if !isUnusable(err) && e.unknown(err) {
			return
		}
		if !found {
			continue
		}
		if err == nil {
			policy, err = gate.ParsePolicy(data)
		}
		present = append(present, name)
		if err != nil {
			e.problem(fmt.Sprintf("%s is invalid: %v", name, err), repair)
			return
		}
	}
	switch {
	case len(present) > 1:
		e.problem("both "+strings.Join(present, " and ")+" exist", "delete one")
	case len(present) == 1:
		e.policy, e.policyPath = &policy, present[0]
		e.ok("%s is valid", present[0])
	case required:
		e.problem(fmt.Sprintf("the policy %s isn't on %s", paths[0], e.Branch), `add it, or correct the "policy" input`)
	default:
		e.policy, e.policyPath = &policy, paths[0]
		e.ok("there is no policy file, so the defaults apply")
	}
}

// checkHolds catches a valid policy that lets everything through.
func (e *Exam) checkHolds(p gate.Policy) {
	row := maps.Clone(p.Decisions[provenance.Agent])
	delete(row, surface.Alarm) // a policy that holds only alarms lets every ordinary hook through
	holdsAgents := func(o gate.Override) bool { return o.AtLeast.Holds() && isFor(o, provenance.Agent) }
	const fix = `set them to "review" under decisions.agent`
	switch {
	case slices.ContainsFunc(slices.Collect(maps.Values(row)), gate.Decision.Holds):
	case slices.ContainsFunc(p.Overrides, holdsAgents):
		e.note("at the tiers critical, high and medium, the policy holds an agent's change only if an override matches it", fix)
	default:
		e.problem("the policy doesn't hold an agent's changes at the tiers critical, high or medium", fix)
	}
	for _, x := range p.Exceptions {
		isForOthers := x.Repos != nil
		isLockedOut := p.Central != nil && x.Source != gate.Central && len(p.Central.Locked) > 0
		inForce := (x.Expires == "" || x.Expires >= e.today) && !isForOthers && !isLockedOut
		if inForce && x.Rule == "" && coversAll(x.Glob) {
			e.problem(fmt.Sprintf("the exception for %q applies to every finding", x.Glob), "narrow its glob, or give it a rule")
		}
	}
}

func coversAll(glob string) bool { return glob == "**" || glob == "**/*" }

func isFor(o gate.Override, origin provenance.Origin) bool {
	return len(o.Origins) == 0 || slices.Contains(o.Origins, origin)
}

// checkOverrides catches one that frees every agent, and one that can't change a decision.
func (e *Exam) checkOverrides(overrides []gate.Override) {
	for i, o := range overrides {
		hasNarrowGlobs := len(o.Globs) > 0 && !slices.ContainsFunc(o.Globs, coversAll)
		isNarrow := hasNarrowGlobs || len(o.Rules)+len(o.Keys)+len(o.Via)+len(o.Effects) > 0
		name := fmt.Sprintf("entry %d of the policy's overrides", i+1)
		if o.Source == gate.Central {
			name = fmt.Sprintf("entry %d of the central policy's overrides", o.Entry)
		}
		isLockedOut := o.Source != gate.Central && e.policy.Central != nil && len(e.policy.Central.Locked) == len(tiers)
		switch {
		case o.AtMost == gate.Block:
			e.problem(name+` changes nothing, as every decision is "at-most: block"`, `to block, write "at-least: block"`)
		case o.AtLeast == gate.Allow:
			e.problem(name+` changes nothing, as every decision is "at-least: allow"`, `to allow, write "at-most: allow" and a reason`)
		case o.AtMost != "" && !o.AtMost.Holds() && isFor(o, provenance.Agent) && !isNarrow && !isLockedOut:
			e.problem(name+" lets through every change of an agent in which no effect is recognised", "narrow its glob, or give it a rule or a key")
		}
	}
}

func (e *Exam) checkGlobs(foreign []gate.ForeignGlob) {
	for _, g := range foreign {
		e.problem(fmt.Sprintf("the glob %q on line %d of %s doesn't match what it seems to mean", g.Glob, g.Line, e.policyPath), g.Advice)
	}
}
