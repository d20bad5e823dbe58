package github

import (
	"context"
	"strings"
)

// DefaultBranchFiles reads those of some files that exist on the default branch of another repository, "owner/name".
func (c *Client) DefaultBranchFiles(ctx context.Context, repository string, paths []string) (map[string][]byte, error) {
	other := &Client{rest: c.rest, transport: c.transport}
	other.Owner, other.Name, _ = strings.Cut(repository, "/")
	branch, err := other.DefaultBranch(ctx)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, path := range paths {
		data, found, err := other.File(ctx, branch, path)
		if err != nil {
			return nil, err
		}
		if found {
			files[path] = data
		}
	}
	return files, nil
}
