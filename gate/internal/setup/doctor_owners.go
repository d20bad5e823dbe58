package setup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
)

func (e *Exam) readOwners(ctx context.Context) {
	for _, name := range owners.Paths {
		data, found, err := e.api.File(ctx, e.Branch, name)
		if errors.Is(err, github.ErrNoFile) {
			continue
		}
		if err != nil {
			e.ownersErr = fmt.Errorf("the code owners aren't known: %w", err)
			return
		}
		if found {
			e.owners, e.ownersPath = owners.Parse(data), name
			return
		}
	}
}

// checkOwners checks for GitHub's own guard on the gate's files, which holds even when the gate doesn't run.
func (e *Exam) checkOwners() {
	if len(e.steps) == 0 {
		return
	}
	files := []string{e.policyPath, e.ownersPath}
	for _, s := range e.steps {
		files = append(files, s.workflow.path)
	}
	for _, w := range e.signals {
		files = append(files, w.path)
	}
	unowned := slices.DeleteFunc(files, func(name string) bool { return name == "" || len(e.owners.Of(name)) > 0 })
	unowned = slices.Compact(slices.Sorted(slices.Values(unowned)))
	required := e.classic.CodeOwnerReview || slices.ContainsFunc(e.rules, func(r github.Rule) bool {
		return r.Type == github.RulePullRequest && r.Parameters.CodeOwnerReview
	})
	const require = `turn on "Require review from Code Owners" for the branch`
	switch {
	case e.ownersErr != nil:
		e.note(e.ownersErr.Error(), "")
	case len(unowned) > 0:
		e.note("there is no code owner for "+strings.Join(unowned, ", "),
			`add a line such as "/.github/ @LOGIN" to CODEOWNERS, and `+require)
	case !required:
		e.note("the gate's files have code owners, but no rule was seen that requires their review", require)
	default:
		e.ok("the gate's files need their code owners' review")
	}
}
