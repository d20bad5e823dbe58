package github

import (
	"context"
	"slices"
	"time"
)

// keptVersions is how many versions of a description GitHub keeps: the original and the latest 99.
const keptVersions = 100

// bodyVersion is one version of a description.
type bodyVersion struct {
	Diff      string // despite its name, the whole text
	EditedAt  time.Time
	DeletedAt *time.Time
}

func (c *Client) bodyVersions(ctx context.Context, number int) ([]bodyVersion, error) {
	type answer struct {
		Repository struct {
			PullRequest struct{ UserContentEdits connection[bodyVersion] }
		}
	}
	return queryAll(ctx, c, "read the description's edits", `query($owner: String!, $name: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    userContentEdits(first: 100, after: $cursor) { nodes { diff editedAt deletedAt } pageInfo { hasNextPage endCursor } } } } }`,
		variables{Number: number}, func(a answer) *connection[bodyVersion] { return &a.Repository.PullRequest.UserContentEdits })
}

func textsOf(versions []bodyVersion) (texts []string, noneDeleted bool) {
	noneDeleted = true
	for _, v := range versions {
		texts = append(texts, v.Diff)
		noneDeleted = noneDeleted && v.DeletedAt == nil
	}
	return texts, noneDeleted
}

// EarlierBodies lists the versions of a pull request's description. whole is false when one was deleted, or may have
// been dropped.
func (c *Client) EarlierBodies(ctx context.Context, number int) (bodies []string, whole bool, err error) {
	versions, err := c.bodyVersions(ctx, number)
	bodies, noneDeleted := textsOf(versions)
	return bodies, err == nil && len(versions) < keptVersions && noneDeleted, err
}

// BodiesAtMerge is EarlierBodies for a merged pull request: it lists every version up to the merge, and no later one.
func (c *Client) BodiesAtMerge(ctx context.Context, p Pull) (bodies []string, whole bool, err error) {
	all, err := c.bodyVersions(ctx, p.Number)
	versions := slices.DeleteFunc(slices.Clone(all), func(v bodyVersion) bool { return v.EditedAt.After(p.MergedAt) })
	isEditedSince := len(versions) < len(all)
	if !isEditedSince {
		versions = slices.Insert(versions, 0, bodyVersion{Diff: p.Body})
	}
	bodies, noneDeleted := textsOf(versions)
	return bodies, err == nil && len(all) < keptVersions && len(versions) > 0 && noneDeleted, err
}
