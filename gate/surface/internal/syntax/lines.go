package syntax

import "strings"

func parseLines(src string) (*Node, error) {
	root := &Node{Kind: List}
	for number, line := range statements(src, "#") {
		root.Add("", text(line, number))
	}
	return root, nil
}

func parseFields(src string) (*Node, error) {
	root := &Node{Kind: Map}
	for number, line := range statements(src, "#") {
		line, _, _ = strings.Cut(line, " #")
		name, value := cutAny(line, " \t")
		root.Add(unquote(strings.TrimSuffix(name, ":")), text(unquote(value), number))
	}
	return root, nil
}
