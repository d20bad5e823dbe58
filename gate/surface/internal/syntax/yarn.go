package syntax

import "strings"

// parseYarnLock returns a map from each entry's heading to its own fields. What Yarn 1 and later versions write is read by
// line, and any other layout as YAML, which both accept.
func parseYarnLock(src string) (*Node, error) {
	if root, ok := yarnLines(src); ok {
		return root, nil
	}
	return Parse(YAML, src)
}

func yarnLines(src string) (root *Node, ok bool) {
	const fieldIndent = 2
	root = &Node{Kind: Map}
	var entry *Node
	isInSection := false
	for number, line := range numbered(src) {
		content := strings.TrimSpace(line)
		indent := len(line) - len(strings.TrimLeft(line, " "))
		if content == "" || content[0] == '#' || isInSection && indent > fieldIndent {
			continue
		}
		heading, isHeading := strings.CutSuffix(content, ":")
		name, value, isField := yarnField(content)
		switch {
		case indent == 0 && isHeading && !strings.Contains(heading, `\`):
			entry, isInSection = root.Add(heading, &Node{Kind: Map, Line: number}), false
		case entry != nil && indent == fieldIndent && isField:
			entry.Add(name, text(value, number))
			isInSection = value == ""
		default:
			return nil, false
		}
	}
	return root, true
}

// yarnField reads `name "value"` or `name: value`, unless the line could mean more than that.
func yarnField(line string) (name, value string, ok bool) {
	name, value = cutAny(line, " ")
	name, isYAML := strings.CutSuffix(name, ":")
	isOneValue := isYAML || !strings.Contains(value, " ")
	if strings.HasPrefix(value, `"`) {
		isOneValue = stringEnd(value, 0) == len(value) && !strings.Contains(value, `\`)
	}
	hasIndicator := value != "" && strings.Contains("{[&*!|>", value[:1])
	isSection := value == "" && strings.Contains(strings.ToLower(name), "dependencies") || name == "bin"
	isPlainName := !strings.ContainsFunc(name, func(r rune) bool { return r < 'A' || r > 'z' })
	return name, unquote(value), isPlainName && isOneValue && !hasIndicator && (value != "" || isSection)
}
