package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
)

// Organisation says which of an organisation's repositories an audit covers.
type Organisation struct {
	Name     string        `json:"name"`
	Audited  []Audited     `json:"audited"`
	Failed   []org.Failure `json:"failed"`
	Archived []string      `json:"archived"`
}

// Audited is a repository that was read. An empty one has no Head.
type Audited struct {
	Repository string  `json:"repository"`
	Head       git.SHA `json:"head,omitempty"`
	Commits    int     `json:"commits_read"`
}

// Join makes one audit of those of an organisation's repositories. period holds the dates that they share.
func Join(name string, period Request, results org.Results[Result]) Result {
	all := newResult(period)
	all.AskedGitHub = true
	all.Organisation = &Organisation{
		Name: name, Audited: []Audited{}, Failed: append([]org.Failure{}, results.Failed...), Archived: append([]string{}, results.Archived...),
	}
	for _, done := range results.Done {
		repository, one := done.Repository.FullName, done.Value
		all.Organisation.Audited = append(all.Organisation.Audited, Audited{repository, one.Head, one.Commits})
		all.Commits += one.Commits
		all.lacksPushes = all.lacksPushes || one.lacksPushes
		all.Entries = append(all.Entries, one.Entries...)
		maps.Copy(all.agentCommits, one.agentCommits)
		for _, warning := range one.Warnings {
			all.Warnings = append(all.Warnings, repository+": "+warning)
		}
		for _, err := range one.Unread {
			all.Unread = append(all.Unread, fmt.Errorf("%s: %w", repository, err))
		}
	}
	slices.SortStableFunc(all.Entries, func(a, b Entry) int { return b.Date.Compare(a.Date) })
	all.summarise()
	return all
}
