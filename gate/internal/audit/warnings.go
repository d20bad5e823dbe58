package audit

import (
	"fmt"
	"maps"
	"slices"
)

// pullWarnings holds the numbers of the pull requests that gave each warning, oldest first.
type pullWarnings map[string][]int

func (w pullWarnings) add(m *merge) {
	for _, text := range m.report.Warnings {
		if !slices.Contains(w[text], m.pull.Number) {
			w[text] = append(w[text], m.pull.Number)
		}
	}
}

// beyond returns a line for each warning that isn't in said.
func (w pullWarnings) beyond(said []string) (lines []string) {
	for _, text := range slices.Sorted(maps.Keys(w)) {
		pulls := w[text]
		switch {
		case slices.Contains(said, text):
		case len(pulls) == 1:
			lines = append(lines, fmt.Sprintf("%s (pull request #%d)", text, pulls[0]))
		default:
			lines = append(lines, fmt.Sprintf("%s (pull request #%d and %d more)", text, pulls[0], len(pulls)-1))
		}
	}
	return lines
}
