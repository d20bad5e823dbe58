package gather

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
)

// ReadOwners reads the CODEOWNERS file that GitHub would use in a tree.
func ReadOwners(ctx context.Context, repo *git.Repo, tree git.TreeID) (owners.File, error) {
	versions, err := repo.Lookup(ctx, tree, owners.Paths...)
	if err != nil {
		return owners.File{}, err
	}
	i := slices.IndexFunc(versions, git.IsFile)
	if i < 0 {
		return owners.File{}, nil
	}
	blob, err := repo.Blob(ctx, versions[i].ID)
	if blob.Unreadable != "" {
		return owners.File{Problems: []string{"CODEOWNERS is ignored, because it is " + blob.Unreadable}}, err
	}
	return owners.Parse(blob.Data), err
}

// SetOwners records the code owners of the sensitive files, from the CODEOWNERS file in tree.
func (c *Change) SetOwners(ctx context.Context, tree git.TreeID) error {
	sensitive := c.Sensitive()
	if len(sensitive) == 0 {
		return nil
	}
	file, err := ReadOwners(ctx, c.repo, tree)
	if err != nil {
		return err
	}
	for _, f := range sensitive {
		setOwners(f, file)
	}
	if slices.Contains(c.Policy.Approvers(), gate.Codeowners) {
		const most = 10
		c.Warnings = append(c.Warnings, file.Problems[:min(len(file.Problems), most)]...)
	}
	return nil
}

func setOwners(f *gate.FileFacts, file owners.File) {
	for _, finding := range f.Findings {
		path := f.PathOf(finding)
		if _, done := f.Owners[path]; done {
			continue
		}
		if list := file.Of(path); len(list) > 0 {
			if f.Owners == nil {
				f.Owners = map[string][]gate.Approver{}
			}
			f.Owners[path] = list
		}
	}
}
