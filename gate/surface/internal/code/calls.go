package code

import (
	"path"
	"strings"
)

// use is what a function does with its arguments.
type use uint8

const (
	unrelated use = iota
	imports       // loads a file, if the name is relative
	includes      // loads a file by any name
	forks         // runs a file
	spawns        // runs a command
	lists         // is a key whose values are files that run
)

func useOf(lang Lang, function string) use {
	switch function {
	case "require", "import", "from":
		if lang != Python {
			return imports
		}
	case "fork", "run_path":
		return forks
	case "globalSetup", "globalTeardown", "setupFiles", "setupFilesAfterEnv", "testEnvironment", "supportFile", "plugins":
		if lang == JavaScript {
			return lists
		}
	case "exec":
		if lang == Python {
			return includes
		}
		return spawns
	case "execSync", "execFile", "execFileSync", "spawn", "spawnSync", "execa", "execaSync", "execaCommand", "$",
		"system", "popen", "Popen", "check_call", "check_output", "run", "call", "getoutput":
		return spawns
	case "sh", "bat", "powershell", "commandLine", "executable", "local", "run_command", "system2", "shell_exec", "Command", "inline":
		if lang == Ruby || lang == Other {
			return spawns
		}
	case "require_relative", "load", "eval_gemfile", "source", "dofile", "loadfile", "require_once", "include", "include_once", "import_file", "path":
		if lang == Ruby || lang == Other && function != "path" {
			return includes
		}
	}
	return unrelated
}

// calls looks for the functions that load or run something, without parsing the language around them.
func (r *Reader) calls(lang Lang, src string) {
	for i, fresh := 0, true; i < len(src) && !r.Exceeded; {
		end := identifierEnd(src, i)
		switch c := src[i]; {
		case c == '$' && strings.HasPrefix(src[i:], "$`"):
			end = i + 1
		case c == '<' && lang == Other && (strings.HasPrefix(src[i:], "<!(") || strings.HasPrefix(src[i:], "<!@(")):
			// GYP's command expansion.
			_, command, _ := strings.Cut(src[i:min(len(src), i+longestCall)], "(")
			command, _, _ = strings.Cut(command, ")")
			r.Inline(Shell, command)
			i++
			continue
		case fresh && (c == '#' || strings.HasPrefix(src[i:], "//") || strings.HasPrefix(src[i:], "* ")):
			_, rest, _ := strings.Cut(src[i:], "\n")
			i = len(src) - len(rest)
			continue
		case end == i:
			fresh = c == '\n' || fresh && (c == ' ' || c == '\t')
			i++
			continue
		}
		quoted := i > 0 && (src[i-1] == '"' || src[i-1] == '\'')
		how := useOf(lang, src[i:end])
		if lang == Other && src[i:end] == "from" && strings.HasSuffix(strings.TrimRight(src[max(i-16, 0):i], " ("), "apply") {
			how = forks // Gradle runs a script of any name
		}
		if how != unrelated && (how == lists || !quoted) && !r.spend(8) {
			r.apply(lang, how, arguments(lang, how, src[end:]))
		}
		i, fresh = end, false
	}
}

func (r *Reader) apply(lang Lang, how use, args []string) {
	if len(args) == 0 {
		return
	}
	first := args[0]
	switch ext := path.Ext(first); how {
	case spawns:
		if strings.Contains(first, " ") {
			r.Inline(Shell, first)
		} else {
			r.subshell(func() { r.Argv(args) })
		}
	case forks:
		r.add(draft{Lang: lang, Path: r.path(first)})
	case lists:
		for _, name := range args {
			if strings.Contains(name, "/") || LangOf(name) == JavaScript {
				r.add(draft{Lang: lang, Path: r.path(name)})
			}
		}
	case includes:
		if first = r.path(first); lang != Other || LangOf(strings.ToLower(first)) != Unknown {
			r.add(draft{Kind: Import, Lang: lang, Path: Join(Somewhere, first)})
		}
	case imports:
		first = r.path(first)
		relative := strings.HasPrefix(first, ".") || strings.HasPrefix(first, Somewhere+"/")
		switch {
		case lang == JavaScript && relative && ext != ".json" && ext != ".css":
			r.add(draft{Kind: Import, Lang: lang, Path: Join(Here, first)})
		case lang == Ruby && relative, lang == Other && (ext == ".gradle" || ext == ".kts" || ext == ".php" || ext == ".nix"):
			r.add(draft{Kind: Import, Lang: lang, Path: Join(Somewhere, first)})
		}
	}
}

