package github

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"

	gh "github.com/google/go-github/v62/github"
)

var (
	// ErrNoFile means that a folder, a link or a submodule stands at a path.
	ErrNoFile = errors.New("it is not an ordinary file")
	// ErrTooLarge means that the API leaves out a file's content.
	ErrTooLarge = errors.New("it is over 1 MB")
)

// contents returns a file, or else a folder's entries, or nothing where the path is absent.
func (c *Client) contents(ctx context.Context, branch, path string) (file *gh.RepositoryContent, folder []*gh.RepositoryContent, err error) {
	raw, _, err := get[json.RawMessage](ctx, c, c.path("contents/%s?ref=%s", escapeRef(path), url.QueryEscape(branch)))
	if err == nil && json.Unmarshal(raw, &folder) != nil {
		err = json.Unmarshal(raw, &file)
	}
	if err = explain(err, "read "+path, "contents: read"); HasStatus(err, http.StatusNotFound) {
		return nil, nil, nil
	}
	return file, folder, err
}

// File reads a file at a branch's tip.
func (c *Client) File(ctx context.Context, branch, path string) (data []byte, found bool, err error) {
	file, folder, err := c.contents(ctx, branch, path)
	switch {
	case err != nil || file == nil && folder == nil:
		return nil, false, err
	case file.GetType() != "file" || file.GetPath() != path: // GitHub follows a link inside the repository
		return nil, true, ErrNoFile
	case file.GetEncoding() == "none":
		return nil, true, ErrTooLarge
	default:
		text, err := file.GetContent()
		return []byte(text), true, explain(err, "read "+path, "contents: read")
	}
}

// FilesIn lists the paths of the ordinary files in a folder at a branch's tip.
func (c *Client) FilesIn(ctx context.Context, branch, path string) (paths []string, err error) {
	_, folder, err := c.contents(ctx, branch, path)
	for _, entry := range folder {
		if entry.GetType() == "file" {
			paths = append(paths, entry.GetPath())
		}
	}
	return paths, err
}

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
