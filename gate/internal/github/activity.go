package github

import (
	"context"
	"fmt"
	"iter"
	"net/url"
	"strconv"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// activity is one move of a branch: a push, a merge, its creation or its deletion.
type activity struct {
	Before, After git.SHA
	Ref           string
	Timestamp     time.Time
	Type          string `json:"activity_type"`
}

func (a activity) push() Push { return Push{a.Before, a.After, a.Timestamp, a.Type == "force_push"} }

// BranchPushes yields the moves of a branch, newest first, and reads no more pages than are used. An error is the last.
func (c *Client) BranchPushes(ctx context.Context, branch string) iter.Seq2[Push, error] {
	return func(yield func(Push, error) bool) {
		ref := "refs/heads/" + branch
		query := url.Values{"ref": {ref}, "per_page": {strconv.Itoa(perPage)}}
		for range maxPages {
			page, resp, err := get[[]activity](ctx, c, c.path("activity?%s", query.Encode()))
			if err != nil {
				yield(Push{}, explain(err, "read the branch's pushes", "contents: read"))
				return
			}
			for _, a := range page {
				if a.Ref == ref && !yield(a.push(), nil) {
					return
				}
			}
			if resp.After == "" {
				return
			}
			query.Set("after", resp.After) // this list has cursors, and no page numbers
		}
		yield(Push{}, fmt.Errorf("the list has over %d pages", maxPages))
	}
}
