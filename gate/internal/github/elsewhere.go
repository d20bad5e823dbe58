package github

import "context"

// Files are some of the files on a repository's default branch.
type Files struct {
	// Found holds those that exist, by path.
	Found map[string][]byte
	// IsPrivate is set when the repository is private or internal.
	IsPrivate bool
}

// FilesOf reads files on the default branch of another repository, "owner/name".
func (c *Client) FilesOf(ctx context.Context, repository string, paths []string) (Files, error) {
	other, err := c.For(repository)
	if err != nil {
		return Files{}, err
	}
	repo, _, err := other.rest.Repositories.Get(ctx, other.Owner, other.Name)
	if err != nil {
		return Files{}, explain(err, "read "+repository, "metadata: read")
	}
	files := Files{Found: map[string][]byte{}, IsPrivate: repo.GetPrivate()}
	for _, path := range paths {
		data, found, err := other.File(ctx, repo.GetDefaultBranch(), path)
		if err != nil {
			return Files{}, err
		}
		if found {
			files.Found[path] = data
		}
	}
	return files, nil
}
