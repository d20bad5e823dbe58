package syntax

import "strings"

// parseDotenv reads every line as an assignment, even inside quotes, since loaders disagree on where those end.
func parseDotenv(src string) (*Node, error) {
	if splitsUnevenly(src) {
		return nil, ErrSyntax
	}
	root := &Node{Kind: Map}
	var open *Node // a value whose quote isn't closed yet
	var more []string
	finish := func() {
		if open != nil {
			open.Text += "\n" + strings.Join(more, "\n")
		}
		open, more = nil, nil
	}
	for number, line := range statements(src, "#") {
		name, value := cutAny(line, "=:")
		if words := strings.Fields(name); len(words) == 2 && words[0] == "export" {
			name = words[1]
		}
		n := root.Add(unquote(name), text(unquote(value), number))
		switch {
		case open != nil:
			more = append(more, line)
			if strings.Contains(line, open.Text[:1]) {
				finish()
			}
		case value != "" && strings.Contains("\"'`", value[:1]) && strings.Count(value, value[:1]) == 1:
			open = n
		}
	}
	finish()
	return root, nil
}
