package git

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// LogPosition is a moment in the history of HEAD. Unlike a time, it tells apart the commits of one second.
type LogPosition int64

func (c *Checkout) headLog() string { return filepath.Join(c.GitDir, "logs", "HEAD") }

// LogEnd returns the present moment. It is zero where git keeps no such file.
func (c *Checkout) LogEnd() LogPosition {
	info, err := os.Stat(c.headLog())
	if err != nil {
		return 0
	}
	return LogPosition(info.Size())
}

// Move is one step of HEAD. From is empty for the first commit.
type Move struct {
	From, To SHA
	// Cause is git's account, such as "commit: Fix it" or "reset: moving to HEAD~1".
	Cause string
}

// IsReset reports whether "git reset" left a commit behind.
func (m Move) IsReset() bool {
	return strings.HasPrefix(m.Cause, "reset:") && m.From != "" && m.From != m.To
}

// MovesSince returns the latest steps that HEAD has taken since a moment, the oldest first.
func (c *Checkout) MovesSince(moment LogPosition, most int) (moves []Move) {
	if moment >= c.LogEnd() {
		return nil
	}
	log, _ := readIfPresent(c.headLog()) // callers can do without it
	entries := strings.Split(strings.TrimSpace(log[min(int(moment), len(log)):]), "\n")
	for _, entry := range entries[max(0, len(entries)-most):] {
		head, cause, _ := strings.Cut(entry, "\t")
		fields := strings.Fields(head)
		if len(fields) < 2 || !IsID(fields[0]) || !NamesObject(fields[1]) {
			continue
		}
		move := Move{To: SHA(fields[1]), Cause: cause}
		if NamesObject(fields[0]) {
			move.From = SHA(fields[0])
		}
		moves = append(moves, move)
	}
	return moves
}

// VisitedSince returns the latest commits that HEAD has been on since a moment, and the one that it is on.
func (c *Checkout) VisitedSince(moment LogPosition, most int) (visited []SHA) {
	if c.Head != "" {
		visited = append(visited, c.Head)
	}
	for _, move := range c.MovesSince(moment, most) {
		visited = append(visited, move.To)
	}
	slices.Sort(visited)
	return slices.Compact(visited)
}
