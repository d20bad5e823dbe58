package syntax

import "strings"

// parseCMake returns a list of one-key maps from each command to its arguments.
// The commands set and list are keyed once more, by the variable that they change.
func parseCMake(src string) (*Node, error) {
	root, lines := &Node{Kind: List}, lineCounter{src: src}
	var name string
	var args []string
	depth, line := 0, 0
	for i := 0; i < len(src); {
		end := i + 1
		switch c := src[i]; {
		case c == '#':
			end = bracketEnd(src, i+1)
			if end == i+1 {
				end = lineEnd(src, i)
			}
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
		case c == '(':
			depth++
			args = append(args, "(")
		case c == ')' && depth > 1:
			depth--
			args = append(args, ")")
		case c == ')' && depth == 1:
			addCommand(root, name, args[1:], line) // The first is the command's own parenthesis.
			name, args, depth = "", nil, 0
		case depth > 0:
			end = cmakeArgumentEnd(src, i)
			args = append(args, strings.ReplaceAll(src[i:end], "\r\n", "\n"))
		case c == ')' || name != "":
			return nil, ErrSyntax
		default:
			end = cmakeArgumentEnd(src, i)
			name, line = strings.ToLower(src[i:end]), lines.at(i)
		}
		i = end
	}
	if name != "" || depth != 0 {
		return nil, ErrSyntax
	}
	return root, nil
}

func addCommand(root *Node, name string, args []string, line int) {
	at := root.Add("", &Node{Kind: Map, Line: line})
	if variable := map[string]int{"set": 1, "list": 2}[name]; variable > 0 && len(args) >= variable {
		at, name = at.Add(name, &Node{Kind: Map, Line: line}), args[variable-1]
	}
	at.Add(name, text(strings.Join(args, " "), line))
}

func cmakeArgumentEnd(src string, i int) int {
	if end := bracketEnd(src, i); end > i {
		return end
	}
	if src[i] == '"' {
		return stringEnd(src, i)
	}
	for i < len(src) && !strings.Contains(" \t\r\n()#", src[i:i+1]) {
		switch src[i] {
		case '"':
			i = stringEnd(src, i)
		case '\\':
			i += 2
		default:
			i++
		}
	}
	return min(i, len(src))
}

// bracketEnd returns the offset after the [==[ text ]==] that starts at i, or i if none does.
func bracketEnd(src string, i int) int {
	rest, ok := strings.CutPrefix(src[i:], "[")
	equals := len(rest) - len(strings.TrimLeft(rest, "="))
	if !ok || !strings.HasPrefix(rest[equals:], "[") {
		return i
	}
	return after(src, i+equals+2, "]"+rest[:equals]+"]")
}
