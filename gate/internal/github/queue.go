package github

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// QueueEntry is a pull request in a merge queue.
type QueueEntry struct {
	Position int
	Number   int
	// Commit is the queue's commit for the entry. It is empty until GitHub has built one.
	Commit git.SHA
}

type oid struct{ OID git.SHA }

// Queue lists a branch's merge queue from its front. A branch without one has no entries.
func (c *Client) Queue(ctx context.Context, branch string) ([]QueueEntry, error) {
	type node struct {
		Position    int
		HeadCommit  oid
		PullRequest struct{ Number int }
	}
	type answer struct {
		Repository struct {
			MergeQueue struct{ Entries connection[node] }
		}
	}
	nodes, err := queryAll(ctx, c, "read the merge queue", `query($owner: String!, $name: String!, $branch: String!, $cursor: String) {
  repository(owner: $owner, name: $name) { mergeQueue(branch: $branch) { entries(first: 100, after: $cursor) {
    nodes { position headCommit { oid } pullRequest { number } } pageInfo { hasNextPage endCursor } } } } }`,
		variables{Branch: branch}, func(a answer) *connection[node] { return &a.Repository.MergeQueue.Entries })
	entries := make([]QueueEntry, len(nodes))
	for i, n := range nodes {
		entries[i] = QueueEntry{n.Position, n.PullRequest.Number, n.HeadCommit.OID}
	}
	slices.SortStableFunc(entries, func(a, b QueueEntry) int { return a.Position - b.Position })
	return entries, err
}
