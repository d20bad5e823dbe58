package syntax

import (
	"strconv"
	"strings"
)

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
			if _, line = cutAny(line, "]"); line == "" || line[0] == '#' || line[0] == ';' {
				continue
			}
		}
		name, value := cutAny(line, "=")
		name, _ = cutAny(unquote(unquote(name)), "#;") // npm reads JSON inside single quotes
		section.Add(strings.TrimSuffix(name, "[]"), text(unquote(value), number))
	}
	return root, nil
}

func parseProperties(src string) (*Node, error) {
	root := &Node{Kind: Map}
	// A comment can't start inside a continued line, which a blank line ends, and a blank after a backslash is escaped.
	lines := func(yield func(int, string) bool) {
		inside := false
		for number, line := range numbered(src) {
			if line = strings.TrimLeft(line, " \t\f"); !inside && strings.IndexAny(line, "#!") == 0 {
				continue
			}
			if inside = continues(line); !yield(number, line) {
				return
			}
		}
	}
	for number, line := range continued(lines, "") {
		if line == "" {
			continue
		}
		name, value := cutAny(line, "=: \t\f")
		root.Add(unescapeProperty(name), text(unescapeProperty(strings.TrimLeft(value, "=: \t")), number))
	}
	return root, nil
}

func unescapeProperty(s string) string {
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) {
			i++
			if r, err := strconv.ParseUint(s[i+1:min(i+5, len(s))], 16, 16); s[i] == 'u' && err == nil {
				out.WriteRune(rune(r))
				i += 4
				continue
			}
			if control := strings.IndexByte("tnrf", s[i]); control >= 0 {
				out.WriteByte("\t\n\r\f"[control])
				continue
			}
		}
		out.WriteByte(s[i])
	}
	return out.String()
}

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
			if more = append(more, line); strings.Contains(line, open.Text[:1]) {
				finish()
			}
		case value != "" && strings.Contains("\"'`", value[:1]) && strings.Count(value, value[:1]) == 1:
			open = n
		}
	}
	finish()
	return root, nil
}

func heading(line string) string {
	name, _ := cutAny(line[1:], "]")
	return strings.Join(strings.Fields(strings.ReplaceAll(name, `"`, " ")), " ")
}

// cutAny splits at the first of the separators and trims both sides.
func cutAny(s, separators string) (before, rest string) {
	i := strings.IndexAny(s, separators)
	if i < 0 {
		return strings.TrimSpace(s), ""
	}
	return strings.TrimSpace(s[:i]), strings.TrimSpace(s[i+1:])
}

func unquote(s string) string {
	if len(s) < 2 || s[0] != s[len(s)-1] || s[0] != '"' && s[0] != '\'' {
		return s
	}
	if plain, err := strconv.Unquote(s); err == nil {
		return plain
	}
	return s[1 : len(s)-1]
}
