package gather

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Commit is an attributed commit, with the identities that a report leaves out.
type Commit struct {
	gate.CommitFacts
	ID git.SHA
	// Signer is the author, and People are the author and co-authors whom either policy takes for persons.
	Signer provenance.Identity
	People []provenance.Identity
	// Joined and Central are what each of the Detector's views finds in the commit, without its note.
	Joined, Central provenance.Attribution
	// noted holds the paths that the commit's git-ai note gives to an agent.
	noted map[string][]provenance.Evidence
}

// authorship says who wrote each part of a range.
type authorship struct {
	commits  []Commit
	lineage  *lineage
	warnings []string
}

func readAuthorship(ctx context.Context, repo *git.Repo, detector Detector, fork Fork) (authorship, error) {
	edits, err := ownEdits(ctx, repo, fork.Commits, fork.trees)
	if err != nil {
		return authorship{}, err
	}
	var a authorship
	a.commits, a.warnings, err = attribute(ctx, repo, detector, fork.Commits)
	if err != nil {
		return authorship{}, err
	}
	a.lineage, err = newLineage(ctx, repo, fork.Commits, edits)
	return a, err
}

// assign records the commits that touched a file. If it can't be sure it records none, so the file's origin is unknown.
func (a authorship) assign(f *gate.FileFacts) {
	touches, sure := a.lineage.touches(*f)
	if !sure {
		return
	}
	for _, t := range touches {
		c := &a.commits[t.commit]
		if n := len(f.Commits); n == 0 || f.Commits[n-1] != c.SHA {
			f.Commits = append(f.Commits, c.SHA)
		}
		if len(c.noted[t.path]) > 0 && !slices.Contains(f.Noted, c.SHA) {
			f.Noted = append(f.Noted, c.SHA)
		}
	}
}

// maxPeople bounds the authors and co-authors that are told apart. A commit with more needs an extra approval.
const maxPeople = 1000

func attribute(ctx context.Context, repo *git.Repo, detector Detector, commits []git.Commit) ([]Commit, []string, error) {
	notes, err := readNotes(ctx, repo, commits)
	if err != nil {
		return nil, nil, err
	}
	attributed := make([]Commit, len(commits))
	var warnings []string
	people := map[provenance.Identity]bool{}
	for i, c := range commits {
		attributed[i] = detector.attributed(c)
		for n, who := range attributed[i].People {
			if !people[who] && len(people) == maxPeople {
				attributed[i].People, attributed[i].Unidentified = attributed[i].People[:n], true
				break
			}
			people[who] = true
		}
		if note, ok := notes[c.SHA]; ok {
			if err := attributed[i].addNote(detector.Detector, note); err != nil {
				warnings = append(warnings, fmt.Sprintf("the git-ai note on commit %s is malformed: %v", c.SHA.Short(), err))
			}
		}
	}
	return attributed, warnings, nil
}

func (c *Commit) addNote(detector *provenance.Detector, note git.Blob) (err error) {
	if note.Unreadable != "" {
		return fmt.Errorf("it is %s", note.Unreadable)
	}
	c.noted, err = detector.Note(string(note.Data))
	for _, path := range slices.Sorted(maps.Keys(c.noted)) {
		for _, e := range c.noted[path] {
			if !slices.Contains(c.Evidence, e) {
				c.Evidence = append(c.Evidence, e)
				c.Suggestion = false
			}
		}
	}
	return err
}

// readNotes returns the git-ai notes on commits. A note's path is its commit's id, split into folders at will.
func readNotes(ctx context.Context, repo *git.Repo, commits []git.Commit) (map[git.SHA]git.Blob, error) {
	if repo.Notes == "" || len(commits) == 0 {
		return nil, nil
	}
	entries, err := git.List(ctx, repo, repo.Notes)
	if err != nil {
		return nil, fmt.Errorf("reading refs/notes/ai: %w", err)
	}
	wanted := map[git.SHA]bool{}
	for _, c := range commits {
		wanted[c.SHA] = true
	}
	noted := map[git.BlobID][]git.SHA{}
	for _, e := range entries {
		id := git.SHA(strings.ReplaceAll(e.Path, "/", ""))
		if wanted[id] && git.IsFile(e.Version) {
			noted[e.ID] = append(noted[e.ID], id)
		}
	}
	notes := map[git.SHA]git.Blob{}
	return notes, repo.Read(ctx, slices.Collect(maps.Keys(noted)), func(id git.BlobID, blob git.Blob) {
		for _, commit := range noted[id] {
			notes[commit] = blob
		}
	})
}
