package syntax

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func parseJust(src string) (*Node, error) {
	r := newRecipes()
	var target, body []string
	flush := func(line int) {
		if len(body) > 0 && strings.HasPrefix(body[0], "#!") {
			body = []string{strings.Join(body, "\n")}
		}
		r.add(target, "run", body, line)
		target, body = nil, nil
	}
	for number, line := range continued(src, " ", asWritten) {
		trimmed := strings.TrimSpace(line)
		verb, argument := cutAny(trimmed, " ")
		switch {
		case trimmed == "":
		case line[0] == ' ' || line[0] == '\t':
			body = append(body, r.interpolate(strings.TrimLeft(trimmed, "@-")))
		case line[0] == '#' || line[0] == '[':
		case strings.Contains(line, ":="):
			name, value, _ := strings.Cut(strings.TrimPrefix(trimmed, "export "), ":=")
			value = strings.TrimSpace(value)
			if strings.Contains(value, "`") {
				r.root.Add("shell", text(": "+value, number))
			}
			r.vars[strings.TrimSpace(name)] = unquote(value)
		case verb == "import" || verb == "import?":
			r.root.Add("include", text(unquote(argument), number))
		case strings.Contains(line, ":"):
			flush(number)
			colon := strings.LastIndexByte(line, ':')
			name, _ := cutAny(strings.TrimLeft(line[:colon], "@"), " ")
			target = strings.Fields(name)
			needs := strings.FieldsFunc(line[colon+1:], func(c rune) bool { return strings.ContainsRune(" \t()&", c) })
			r.add(target, "needs", needs, number)
		}
	}
	flush(0)
	return r.finish("")
}

// interpolate replaces each {{name}} that the justfile has defined.
func (r *recipes) interpolate(s string) string {
	var out strings.Builder
	for out.Len() < limit.Expansion {
		before, rest, _ := strings.Cut(s, "{{")
		name, rest, ok := strings.Cut(rest, "}}")
		if !ok {
			break
		}
		value, known := r.vars[strings.TrimSpace(name)]
		if !known || len(value) > limit.Expansion {
			value = "{{" + name + "}}"
		}
		out.WriteString(before + value)
		s = rest
	}
	r.values += out.Len() * limit.Values / limit.Text
	return out.String() + s
}
