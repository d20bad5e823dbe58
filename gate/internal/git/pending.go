package git

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// headOrEmpty returns what uncommitted work is compared with.
func (c *Checkout) headOrEmpty() string {
	if c.Head == "" {
		return string(c.EmptyTree())
	}
	return string(c.Head)
}

// StagedChanges returns how the index differs from HEAD.
func (c *Checkout) StagedChanges(ctx context.Context) ([]Change, error) {
	if err := c.copyIndex(); err != nil {
		return nil, err
	}
	out, err := c.inWorkTree(ctx, "", "diff-index", "--cached", "--raw", "-z", "--ita-invisible-in-index", c.headOrEmpty(), "--")
	if err != nil {
		return nil, err
	}
	var changes []Change
	for record := range slices.Chunk(records(out), 2) {
		fields := strings.Fields(strings.TrimPrefix(record[0], ":")) // two modes, two ids and a letter
		if len(record) != 2 || len(fields) != 5 {
			return nil, errOutput
		}
		oldMode, newMode, oldID, newID := fields[0], fields[1], fields[2], fields[3]
		changes = append(changes, Change{Path: record[1], Before: rawVersion(oldMode, oldID), After: rawVersion(newMode, newID)})
	}
	return changes, nil
}

func rawVersion(mode, id string) Version {
	if parseMode(mode) == Absent {
		return Version{}
	}
	return Version{Mode: parseMode(mode), ID: BlobID(id)}
}

// Touched returns the paths that may differ from HEAD: the tracked ones, then the untracked ones that git doesn't
// ignore. It goes by the index's timestamps, so it is fast, and a hostile writer can hide from it.
func (c *Checkout) Touched(ctx context.Context) ([]string, error) {
	if err := c.copyIndex(); err != nil {
		return nil, err
	}
	var tracked, untracked string
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		tracked, err = c.inWorkTree(ctx, "", "diff-index", "--name-only", "-z", "--ignore-submodules=all", c.headOrEmpty(), "--")
		return err
	})
	group.Go(func() error {
		habits, err := c.Habits(ctx)
		if err != nil {
			return err
		}
		excludes, err := c.excludesSetting(habits)
		if err != nil {
			return err
		}
		untracked, err = c.inWorkTree(ctx, "", "-c", excludes, "ls-files", "-z", "--others", "--exclude-standard")
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	isRepository := func(path string) bool { return strings.HasSuffix(path, "/") }
	return slices.DeleteFunc(records(tracked+untracked), isRepository), nil
}
