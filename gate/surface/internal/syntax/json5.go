package syntax

import "strings"

var requoted = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `\/`, `/`, `"`, `\"`)

// parseJSON5 rewrites the text as flow-style YAML, which also allows bare keys and either quote.
func parseJSON5(src string) (*Node, error) {
	var out strings.Builder
	for i := 0; i < len(src); {
		end := commentEnd(src, i)
		switch c := src[i]; {
		case end > i:
			if strings.ContainsAny(strings.TrimRight(src[i:end], "\r"), "\u2028\u2029") {
				return nil, ErrSyntax
			}
			if cr := strings.IndexByte(src[i:end], '\r'); cr > 0 && src[i+1] == '/' {
				end = i + cr
			}
			out.WriteString(" " + strings.Repeat("\n", strings.Count(src[i:end], "\n")))
		case c == '"' || c == '\'':
			end = stringEnd(src, i)
			out.WriteString(`"` + requoted.Replace(src[i+1:max(i+1, end-1)]) + `"`)
		case c == ':':
			out.WriteString(": ")
		case c == '\\' || c == '#':
			return nil, ErrSyntax
		case c == '\t':
			out.WriteByte(' ')
		default:
			out.WriteByte(c)
		}
		i = max(end, i+1)
	}
	return parseYAML(out.String())
}
