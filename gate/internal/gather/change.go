package gather

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/version"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Change is what git knows about a proposed change.
type Change struct {
	Base, Head git.SHA
	Policy     Policy
	Detector   Detector
	// Commits are oldest first. Earlier are the agent commits of heads that a force-push replaced.
	Commits, Earlier []Commit
	Files            []gate.FileFacts
	Warnings         []string
	// Closed are the installed and built folders of a work tree whose files weren't listed, sorted.
	Closed []string
	// NextPolicy is the policy once the change is merged, not yet joined. It is set only for a range that edits it.
	NextPolicy *Policy
	// Trail is for the next call of Writes, if this one has made a new one.
	Trail *Trail

	digests map[string]func() worktree.Digest
	linked  []string
	repo    *git.Repo
	fork    Fork
	diff    []git.Change
	lineage *lineage
	// earlierHeads holds the commits of each earlier head.
	earlierHeads map[git.SHA][]git.Commit
}

// Facts returns the facts for a decision. The caller adds what only a pull request has.
func (c *Change) Facts(today gate.Date) gate.Facts {
	factsOf := func(commit Commit) gate.CommitFacts { return commit.CommitFacts }
	return gate.Facts{
		ToolVersion: version.String(), RulesDigest: surface.Digest(), Base: gate.SHA(c.Base), Head: gate.SHA(c.Head), Today: today,
		Policy: c.Policy.Policy, Repair: c.Policy.Invalid != nil, Commits: convert(c.Commits, factsOf), Earlier: convert(c.Earlier, factsOf),
		KeepsExtends: c.Policy.Extends != "" && c.NextPolicy != nil && c.NextPolicy.Extends == c.Policy.Extends,
		Files:        c.Files, Warnings: slices.Concat(c.Policy.Warnings(), c.Warnings),
	}
}

// Tip returns the commit that the change would be merged into.
func (c *Change) Tip() git.Commit { return c.fork.Tip }

// MergeBases returns the commits at which the change left its tip's history.
func (c *Change) MergeBases() []git.SHA { return c.fork.Bases }

// Sensitive returns the files that have findings.
func (c *Change) Sensitive() []*gate.FileFacts {
	var files []*gate.FileFacts
	for i := range c.Files {
		if len(c.Files[i].Findings) > 0 {
			files = append(files, &c.Files[i])
		}
	}
	return files
}

// fileList turns a diff into files: renames joined, each with the findings at both of its names.
func fileList(diff []git.Change, renamedFrom map[string]string, findings map[string][]surface.Finding) []gate.FileFacts {
	moved := make(map[string]bool, len(renamedFrom))
	for _, oldPath := range renamedFrom {
		moved[oldPath] = true
	}
	files := make([]gate.FileFacts, 0, len(diff)-len(moved))
	for _, c := range diff {
		f := gate.FileFacts{Path: c.Path, OldPath: renamedFrom[c.Path], Change: gate.Modified}
		addFindings(&f, "", findings[c.Path])
		switch {
		case moved[c.Path]:
			continue
		case f.OldPath != "":
			f.Change = gate.Renamed
			addFindings(&f, f.OldPath, findings[f.OldPath])
		case isAdded(c):
			f.Change = gate.Added
		case isDeleted(c):
			f.Change = gate.Deleted
		}
		files = append(files, f)
	}
	return files
}

func findingOf(id surface.RuleID, detail string) surface.Finding {
	rule, _ := surface.Lookup(id)
	return surface.Finding{Rule: id, Tier: rule.Tier, Trigger: rule.Trigger, Detail: detail, Effects: []surface.Effect{}, Via: []string{}}
}

func addFindings(f *gate.FileFacts, at string, findings []surface.Finding) {
	for _, finding := range findings {
		if at != "" {
			finding = withoutHeadLines(finding) // the line numbers are those of another file
		}
		f.Findings = append(f.Findings, gate.Finding{Finding: finding, At: at})
	}
}

// versions returns a file's content before and after, across a rename.
func versions(diff []git.Change, f *gate.FileFacts) git.Change {
	c, _ := git.ChangeAt(diff, f.Path)
	if old, ok := git.ChangeAt(diff, f.OldPath); ok {
		c.Before = old.Before
	}
	return c
}
