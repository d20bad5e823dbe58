package syntax

import "strings"

// The INI dialects are read by hand because a finding needs the line of each key and every duplicate.

func parseINI(src string) (*Node, error) {
	if splitsUnevenly(src) {
		return nil, ErrSyntax
	}
	root := &Node{Kind: Map}
	section, indent := root, 0
	var key *Node
	var value []string
	finish := func() {
		if key != nil {
			key.Text = strings.TrimSpace(strings.Join(value, "\n"))
		}
		key = nil
	}
	for number, raw := range numbered(src) {
		line := strings.TrimSpace(raw)
		switch depth := strings.Index(raw, line); {
		case line == "" || line[0] == '#' || line[0] == ';':
		case key != nil && depth > indent:
			value = append(value, line)
		case line[0] == '[' && strings.Contains(line, "]"):
			// To pytest, a heading with more text after it continues the value above.
			if bare, _ := cutAny(line, "#;"); !strings.HasSuffix(bare, "]") {
				value = append(value, line)
			}
			finish()
			section = root.Add(heading(line), &Node{Kind: Map, Line: number})
		default:
			finish()
			name, first := cutAny(line, "=:")
			key, value, indent = section.Add(name, text("", number)), []string{first}, depth
		}
	}
	finish()
	return root, nil
}

func parseConf(src string) (*Node, error) {
	root := &Node{Kind: Map}
	section := root
	for number, line := range statements(src, "#;") {
		if line[0] == '[' && strings.Contains(line, "]") {
			section = root.Add(heading(line), &Node{Kind: Map, Line: number})
			// Git allows a setting on the heading's line.
			_, line = cutAny(line, "]")
			if line == "" || line[0] == '#' || line[0] == ';' {
				continue
			}
		}
		name, value := cutAny(line, "=")
		name, _ = cutAny(unquote(unquote(name)), "#;") // npm reads JSON inside single quotes
		section.Add(strings.TrimSuffix(name, "[]"), text(unquote(value), number))
	}
	return root, nil
}

func heading(line string) string {
	name, _ := cutAny(line[1:], "]")
	return strings.Join(strings.Fields(strings.ReplaceAll(name, `"`, " ")), " ")
}
