package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

var (
	// ErrNoGraphQL means that the server has no GraphQL endpoint.
	ErrNoGraphQL = errors.New("the server has no GraphQL API")
	// ErrRefused means that the server answered a query with errors, usually for lack of permission.
	ErrRefused = errors.New("GitHub refused the query")
)

// variables are those of every query here.
type variables struct {
	Owner  string `json:"owner,omitempty"`
	Name   string `json:"name,omitempty"`
	Number int    `json:"number,omitempty"`
	Branch string `json:"branch,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

type graphqlError struct{ Type, Message string }

func (e graphqlError) isTransient() bool {
	return e.Type == "SERVICE_UNAVAILABLE" || e.Type == "INTERNAL" ||
		strings.HasPrefix(e.Message, "Something went wrong") || strings.Contains(e.Message, "timeout")
}

// connection is one page of a GraphQL list.
type connection[T any] struct {
	Nodes    []T
	PageInfo struct {
		HasNextPage bool
		EndCursor   string
	}
}

// errUnanswered is GraphQL's server error, which comes with the status 200.
var errUnanswered = errors.New("GitHub failed to answer the query")

func query[T any](ctx context.Context, c *Client, doing, text string, vars variables) (data T, err error) {
	for attempt := 0; ; attempt++ {
		data, err = queryOnce[T](ctx, c, doing, text, vars)
		if !errors.Is(err, errUnanswered) || attempt == maxRetries {
			return data, err
		}
		if err := backoff.Wait(ctx, attempt); err != nil {
			return data, err
		}
	}
}

func queryOnce[T any](ctx context.Context, c *Client, doing, text string, vars variables) (data T, err error) {
	var answer struct {
		Data   *T
		Errors []graphqlError
	}
	req, err := c.rest.NewRequest(http.MethodPost, c.graphqlURL, struct {
		Query     string    `json:"query"`
		Variables variables `json:"variables"`
	}{text, vars})
	if err == nil {
		_, err = c.rest.Do(ctx, req, &answer)
	}
	switch err = explain(err, doing, readPulls); {
	case HasStatus(err, http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented):
		return data, ErrNoGraphQL
	case HasStatus(err, http.StatusForbidden):
		return data, fmt.Errorf("%w: %w", ErrRefused, err)
	case err != nil:
		return data, err
	case slices.ContainsFunc(answer.Errors, func(e graphqlError) bool { return e.Type == "RATE_LIMITED" }):
		return data, &Error{Limited: true, text: "can't " + doing + ": the rate limit is used up; run again when it has reset"}
	case len(answer.Errors) == 0 && answer.Data == nil, slices.ContainsFunc(answer.Errors, graphqlError.isTransient):
		return data, explain(errUnanswered, doing, readPulls)
	case len(answer.Errors) > 0:
		return data, fmt.Errorf("can't %s: %w: %s", doing, ErrRefused, answer.Errors[0].Message)
	}
	return *answer.Data, nil
}

// queryAll pages through the connection that pick finds in an answer. A missing one counts as refused.
func queryAll[T, Node any](ctx context.Context, c *Client, doing, text string, vars variables, pick func(T) *connection[Node]) ([]Node, error) {
	vars.Owner, vars.Name = c.Owner, c.Name
	var nodes []Node
	for range maxPages {
		data, err := query[T](ctx, c, doing, text, vars)
		if err != nil {
			return nil, err
		}
		page := pick(data)
		if page == nil {
			break
		}
		nodes = append(nodes, page.Nodes...)
		if !page.PageInfo.HasNextPage {
			return nodes, nil
		}
		vars.Cursor = page.PageInfo.EndCursor
	}
	return nil, fmt.Errorf("can't %s: %w", doing, ErrRefused)
}

// IsUnanswerable reports whether a query failed in a way that asking again wouldn't change.
func IsUnanswerable(err error) bool {
	return errors.Is(err, ErrNoGraphQL) || errors.Is(err, ErrRefused)
}
