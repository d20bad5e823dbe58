package git

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Mainline is a branch's first-parent line, newest first: the commits that were once its tip.
type Mainline []Landing

// Landing is a commit on a Mainline. Time is what its committer claims.
type Landing struct {
	SHA  SHA
	Time time.Time
}

// Mainline returns head's first-parent line.
func (r *Repo) Mainline(ctx context.Context, head SHA) (Mainline, error) {
	out, err := r.git(ctx, call{args: []string{"rev-list", "--first-parent", "--timestamp", string(head)}})
	var line Mainline
	for row := range strings.Lines(out) {
		stamp, id, _ := strings.Cut(strings.TrimSpace(row), " ")
		seconds, err := strconv.ParseInt(stamp, 10, 64)
		if err != nil { // a date too large to read
			seconds = time.Now().Unix()
		}
		line = append(line, Landing{SHA(id), time.Unix(seconds, 0)})
	}
	return line, err
}

// LastBefore returns the commit after which everything landed on or after a moment, or "" if everything did.
// It looks for the oldest commit that is new enough, so a backdated one later on hides nothing.
func (m Mainline) LastBefore(since time.Time) SHA {
	var last SHA
	for _, landing := range slices.Backward(m) {
		if !landing.Time.Before(since) {
			break
		}
		last = landing.SHA
	}
	return last
}

// LastUntil returns the newest commit that landed no later than a moment, or "" if none did.
// So an earlier one that is dated in the future hides nothing.
func (m Mainline) LastUntil(until time.Time) SHA {
	for _, landing := range m {
		if !landing.Time.After(until) {
			return landing.SHA
		}
	}
	return ""
}

// LandingsThatChange returns the commits on head's first-parent line that changed one of the paths.
func (r *Repo) LandingsThatChange(ctx context.Context, head SHA, paths []string) ([]SHA, error) {
	out, err := r.git(ctx, call{args: append([]string{"rev-list", "--first-parent", string(head), "--"}, paths...)})
	return shas(out), err
}
