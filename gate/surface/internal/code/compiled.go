package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file reads what Go, Rust, C# and Java have in common: the commands that a program starts, and the scripts that it names.

// compiledLangOf returns the language of a source file that counts as a program only where something is known to run it.
func compiledLangOf(name string) Lang {
	switch path.Ext(name) {
	case ".go":
		return Go
	case ".cs", ".fs":
		return DotNet
	case ".java":
		return Java
	}
	return Unknown
}

// compiled reads a source file.
func (r *Reader) compiled(lang Lang, code text) {
	src := code.source()
	if strings.ContainsRune(window(src), 0) {
		return // an archive or an assembly
	}
	withTokenList(src, func(empty []token) []token {
		tokens := appendCompiledTokens(empty, lang, src)
		r.compiledTokens(lang, src, tokens)
		return tokens
	})
}

func (r *Reader) compiledTokens(lang Lang, src string, tokens []token) {
	if r.exceeds(len(tokens) > limit.Steps) || r.spend(len(tokens)/16) {
		return
	}
	switch lang {
	case Go:
		r.goImports(src)
	case Rust:
		r.rust(tokens)
	case DotNet:
		r.dotnetDirectives(src)
	case Java:
		r.javaSources(src, tokens)
	}
	quoted := &quotedNames{Reader: r, lang: lang}
	for len(tokens) > 0 && !r.Exceeded {
		length := r.spawn(lang, tokens)
		if length == 0 && mayBeScriptName(tokens[0]) {
			quoted.take(tokens[0])
		}
		tokens = tokens[max(1, length):]
	}
}

// mayBeScriptName is false for the strings that hold an import path, a folder or a source file that a generator writes.
func mayBeScriptName(t token) bool {
	if t.kind != stringToken {
		return true
	}
	return slices.ContainsFunc(strings.Fields(t.name()), func(word string) bool {
		return isScript(word) && LangOf(word) != Rust || strings.HasPrefix(word, "./")
	})
}

// spawners are the functions and types that start a command, in the standard libraries and in Mage, xshell, duct, Cake,
// Nuke, SimpleExec and CliWrap.
var spawners = []string{
	"Command", "CommandContext", "Run", "RunV", "RunWith", "RunWithV", "RunCmd", "Output", "OutputWith", "Exec", "exec", "run", "cmd",
	"Start", "StartProcess", "StartShell", "ProcessStartInfo", "RunAsync", "ReadAsync", "Wrap", "ProcessBuilder", "command",
}

// spawn reads the command that the tokens start, if they do, and returns how many of them it took.
func (r *Reader) spawn(lang Lang, tokens []token) (length int) {
	name := tokens[0]
	if name.kind != nameToken || !slices.Contains(spawners, name.source) || name.source == "Wrap" && lang != DotNet {
		return 0
	}
	tokens = r.withinCall(tokens)
	rest := skip(tokens[1:], ":", "new", "!")
	if !startsWith(rest, "(") {
		return 0
	}
	args, rest := callArguments(rest)
	// A context, a shell or an environment may come before the command.
	for len(args) > 0 && args[0] == unknown && name.source != "Command" {
		args = args[1:]
	}
	more, dir, rest := chainedArguments(rest)
	args = append(args, more...)
	call := tokens[:len(tokens)-len(rest)]
	if r.spend(costOf(call)) || len(args) == 0 || slices.ContainsFunc(call, opensBody) {
		return 0
	}
	if lang == DotNet { // The arguments are one string.
		args = []text{withSlashes(join(args, " "))}
	}
	r.at(name.line)
	r.subshell(func() {
		if !dir.isEmpty() {
			r.chdir(dir)
		}
		r.follow(lang, spawns, args)
	})
	return len(call)
}

// costOf returns the work of reading tokens for their values.
func costOf(tokens []token) int {
	size := 0
	for _, t := range tokens {
		size += len(t.source)
	}
	return len(tokens)/4 + size/32
}

// opensBody reports whether a token shows that a function is passed, whose own calls must be read.
func opensBody(t token) bool { return t.source == "func" || t.source == "|" || t.source == ">" }

// callArguments returns the values in the parentheses that the tokens start with, and the tokens after them.
func callArguments(tokens []token) (args []text, rest []token) {
	var list valueList
	// formatted is the depth of a call whose format string has been taken, and whose other arguments only fill that in.
	depth, formatted := 0, 0
	for i, t := range tokens {
		if depth < formatted {
			formatted = 0
		}
		next := tokens[min(i+1, len(tokens)-1)]
		isCalled := t.kind == nameToken && slices.Contains([]string{"(", ".", ":", "!", "{"}, next.source)
		switch {
		case t.source == "(":
			depth++
		case t.source == ")" && depth == 1:
			return list.next(), tokens[i+1:]
		case t.source == ")":
			depth--
		case t.source == "," && depth == 1:
			list.next()
		case formatted > 0:
		case t.kind == stringToken && depth > 1 && strings.Contains(t.source, "{}"):
			list.take(t, next)
			formatted = depth
		case isCalled && list.parts == nil:
			// The name of a function that builds the value is no part of it.
		default:
			list.take(t, next)
		}
	}
	return list.next(), nil
}

// chainedArguments returns what the methods of a command builder add.
func chainedArguments(tokens []token) (args []text, dir text, rest []token) {
	for {
		call := skip(tokens, "\n")
		if !startsWith(call, ".") || len(call) < 3 || call[2].source != "(" {
			return args, dir, tokens
		}
		var values []text
		values, tokens = callArguments(call[2:])
		switch call[1].source {
		case "arg", "args", "WithArguments":
			args = append(args, values...)
		case "current_dir", "dir", "directory", "WithWorkingDirectory":
			dir = join(values, "/")
		}
	}
}
