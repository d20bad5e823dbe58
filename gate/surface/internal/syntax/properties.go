package syntax

import (
	"strconv"
	"strings"
)

func parseProperties(src string) (*Node, error) {
	root := &Node{Kind: Map}
	for number, line := range continued(src, uncommentProperty) {
		if line == "" {
			continue
		}
		name, value := cutAny(line, "=: \t\f")
		root.Add(unescapeProperty(name), text(unescapeProperty(strings.TrimLeft(value, "=: \t")), number))
	}
	return root, nil
}

// uncommentProperty empties a comment, which can't start inside a continued line. It keeps the spaces at a line's end,
// since a backslash before one escapes it and doesn't continue the line.
func uncommentProperty(line string, continuing bool) string {
	line = strings.TrimLeft(line, " \t\f")
	if !continuing && strings.IndexAny(line, "#!") == 0 {
		return ""
	}
	return line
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
