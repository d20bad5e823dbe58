package syntax

import "strings"

// parseRequirements keys an option by its name and a requirement by "requires".
func parseRequirements(src string) (*Node, error) {
	if declaresOtherEncoding(src) {
		return nil, ErrSyntax
	}
	// pip splits lines as Python does.
	src = strings.Map(func(r rune) rune {
		if IsLineBreak(r) {
			return '\r'
		}
		return r
	}, src)
	uncomment := func(line string, _ bool) string {
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			return ""
		}
		return line
	}
	root := &Node{Kind: Map}
	for number, line := range continued(src, uncomment) {
		line, _, _ = strings.Cut(strings.ReplaceAll(line, "\t", " "), " #")
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case strings.HasPrefix(line, "--"):
			name, value := cutAny(line, "= ")
			root.Add(name, text(value, number))
		case line[0] == '-' && len(line) > 1:
			root.Add(line[:2], text(strings.TrimSpace(line[2:]), number))
		default:
			requirement, options, _ := strings.Cut(line, " --")
			root.Add("requires", text(strings.TrimSpace(requirement), number))
			for option := range strings.SplitSeq(options, " --") {
				if name, value := cutAny(option, "= "); name != "" && name != "hash" {
					root.Add("--"+name, text(value, number))
				}
			}
		}
	}
	return root, nil
}

// declaresOtherEncoding reports whether a comment on the first two lines tells pip to read the bytes as other than UTF-8.
func declaresOtherEncoding(src string) bool {
	for number, line := range numbered(src) {
		if number > 2 {
			break
		}
		_, coding, _ := strings.Cut(strings.ToLower(line), "coding")
		declares := strings.HasPrefix(line, "#") && strings.IndexAny(coding, ":=") == 0
		name := strings.TrimLeft(coding, ":= \t")
		if declares && !strings.HasPrefix(name, "utf-8") && !strings.HasPrefix(name, "utf8") {
			return true
		}
	}
	return false
}
