package git

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
)

// LastBefore returns the commit on head's first-parent line after which everything landed on or after a moment, or ""
// if everything did. It looks for the oldest commit that is new enough, so a backdated one later on hides nothing.
func (r *Repo) LastBefore(ctx context.Context, head SHA, since time.Time) (SHA, error) {
	out, err := r.git(ctx, call{args: []string{"rev-list", "--first-parent", "--timestamp", string(head)}})
	var last SHA
	for _, line := range slices.Backward(strings.Split(strings.TrimSpace(out), "\n")) {
		stamp, id, _ := strings.Cut(line, " ")
		if seconds, err := strconv.ParseInt(stamp, 10, 64); err != nil || seconds >= since.Unix() {
			break
		}
		last = SHA(id)
	}
	return last, err
}
