package syntax

import (
	"iter"
	"strings"
)

// numbered yields lines that end in LF, CRLF or a lone CR. Only LF advances the number, as in a diff.
func numbered(src string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(src) {
			number++
			for part := range strings.SplitSeq(strings.TrimRight(line, "\r\n"), "\r") {
				if !yield(number, part) {
					return
				}
			}
		}
	}
}

// IsLineBreak reports whether Python ends a line at r, other than at LF.
func IsLineBreak(r rune) bool {
	return '\v' <= r && r <= '\r' || '\x1c' <= r && r <= '\x1e' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// splitsUnevenly reports whether a line has text on both sides of a break that only some readers honour.
func splitsUnevenly(src string) bool {
	for _, line := range numbered(src) {
		if strings.ContainsFunc(strings.TrimSpace(line), IsLineBreak) {
			return true
		}
	}
	return false
}

// statements yields trimmed lines, without the blank ones and those that start with a comment mark.
func statements(src, comments string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := range numbered(src) {
			if line = strings.TrimSpace(line); line != "" && !strings.Contains(comments, line[:1]) && !yield(number, line) {
				return
			}
		}
	}
}

// continues reports whether a line ends in an unescaped backslash.
func continues(line string) bool { return (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1 }

// continued joins each line that continues to the next.
func continued(lines iter.Seq2[int, string], glue string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var parts []string
		first := 0
		for number, line := range lines {
			if parts == nil {
				first = number
			}
			if continues(line) {
				parts = append(parts, line[:len(line)-1])
				continue
			}
			if parts != nil {
				line, parts = strings.Join(append(parts, line), glue), nil
			}
			if !yield(first, line) {
				return
			}
		}
		if parts != nil {
			yield(first, strings.Join(parts, glue))
		}
	}
}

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

// parseRequirements keys an option by its name and a requirement by "requires".
func parseRequirements(src string) (*Node, error) {
	// pip splits lines as Python does, and obeys an encoding declaration that could spell options in other bytes.
	for number, line := range numbered(src) {
		if number > 2 {
			break
		}
		_, coding, _ := strings.Cut(strings.ToLower(line), "coding")
		if name := strings.TrimLeft(coding, ":= \t"); line != "" && line[0] == '#' && strings.IndexAny(coding, ":=") == 0 &&
			!strings.HasPrefix(name, "utf-8") && !strings.HasPrefix(name, "utf8") {
			return nil, ErrSyntax
		}
	}
	src = strings.Map(func(r rune) rune {
		if IsLineBreak(r) {
			return '\r'
		}
		return r
	}, src)
	uncommented := func(yield func(int, string) bool) {
		for number, line := range numbered(src) {
			if strings.HasPrefix(strings.TrimSpace(line), "#") {
				line = ""
			}
			if !yield(number, line) {
				return
			}
		}
	}
	root := &Node{Kind: Map}
	for number, line := range continued(uncommented, "") {
		line, _, _ = strings.Cut(strings.ReplaceAll(line, "\t", " "), " #")
		switch line = strings.TrimSpace(line); {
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

// parseGoMod keys each directive by its verb, whether or not it stands in a block.
func parseGoMod(src string) (*Node, error) {
	root, block := &Node{Kind: Map}, ""
	// A carriage return is only a blank here, so it doesn't end a comment.
	for number, line := range statements(strings.ReplaceAll(src, "\r", " "), "") {
		line, _, _ = strings.Cut(line, "//")
		words := strings.Fields(strings.ReplaceAll(strings.ReplaceAll(line, "(", " ( "), `"`, ""))
		switch {
		case len(words) == 0:
		case words[0] == ")":
			block = ""
		case block != "":
			root.Add(block, text(strings.Join(words, " "), number))
		case len(words) == 2 && words[1] == "(":
			block = words[0]
		default:
			root.Add(words[0], text(strings.Join(words[1:], " "), number))
		}
	}
	return root, nil
}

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

func parseLock(src string) (*Node, error) {
	for _, line := range statements(src, "#") {
		switch {
		case line[0] == '{':
			return Parse(JSON, src)
		case line[0] == '[' || strings.Contains(line, "=") && !strings.HasSuffix(line, ":"):
			return Parse(TOML, src)
		}
		break
	}
	return parseLines(src)
}
