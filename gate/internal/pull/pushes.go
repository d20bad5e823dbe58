package pull

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// pushRecords reads what GitHub recorded of the pushes to one pull request's branch.
type pushRecords struct {
	api  *github.Client
	pull github.Pull
	// logged is read at most once, and only when needed.
	logged []github.Push
	isRead bool
}

func (p *pushRecords) log(ctx context.Context) (log []github.Push, err error) {
	if !p.isRead {
		p.logged, err = p.api.PushLog(ctx, p.pull)
		p.isRead = true
	}
	return p.logged, err
}

// complete adds to the timeline's force-pushes what each replaced, which the timeline doesn't say.
func (p *pushRecords) complete(ctx context.Context, known []github.Push) ([]github.Push, error) {
	if len(known) == 0 {
		return nil, nil
	}
	pushes, err := p.api.ForcePushes(ctx, p.pull.Number)
	if err != nil && !github.IsUnanswerable(err) {
		return nil, err
	}
	if len(pushes) >= len(known) {
		known = pushes
	}
	if !slices.ContainsFunc(known, func(push github.Push) bool { return push.Before == "" }) {
		return known, nil
	}
	log, err := p.log(ctx)
	forced := slices.DeleteFunc(slices.Clone(log), func(push github.Push) bool { return !push.Forced })
	if len(forced) < len(known) {
		return known, err
	}
	// The log also has the force-pushes from before the pull request was opened.
	for i, logged := range forced[len(forced)-len(known):] {
		if known[i].Before == "" && (known[i].After == "" || known[i].After == logged.After) {
			known[i].Before, known[i].After = logged.Before, logged.After
		}
	}
	return known, nil
}