// longestCall is how far the arguments of a call are looked for.
const longestCall = 1000

// arguments returns the values that follow a function's name or a key.
func arguments(lang Lang, how use, src string) []string {
	src = src[:min(len(src), longestCall)]
	// Vim, GDB and Nix take a path without quotes.
	if bare, ok := strings.CutPrefix(src, " "); ok && lang == Other && how != spawns && bare != "" && (bare[0] == '.' || identifierEnd(bare, 0) > 0) {
		if end := strings.IndexAny(bare+" ", " \t\r\n;)"); LangOf(bare[:end]) != Unknown {
			return []string{bare[:end]}
		}
	}
	if how != lists {
		return callArguments(src)
	}
	value, isKey := strings.CutPrefix(strings.TrimLeft(src, `"'`), ":")
	if !isKey {
		return nil
	}
	if items, ok := strings.CutPrefix(strings.TrimSpace(value), "["); ok {
		items, _, _ = strings.Cut(items, "]")
		// What a plugin is called with is not a file that runs.
		if strings.Contains(items, "({") {
			return nil
		}
		return callArguments("(" + items + ")")
	}
	args := callArguments("(" + value)
	return args[:min(len(args), 1)]
}

// callArguments returns the strings in the call whose name ends where src starts.
// An argument that is computed from strings is taken for a path that they are the parts of.
func callArguments(src string) (args []string) {
	src = strings.TrimLeft(strings.TrimPrefix(src, "::new"), " :=!")
	if src == "" || !strings.Contains("(\"'`", src[:1]) && !strings.HasPrefix(src, "__DIR__") && !strings.HasPrefix(src, "File.") {
		return nil
	}
	var parts []string
	computed, depth, outer := false, 0, 0
	if src[0] == '(' {
		outer = 1
	}
	flush := func() {
		if computed {
			parts = append([]string{"${_}"}, parts...)
		}
		if len(parts) > 0 {
			args = append(args, strings.Join(parts, "/"))
		}
		parts, computed = nil, false
	}
	for i := 0; i < len(src); {
		end := max(i+1, identifierEnd(src, i))
		switch c := src[i]; {
		case c == '"' || c == '\'' || c == '`':
			var literal string
			literal, end = stringLiteral(src, i)
			parts = append(parts, literal)
		case c == '(':
			depth++
		case c == ')' && depth == 1 && outer == 1 && strings.HasPrefix(strings.TrimSpace(src[end:]), ".arg"):
			flush()
			depth, end = 0, end+max(0, strings.IndexByte(src[end:], '('))
		case c == ')' && depth <= outer, c == '{', c == ';', c == '\n' && depth == 0:
			end = len(src)
		case c == ')':
			depth--
		case c == ',' && depth == outer:
			flush()
		case src[i:end] == "execPath":
			parts, computed = []string{"node"}, false
		case src[i:end] == "executable":
			parts, computed = []string{"python"}, false
		case identifierEnd(src, i) > i && len(parts) == 0 && (end-i > 1 || end < len(src) && src[end] != '"' && src[end] != '\''):
			computed = true
		}
		i = end
	}
	flush()
	return args
}

// stringLiteral returns the string that starts at i, with each interpolation as an unknown variable.
func stringLiteral(src string, i int) (text string, end int) {
	quote := src[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(src[i:], triple) {
		quote = triple
	}
	var out strings.Builder
	for i += len(quote); i < len(src) && !strings.HasPrefix(src[i:], quote); i++ {
		switch c := src[i]; {
		case c == '\\' && i+1 < len(src):
			i++
			out.WriteByte(src[i])
		case (c == '$' || c == '#') && strings.HasPrefix(src[i+1:], "{"):
		case c == '{' && strings.Contains(src[i:], "}"):
			i += strings.IndexByte(src[i:], '}')
			out.WriteString("${_}")
		default:
			out.WriteByte(c)
		}
	}
	return out.String(), min(len(src), i+len(quote))
}

func identifierEnd(s string, i int) int {
	for i < len(s) && (s[i] == '_' || '0' <= s[i] && s[i] <= '9' || 'a' <= s[i]|0x20 && s[i]|0x20 <= 'z') {
		i++
	}
	return i
}
