package audit

import (
	"context"
	"errors"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

var errNoPushes = errors.New("GitHub's list of pushes doesn't go back that far")

// lastBeforePeriod returns the newest commit that landed before the period, or "" if none did.
// A commit can be much older than its push, so GitHub's records of the pushes can move that commit back.
func (a *auditor) lastBeforePeriod(ctx context.Context) (git.SHA, error) {
	byDate := a.mainline.LastBefore(a.Since)
	if a.GitHub == nil || byDate == "" {
		return byDate, nil
	}
	byPush, err := a.tipAtStart(ctx)
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil:
		a.pushesUnread = err
		return byDate, nil
	case byPush == "" || a.places[byPush] > a.places[byDate]:
		return byPush, nil
	}
	return byDate, nil
}

// tipAtStart asks about the audited branch. One that GitHub doesn't know is taken for a copy of the default branch.
func (a *auditor) tipAtStart(ctx context.Context) (git.SHA, error) {
	if a.GitHub.Branch != "" {
		tip, err := a.tipAtStartOf(ctx, a.GitHub.Branch)
		if !errors.Is(err, errNoPushes) {
			return tip, err
		}
	}
	branch, err := a.GitHub.API.DefaultBranch(ctx)
	if err != nil {
		return "", err
	}
	if branch == a.GitHub.Branch {
		return "", errNoPushes
	}
	return a.tipAtStartOf(ctx, branch)
}

// tipAtStartOf returns the last of a branch's tips before the period that is still on the mainline, or "" if none is.
func (a *auditor) tipAtStartOf(ctx context.Context, branch string) (git.SHA, error) {
	var replaced git.SHA // by the oldest push so far
	for push, err := range a.GitHub.API.BranchPushes(ctx, branch) {
		if err != nil {
			return "", err
		}
		if push.At.Before(a.Since) && a.isOnMainline(push.After) {
			return push.After, nil
		}
		if isCreation(push) {
			return "", nil
		}
		replaced = push.Before
	}
	if !a.isOnMainline(replaced) {
		return "", errNoPushes
	}
	return replaced, nil
}

func (a *auditor) isOnMainline(commit git.SHA) bool {
	_, found := a.places[commit]
	return found
}

func isCreation(push github.Push) bool {
	return git.IsID(push.Before) && !git.NamesObject(push.Before)
}
