package action

import (
	"context"
	"fmt"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

const (
	// recheckTime is a sweep's allowance for comparing green pull requests with a base that has moved, and again for held
	// ones. In a busy repository that is all of them, every time, and other work must not wait behind it for ever.
	recheckTime = 7 * time.Minute
	// rechecksPerRepo is how many share one scratch repository. Each adds packs, which slow git down.
	rechecksPerRepo = 100
)

// recheck tells whether a base that has moved changes a verdict. It needs git, and as a rule no API call.
type recheck struct {
	judge *pull.Judge
	repo  *git.Repo
	uses  int
	spent map[need]time.Duration
	// skipped counts the heads for which the time had run out.
	skipped int
}

type comparison int

const (
	otherChange comparison = iota
	sameChange
	notCompared
)

// refs returns the server's branches.
func (c *recheck) refs(ctx context.Context) (map[string]git.SHA, error) {
	if err := c.connect(ctx); err != nil {
		return nil, err
	}
	refs, err := c.repo.Refs(ctx)
	if err != nil {
		return nil, fmt.Errorf("can't list the branches: %w", err)
	}
	return refs, nil
}

// compare says how a task's change comes out now. After an error that is otherChange.
func (c *recheck) compare(ctx context.Context, t task) (comparison, error) {
	if c.spent[t.need] > recheckTime {
		c.skipped++
		return notCompared, nil
	}
	if err := c.connect(ctx); err != nil {
		return otherChange, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, deadline, errDeadline)
	defer cancel()
	start := time.Now()
	same, err := c.judge.HasSameChange(ctx, t.stamp, t.stacks, c.repo)
	c.spent[t.need] += time.Since(start)
	c.uses++
	if !same {
		return otherChange, err
	}
	return sameChange, nil
}

func (c *recheck) connect(ctx context.Context) (err error) {
	if c.repo != nil && c.uses < rechecksPerRepo {
		return nil
	}
	c.close()
	c.repo, err = c.judge.Connect(ctx, 0)
	return err
}

func (c *recheck) close() {
	if c.repo != nil {
		c.repo.Close()
	}
	c.repo, c.uses = nil, 0
}
