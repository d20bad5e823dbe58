package setup

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/provenance"
)

// checkApprovers checks that each "from" list of the policy has enough people with write access.
func (e *Exam) checkApprovers(ctx context.Context) {
	if !e.hasWholePolicy() {
		return
	}
	writers, err := e.api.Writers(ctx)
	if e.unseen(err) {
		return
	}
	detector := provenance.New(e.policy.Agents...)
	check := func(what string, from []gate.Approver, count int) {
		able := slices.DeleteFunc(slices.Clone(writers), func(login string) bool { return !github.CanApprove(detector, from, login) })
		e.checkCircle(ctx, what, from, count, able)
	}
	approval := e.policy.Approval
	check("held files", approval.From, approval.Count)
	if c := e.policy.Central; c != nil && (c.Approval.Count > approval.Count || !slices.Equal(c.Approval.From, approval.From)) {
		check("held files for the central policy", c.Approval.From, c.Approval.Count)
	}
	for _, p := range e.policy.Paths {
		if len(p.From) > 0 {
			check(p.Glob, p.From, approval.Count)
		}
	}
}

func (e *Exam) checkCircle(ctx context.Context, what string, from []gate.Approver, count int, writers []string) {
	able, independent := writers, e.policy.Approval.Independent
	if len(from) > 0 {
		var err error
		able, err = e.circle(ctx, from, writers)
		if e.unseen(err) {
			return
		}
	}
	const widen = `give more people write access, name more under "from", or lower "count"`
	have := fmt.Sprintf("%s can approve %s", nobodyOr(able), what)
	byOwners := slices.Contains(from, gate.Codeowners) && e.ownersPath != ""
	switch {
	case len(able) < count && byOwners: // who owns a file that doesn't exist yet can't be listed
		e.note("a file with no code owner of its own can't get "+plural.Count(count, "approval"), `name owners for "*" in `+e.ownersPath)
	case len(able) < count:
		e.problem(fmt.Sprintf("%s, and the policy asks for %s", have, plural.Count(count, "approval")), widen)
	case independent && len(writers) <= count:
		e.problem(have+", but not in a pull request of their own, and nobody else has write access",
			`give someone else write access, or set "independent: false" under "approval", as "init --preset solo" does`)
	case independent && len(able) == count && !byOwners:
		e.note(have+", so a pull request of their own can't get enough approvals", widen)
	default:
		e.ok("%s", have)
	}
}

// circle returns the writers whom a "from" list admits. The word codeowners stands for the owners of any new file.
func (e *Exam) circle(ctx context.Context, from []gate.Approver, writers []string) (able []string, err error) {
	if slices.Contains(from, gate.Codeowners) {
		if e.ownersErr != nil {
			return nil, e.ownersErr
		}
		named := slices.DeleteFunc(slices.Clone(from), func(a gate.Approver) bool { return a == gate.Codeowners })
		from = slices.Concat(named, e.owners.Of("new/file"))
	}
	for _, a := range from {
		logins := []string{string(a[1:])}
		if a.IsTeam() && len(e.steps) > 0 && !slices.ContainsFunc(e.steps, gateStep.hasCustomToken) {
			e.note("the workflow's own token can't read "+string(a)+", so no approval counts for that team",
				`use the set-up of "init --app", or name logins`)
			continue
		}
		if a.IsTeam() {
			if logins, err = e.api.Members(ctx, a); err != nil {
				return nil, err
			}
		}
		logins = slices.DeleteFunc(logins, func(login string) bool { return !slices.Contains(writers, login) })
		if len(logins) == 0 {
			e.note(string(a)+" names no person with write access", "correct the name, or give the access")
		}
		able = append(able, logins...)
	}
	slices.Sort(able)
	return slices.Compact(able), nil
}

func nobodyOr(logins []string) string {
	const most = 5
	switch n := len(logins); {
	case n == 0:
		return "nobody"
	case n > most:
		return fmt.Sprintf("%d people", n)
	}
	return "@" + strings.Join(slices.Sorted(slices.Values(logins)), ", @")
}
