// Package org runs a job on each repository of an organisation, and goes on past one that fails.
package org

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// progressEvery is the longest that a run stays silent between repositories.
const progressEvery = 5 * time.Second

// limitedInARow is how many repositories may fail for a rate limit, after all waiting, before the run gives up.
// GitHub may ban a client that goes on regardless.
const limitedInARow = 2

var errNotTried = errors.New("not tried, since GitHub's rate limit didn't reset; run again later")

// Runner goes through one organisation.
type Runner struct {
	API *github.Organisation
	// Say writes a line of progress.
	Say func(format string, args ...any)
}

// NewRunner returns a Runner whose calls wait for the rate limits. say is told of the waits and the progress.
func NewRunner(api *github.Organisation, say func(format string, args ...any)) *Runner {
	api.WaitOutLimits(func(wait time.Duration) {
		say("waiting %s for GitHub's rate limit", wait.Round(time.Second))
	})
	return &Runner{API: api, Say: say}
}

// Job does the work for one repository, with a client for it.
type Job[T any] func(ctx context.Context, api *github.Client, repository github.Repository) (T, error)

// Done is a Job's result.
type Done[T any] struct {
	Repository github.Repository
	Value      T
}

// Failure is a repository for which a Job failed.
type Failure struct {
	// Repository is "owner/name".
	Repository string `json:"repository"`
	Error      string `json:"error"`
}

// Results hold each repository that the token can see once, by name.
type Results[T any] struct {
	Done     []Done[T]
	Failed   []Failure
	Archived []string
}

// Each runs a job on every repository that isn't archived. It runs one at a time, as GitHub asks for its secondary limits.
// It fails only when there is no list of repositories, or ctx ends.
func Each[T any](ctx context.Context, r *Runner, job Job[T]) (Results[T], error) {
	all, err := r.API.Repositories(ctx)
	if err != nil {
		return Results[T]{}, err
	}
	if len(all) == 0 {
		return Results[T]{}, fmt.Errorf("the token sees no repository of %s; give it access to them", r.API.Name)
	}
	var active []github.Repository
	var archived []string
	for _, repository := range all {
		if repository.Archived {
			archived = append(archived, repository.FullName)
		} else {
			active = append(active, repository)
		}
	}
	if len(active) == 0 {
		return Results[T]{}, fmt.Errorf("every repository of %s that the token sees is archived; give it access to the others", r.API.Name)
	}
	r.Say("repositories of %s: %d to read, %d archived and skipped", r.API.Name, len(active), len(archived))
	results, err := Over(ctx, r, active, job)
	results.Archived = archived
	return results, err
}

// Over runs a job on the given repositories. It fails only when ctx ends.
func Over[T any](ctx context.Context, r *Runner, repositories []github.Repository, job Job[T]) (Results[T], error) {
	var results Results[T]
	limited, lastSaid := 0, time.Now()
	for i, repository := range repositories {
		if limited == limitedInARow {
			results.Failed = append(results.Failed, Failure{repository.FullName, errNotTried.Error()})
			continue
		}
		value, err := runOne(ctx, r.API, repository, job)
		if ctx.Err() != nil {
			return Results[T]{}, context.Cause(ctx)
		}
		if err != nil {
			results.Failed = append(results.Failed, Failure{repository.FullName, err.Error()})
		} else {
			results.Done = append(results.Done, Done[T]{repository, value})
		}
		if github.IsLimited(err) {
			limited++
		} else {
			limited = 0
		}
		count := i + 1
		isMilestone := count%50 == 0 || count == len(repositories)
		if isMilestone || time.Since(lastSaid) >= progressEvery {
			r.Say("%d of %d done, %d failed", count, len(repositories), len(results.Failed))
			lastSaid = time.Now()
		}
	}
	return results, nil
}

func runOne[T any](ctx context.Context, api *github.Organisation, repository github.Repository, job Job[T]) (value T, err error) {
	client, err := api.For(repository.FullName)
	if err != nil {
		return value, err
	}
	return job(ctx, client, repository)
}
