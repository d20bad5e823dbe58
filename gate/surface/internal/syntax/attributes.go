package syntax

import "strings"

// parseAttributes keys each git attribute by its name, with "setting pattern" as the value.
func parseAttributes(src string) (*Node, error) {
	const longestLine = 2048 // git ignores longer ones
	root := &Node{Kind: Map}
	number := 0
	for line := range strings.Lines(src) {
		number++
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		if len(line) > longestLine {
			return nil, ErrSyntax
		}
		if strings.HasPrefix(words[0], "[attr]") {
			words[0] += " *" // A macro can be given to any file, whatever its own name looks like.
		}
		for _, setting := range words[1:] {
			name, _ := cutAny(strings.TrimLeft(setting, "-!"), "=")
			root.Add(name, text(setting+" "+words[0], number))
		}
	}
	return root, nil
}
