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

// VisitedSince returns the latest commits that HEAD has been on since a moment, and the one that it is on.
func (c *Checkout) VisitedSince(moment LogPosition, most int) []SHA {
	var visited []SHA
	if c.Head != "" {
		visited = append(visited, c.Head)
	}
	if moment >= c.LogEnd() {
		return visited
	}
	log, _ := readIfPresent(c.headLog()) // without it there is still HEAD
	for _, entry := range slices.Backward(strings.Split(log[min(int(moment), len(log)):], "\n")) {
		fields := strings.Fields(entry) // the old commit, the new one, and more
		isMove := len(fields) > 1 && IsID(fields[0]) && IsID(fields[1]) && strings.Trim(fields[1], "0") != ""
		if isMove && len(visited) < most && !slices.Contains(visited, SHA(fields[1])) {
			visited = append(visited, SHA(fields[1]))
		}
	}
	return visited
}
