package gather

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// AddEarlierHead records the agent commits of a head that a force-push replaced, so that their files stay an agent's.
// The head must have been fetched. inferred says that the pull request's own evidence marks people's commits.
func (c *Change) AddEarlierHead(ctx context.Context, head git.SHA, inferred bool) error {
	fork, err := NewFork(ctx, c.repo, c.fork.Tip.SHA, head)
	if err != nil {
		return err
	}
	if c.earlierHeads == nil {
		c.earlierHeads = map[git.SHA][]git.Commit{}
	}
	c.earlierHeads[head] = fork.Commits
	attributed, _, err := attribute(ctx, c.repo, c.Detector, fork.Commits)
	if err != nil {
		return err
	}
	if !inferred && !slices.ContainsFunc(attributed, func(commit Commit) bool { return len(commit.Evidence) > 0 }) {
		return nil
	}
	who, err := readAuthorship(ctx, c.repo, c.Detector, fork)
	if err != nil {
		return err
	}
	sources, err := c.sourcesIn(ctx, fork)
	if err != nil {
		return err
	}
	commits := map[gate.SHA]Commit{}
	for _, commit := range who.commits {
		commits[commit.SHA] = commit
	}
	listed := map[gate.SHA]bool{}
	for _, commit := range slices.Concat(c.Commits, c.Earlier) {
		listed[commit.SHA] = true
	}
	for i := range c.Files {
		f := &c.Files[i]
		for _, then := range c.pastNames(f, sources[f.Path]) {
			who.assign(&then)
			for _, sha := range then.Commits {
				evidence := gate.Commit{CommitFacts: commits[sha].CommitFacts}.EvidenceFor(then)
				byAgent := len(evidence) > 0 || inferred && !commits[sha].Bot
				if !byAgent || slices.Contains(f.Commits, sha) || slices.Contains(f.Earlier, sha) {
					continue
				}
				f.Earlier = append(f.Earlier, sha)
				if slices.Contains(then.Noted, sha) {
					f.Noted = append(f.Noted, sha)
				}
				if !listed[sha] {
					listed[sha] = true
					c.Earlier = append(c.Earlier, commits[sha])
				}
			}
		}
	}
	return nil
}

// Reaches reports whether commit is head, or one of the change's commits before head. It knows the earlier heads
// that were added, and the current commits.
func (c *Change) Reaches(head, commit git.SHA) bool {
	commits, ok := c.earlierHeads[head]
	if !ok {
		commits = c.fork.Commits
	}
	reached := map[git.SHA]bool{head: true}
	for _, next := range slices.Backward(commits) {
		for _, parent := range next.Parents {
			reached[parent] = reached[parent] || reached[next.SHA]
		}
	}
	return reached[commit]
}

// pastNames returns the names that a file may have had in an earlier head.
func (c *Change) pastNames(f *gate.FileFacts, source string) []gate.FileFacts {
	names := []string{f.Path, f.OldPath, source}
	touches, _ := c.lineage.touches(*f)
	for _, t := range touches {
		names = append(names, t.path)
	}
	var files []gate.FileFacts
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if name != "" {
			files = append(files, gate.FileFacts{Path: name, Change: f.Change})
		}
	}
	return files
}

// sourcesIn maps the files that the force-push itself renamed to their names in an earlier head.
func (c *Change) sourcesIn(ctx context.Context, earlier Fork) (map[string]string, error) {
	pair := git.Pair{From: earlier.Head.Tree, To: c.fork.Head.Tree}
	diffs, err := c.repo.Diff(ctx, pair, earlier.net())
	if err != nil {
		return nil, err
	}
	renames, err := c.repo.RenamesOf(ctx, diffs[:1], func(path string) bool {
		_, changedThen := git.ChangeAt(diffs[1], path)
		return changedThen
	})
	if err != nil {
		return nil, err
	}
	return renames[0].From, nil
}
