package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// CMakeCommand is one command of a CMake file. Its name is in lower case.
type CMakeCommand struct {
	Name string
	Args []CMakeArgument
	Line int
}

// CMakeArgument is an argument whose variables aren't expanded.
type CMakeArgument struct {
	// Text lacks the quotes or brackets that written has.
	Text, written string
	IsQuoted      bool
	Line          int
}

// CMakeCommands splits a file into its commands.
func CMakeCommands(src string) (commands []CMakeCommand, err error) {
	if crowded(CMake, src) {
		return nil, limit.ErrExceeded
	}
	lines, depth := lineCounter{src: src}, 0
	commands = make([]CMakeCommand, 0, strings.Count(src, "(")) // crowded has bounded that
	var command CMakeCommand
	var args []CMakeArgument
	for i := 0; i < len(src); {
		end := i + 1
		switch c := src[i]; {
		case c == '#':
			end = bracketEnd(src, i+1)
			if end == i+1 {
				end = lineEnd(src, i)
			}
		case c == ' ' || c == '\t' || c == '\r' || c == '\n':
		case c == '(' && depth == 0:
			depth++
		case c == ')' && depth == 1:
			command.Args = slices.Clone(args)
			commands = append(commands, command)
			command, args, depth = CMakeCommand{}, args[:0], 0
		case depth > 0:
			switch c {
			case '(':
				depth++
			case ')':
				depth--
			default:
				end = cmakeArgumentEnd(src, i)
			}
			args = append(args, cmakeArgument(src[i:end], lines.at(i)))
		case c == ')' || command.Name != "":
			return nil, ErrSyntax
		default:
			end = cmakeArgumentEnd(src, i)
			command.Name, command.Line = strings.ToLower(src[i:end]), lines.at(i)
		}
		i = end
	}
	if command.Name != "" || depth != 0 {
		return nil, ErrSyntax
	}
	return commands, nil
}

var cmakeUnescaped = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\$`, "$", "\\\n", "", `"`, "")

func cmakeUnquoted(written string) string {
	if strings.Contains(written, `\`) {
		return cmakeUnescaped.Replace(written)
	}
	return strings.ReplaceAll(strings.Trim(written, `"`), `"`, "")
}

func cmakeArgument(written string, line int) CMakeArgument {
	written = strings.ReplaceAll(written, "\r\n", "\n")
	if bracketEnd(written, 0) > 0 {
		return CMakeArgument{strings.Trim(written, "[=]"), written, true, line}
	}
	return CMakeArgument{cmakeUnquoted(written), written, written[0] == '"', line}
}

// cmakeVariableAt holds which argument of a command names the variable that it changes.
var cmakeVariableAt = map[string]int{"set": 0, "list": 1}

// parseCMake returns a list of one-key maps from each command to its arguments.
// The commands set and list are keyed once more, by the variable that they change.
func parseCMake(src string) (*Node, error) {
	commands, err := CMakeCommands(src)
	if err != nil {
		return nil, err
	}
	root := &Node{Kind: List}
	for _, command := range commands {
		name, args := command.Name, make([]string, len(command.Args))
		for i, arg := range command.Args {
			args[i] = arg.written
		}
		at := root.Add("", &Node{Kind: Map, Line: command.Line})
		if position, setsVariable := cmakeVariableAt[name]; setsVariable && position < len(args) {
			at = at.Add(name, &Node{Kind: Map, Line: command.Line})
			name = args[position]
		}
		at.Add(name, text(strings.Join(args, " "), command.Line))
	}
	return root, nil
}

func cmakeArgumentEnd(src string, i int) int {
	if end := bracketEnd(src, i); end > i {
		return end
	}
	if src[i] == '"' {
		return stringEnd(src, i)
	}
	for i < len(src) {
		switch src[i] {
		case ' ', '\t', '\r', '\n', '(', ')', '#':
			return i
		case '"':
			i = stringEnd(src, i)
		case '\\':
			i += 2
		default:
			i++
		}
	}
	return len(src)
}

// bracketEnd returns the offset after the [==[ text ]==] that starts at i, or i if none does.
func bracketEnd(src string, i int) int {
	rest, ok := strings.CutPrefix(src[i:], "[")
	if !ok {
		return i
	}
	equals := len(rest) - len(strings.TrimLeft(rest, "="))
	if !strings.HasPrefix(rest[equals:], "[") {
		return i
	}
	return after(src, i+equals+2, "]"+rest[:equals]+"]")
}
