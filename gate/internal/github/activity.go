package github

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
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

// PushLog lists the latest pushes to a pull request's branch, oldest first. It is empty where the token can't see them.
func (c *Client) PushLog(ctx context.Context, p Pull) ([]Push, error) {
	owner, name, _ := strings.Cut(p.HeadRepo, "/")
	if !isName(owner) || !isName(name) {
		return nil, nil // the fork was deleted
	}
	ref := "refs/heads/" + p.HeadRef
	log, _, err := get[[]activity](ctx, c, "repos/"+p.HeadRepo+"/activity?per_page=100&ref="+url.QueryEscape(ref))
	if err = explain(err, "read the branch's pushes", "contents: read"); IsHidden(err) || HasStatus(err, http.StatusUnprocessableEntity) {
		return nil, nil
	}
	var pushes []Push
	for _, a := range slices.Backward(log) {
		if a.Ref == ref {
			pushes = append(pushes, a.push())
		}
	}
	slices.SortStableFunc(pushes, func(a, b Push) int { return a.At.Compare(b.At) })
	return pushes, err
}
