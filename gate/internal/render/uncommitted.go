package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

var uncommittedSteps = map[gate.Uncommitted]string{
	gate.Staged: "Read the held files (git diff --cached). " +
		"If you want them as they are, commit with --no-verify, or with SKIP=provenance-gate under pre-commit.",
	gate.Worktree: "Read the held files before you open this folder or run anything in it, git included. " +
		"Remove or commit each; for one that stays uncommitted, add an exception to the policy.",
}

// scope says what was judged.
func (v voice) scope(r gate.Report) string {
	what := "The work tree"
	switch r.Uncommitted {
	case "":
		return fmt.Sprintf("%s..%s, %s.", v.code(r.Base.Short()), v.code(r.Head.Short()), plural.Count(len(r.Commits), "commit"))
	case gate.Staged:
		what = "The index"
	}
	if r.Base == "" {
		return what + ", before the first commit."
	}
	return what + " against " + v.code(r.Base.Short()) + "."
}

// WriteReason says in one line what would run a file that an agent is about to write.
func WriteReason(f gate.File) string {
	return escape.Cut(escape.Line(f.Path), 300) + ": " + some(f.Findings, 2, " ", func(finding gate.Finding) string {
		return fmt.Sprintf("%s (%s, %s). %s [%s]", escape.Cut(plainVoice.finding(finding), 600), finding.Tier, finding.Trigger,
			strings.TrimSpace(runner(finding.Rule)), finding.Rule)
	})
}
