package gather

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// mergedEdits say what a change's edits become when merged into a tree that has moved or edited the same files.
// An edit that is harmless in the head can land in a hook's place, or under another key.
type mergedEdits struct {
	// changes holds, for each such tree, the edits as they land in it.
	changes [][]mergedEdit
	// trees are those trees with the edits merged in, as changes from the merge base.
	trees [][]git.Change
	// lost holds the edited paths that may have been moved, among too many files to tell where.
	lost map[string]bool
	// inTip holds the content that each clean merge leaves in the tip, by path.
	inTip map[string]git.BlobID
}

type mergedEdit struct {
	// source is the path in the change.
	source string
	git.Change
}

// mergeEdits merges the change own into each of others, of which the first is the tip. All start at the merge base.
func mergeEdits(ctx context.Context, repo *git.Repo, own []git.Change, others [][]git.Change, p Policy) (mergedEdits, error) {
	edits := func(path string) bool {
		c, ok := git.ChangeAt(own, path)
		return ok && git.IsFile(c.Before) && !isDeleted(c)
	}
	isSensitive := func(path string) bool { return slices.Contains(p.Paths, path) || len(surface.Match(path)) > 0 }
	renames, err := repo.RenamesOf(ctx, others, edits)
	if err != nil {
		return mergedEdits{}, err
	}
	m := mergedEdits{lost: map[string]bool{}, inTip: map[string]git.BlobID{}}
	for i, other := range others {
		var found []mergedEdit
		var merges []git.BlobMerge
		for _, theirs := range other {
			source, moved := renames[i].From[theirs.Path]
			if !moved {
				source = theirs.Path
			}
			if renames[i].Partial && isDeleted(theirs) && edits(source) {
				m.lost[source] = true
			}
			ours, _ := git.ChangeAt(own, source)
			canMerge := edits(source) && git.IsFile(ours.After) && git.IsFile(theirs.After)
			if canMerge && (moved || ours.After != theirs.After && isSensitive(source)) {
				found = append(found, mergedEdit{source, git.Change{Path: theirs.Path, Before: theirs.After, After: ours.After}})
				merges = append(merges, git.BlobMerge{Base: ours.Before.ID, Ours: ours.After.ID, Theirs: theirs.After.ID})
			}
		}
		merged, err := repo.MergeBlobs(ctx, merges)
		if err != nil {
			return mergedEdits{}, err
		}
		for n, edit := range found {
			found[n].After.ID = merged[n]
			if i == 0 && edit.Path == edit.source {
				m.inTip[edit.Path] = merged[n]
			}
		}
		m.add(other, found)
	}
	return m, nil
}

// add keeps the edits that merge cleanly and change something. A conflict can't land as it is.
func (m *mergedEdits) add(other []git.Change, found []mergedEdit) {
	kept := slices.DeleteFunc(found, func(e mergedEdit) bool { return e.After.ID == "" || e.After == e.Before })
	if len(kept) == 0 {
		return
	}
	tree, next := slices.Clone(other), kept
	for i := range tree {
		if len(next) > 0 && tree[i].Path == next[0].Path {
			tree[i].After, next = next[0].After, next[1:]
		}
	}
	m.changes, m.trees = append(m.changes, kept), append(m.trees, tree)
}

// judge adds to the change's files the findings that appear only once they have landed.
func (m mergedEdits) judge(ctx context.Context, c *Change, own comparison, in Installation) error {
	file := func(path string) *gate.FileFacts {
		i, _ := slices.BinarySearchFunc(c.Files, path, func(f gate.FileFacts, path string) int { return strings.Compare(f.Path, path) })
		return &c.Files[i] // an edited file is always listed
	}
	for path := range m.lost {
		const detail = "the base has deleted or moved this file, and moved too many files to tell where it went; merge the base in"
		addFindings(file(path), "", []surface.Finding{findingOf(surface.RuleLimitReached, detail)})
	}
	for _, landed := range m.changes {
		changes := convert(landed, func(e mergedEdit) git.Change { return e.Change })
		next := own
		next.head, next.changes = applied(own.head, changes), changes
		findings, err := compare(ctx, c.repo, next, c.Policy, in)
		if err != nil {
			return err
		}
		for _, change := range landed {
			f, at := file(change.source), ""
			if change.Path != change.source {
				at = change.Path
			}
			addLanded(f, at, findings[change.Path])
		}
	}
	return nil
}

// addLanded adds the findings of a file's merged content, except those that say what it has already.
func addLanded(f *gate.FileFacts, at string, findings []surface.Finding) {
	known := map[gist]bool{}
	for _, old := range f.Findings {
		if old.At == at {
			known[gistOf(old.Finding)] = true
		}
	}
	for _, finding := range findings {
		if g := gistOf(finding); !known[g] {
			known[g] = true
			finding = withoutBaseLines(withoutHeadLines(finding)) // the line numbers are those of the merged file and the tip's
			f.Findings = append(f.Findings, gate.Finding{Finding: finding, At: at})
		}
	}
}

// gist is what a finding says and an override can match, wherever in the file it is.
type gist struct {
	rule                  surface.RuleID
	tier                  surface.Tier
	detail, keys, effects string
	effectsUnknown        bool
}

func gistOf(f surface.Finding) gist {
	effects := convert(f.Effects, func(e surface.Effect) string { return string(e.Kind) + " " + e.Subject })
	return gist{f.Rule, f.Tier, f.Detail, strings.Join(f.FullKeys, "\n"), strings.Join(effects, "\n"), f.EffectsUnknown}
}
