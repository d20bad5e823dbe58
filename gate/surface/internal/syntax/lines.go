package syntax

func parseLines(src string) (*Node, error) {
	root := &Node{Kind: List}
	for number, line := range statements(src, "#") {
		root.Add("", text(line, number))
	}
	return root, nil
}
