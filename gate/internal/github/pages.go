package github

import (
	"context"
	"fmt"
	"strings"

	gh "github.com/google/go-github/v62/github"
)

const (
	perPage = 100
	// maxPages ends a list that a server never ends.
	maxPages = 300
)

// pager fetches one page of a list.
type pager[T any] func(gh.ListOptions) ([]T, *gh.Response, error)

// rawPages pages through a path, which may have a query.
func rawPages[T any](ctx context.Context, c *Client, path string) pager[T] {
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	return func(o gh.ListOptions) ([]T, *gh.Response, error) {
		return get[[]T](ctx, c, fmt.Sprintf("%s%sper_page=%d&page=%d", path, separator, o.PerPage, o.Page))
	}
}

// until collects pages until done returns true for one. more reports whether pages were left unread.
func (fetch pager[T]) until(done func(page []T) bool) (items []T, more bool, err error) {
	options := gh.ListOptions{PerPage: perPage, Page: 1}
	for range maxPages {
		page, resp, err := fetch(options)
		if err != nil {
			return nil, false, err
		}
		items = append(items, page...)
		if done(page) || resp.NextPage == 0 {
			return items, resp.NextPage != 0, nil
		}
		options.Page = resp.NextPage
	}
	return nil, false, fmt.Errorf("the list has over %d pages", maxPages)
}

func (fetch pager[T]) all() ([]T, error) {
	items, _, err := fetch.until(func([]T) bool { return false })
	return items, err
}
